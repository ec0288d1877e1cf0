"""`cowcards site`: what it writes, and what it leaves alone. Browser tests play on the result."""

import os
import re
import shutil
from pathlib import Path

import pytest

from cowcards._hosts.server.page import static_site
from cowcards._hosts.server.page.static_site import LISTING, FolderError, write_site
from tests.cli.command import cowcards

EARLIER = Path(__file__).parents[1] / "fixtures/site-1" / LISTING


def fill(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(f"was {name}")
    return folder


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture
def engine(tmp_path):
    return fill(tmp_path / "built", "manifest.json", "a.js", "a.js.gz")


def test_a_site_names_only_its_own_files_and_carries_its_policy(tmp_path, engine):
    write_site(folder := tmp_path / "new/site", engine, "https://example.org/cows")
    files = contents(folder)
    page = files["index.html"].decode()
    assert {".nojekyll", "sw.js", "engine/manifest.json", "engine/a.js"} <= files.keys()
    assert set(files[LISTING].decode().split()) == files.keys() - {LISTING}
    assert set(re.findall(r'(?:src|href)="([^"]+)"', page)) < {f"./{name}" for name in files}
    assert page.index("Content-Security-Policy") < page.index("<link")
    assert '"cowcards-friends-server" content="https://example.org/cows"' in page


def test_files_whose_line_ends_were_converted_are_refused(tmp_path, engine, monkeypatch):
    static = shutil.copytree(static_site.STATIC, tmp_path / "static")
    monkeypatch.setattr(static_site, "STATIC", static)
    script = next(static.glob("assets/boot-*.js"))
    script.write_bytes(script.read_bytes().replace(b"\n", b"\r\n"))
    with pytest.raises(FolderError, match=f"assets/{script.name} is damaged"):
        write_site(tmp_path / "site", engine, None)
    assert not (tmp_path / "site").exists()


def test_a_later_run_clears_only_what_an_earlier_one_wrote(tmp_path, engine):
    theirs = ("CNAME", ".git/HEAD", "assets/photo.png")
    folder = fill(tmp_path / "site", *EARLIER.read_text().split(), *theirs)
    shutil.copy(EARLIER, folder)
    write_site(folder, engine, None)
    write_site(fresh := fill(tmp_path / "fresh", *theirs[:2]), engine, None)
    assert contents(folder) == contents(fresh) | {theirs[2]: b"was assets/photo.png"}
    assert (folder / "CNAME").read_text() == "was CNAME"
    assert not (folder / "old").exists()


@pytest.mark.parametrize(
    ("present", "listed"),
    [
        ("site", None),
        ("site/index.html", None),
        ("site/notes.txt", None),
        ("site/sw.js", "index.html"),
        ("site/index.html/a", "index.html"),
        ("site/engine", "index.html"),
        ("other/a", "../other/a"),
        ("other/a", "{}/other/a"),
    ],
)
def test_nothing_of_a_strangers_is_touched(tmp_path, engine, present, listed):
    fill(tmp_path, present)
    if listed:
        fill(tmp_path / "site", LISTING).joinpath(LISTING).write_text(listed.format(tmp_path))
    before = contents(tmp_path)
    with pytest.raises(FolderError):
        write_site(tmp_path / "site", engine, None)
    assert contents(tmp_path) == before


@pytest.mark.skipif(os.name == "nt", reason="Links need a privilege on Windows.")
def test_a_link_is_not_followed_out_of_the_folder(tmp_path, engine):
    write_site(folder := tmp_path / "site", engine, None)
    shutil.rmtree(folder / "engine")
    (folder / "engine").symlink_to(other := fill(tmp_path / "other", "a.js"))
    with pytest.raises(FolderError, match="in the way"):
        write_site(folder, engine, None)
    assert contents(other) == {"a.js": b"was a.js"}


def test_the_command_says_why_it_cannot(tmp_path, monkeypatch):
    assert "such as notes.txt" in cowcards("site", fill(tmp_path / "a", "notes.txt"), status=2)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("COWCARDS_ENGINE", str(tmp_path / "engine"))
    assert "needs Node.js" in cowcards("site", tmp_path / "b", status=2)
    assert not (tmp_path / "b").exists()
