import shutil
import tempfile

import pytest
from hypothesis import core, settings

from benchmarks import servers
from cowcards import _engine
from tests import seeding
from tests.needs import need
from tests.serving import Server

settings.register_profile("seeded", derandomize=False, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    folder = tempfile.mkdtemp(prefix="cowcards-seeds-")
    config.add_cleanup(lambda: shutil.rmtree(folder))
    seeding.begin_run(folder)
    core.global_force_seed = seeding.SEED  # what `--hypothesis-seed` sets


def pytest_runtest_logstart(nodeid):
    seeding.begin_test(nodeid)


def pytest_terminal_summary(terminalreporter, exitstatus):
    if exitstatus == pytest.ExitCode.TESTS_FAILED:
        terminalreporter.write_line(f"To repeat this run, set COWCARDS_TEST_SEED={seeding.SEED}")


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """Keeps what a test saves out of the real data folder."""
    for name in ("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "data"))
    return tmp_path / "data" / "cowcards"


@pytest.fixture(scope="session")
def postgres():
    need(servers.postgres_programs(), "PostgreSQL is not installed, so its tests are skipped.")
    with servers.postgres() as cluster:
        yield cluster


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """`cowcards serve` in a process of its own."""
    with Server(tmp_path_factory.mktemp("server")) as server:
        with seeding.outside_any_test():
            server.api("/daily", {}, "0" * 16)  # makes the secret that deals the daily rows
        yield server


@pytest.fixture(scope="session")
def engine(pytestconfig):
    """The engine's folder. It is kept between runs, and built again when the package changes."""
    need(shutil.which("node") and shutil.which("npm"), "Building the engine needs Node.js.")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("COWCARDS_ENGINE", str(pytestconfig.cache.mkdir("engine")))
        return _engine.build()
