"""Real processes: short fault runs, a shared PostgreSQL, a proxy, starting and stopping."""

import asyncio
import json
import os
import re
import resource
import shutil
import signal
import socket as sockets
import subprocess
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request

import psycopg
import pytest
from typer.testing import CliRunner
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from benchmarks import faults, load
from benchmarks.servers import direct, free_port
from cowcards._cli.commands import app
from tests.cli.command import COMMAND
from tests.needs import need
from tests.serving import Server

HOSTING = Path(__file__).parents[2] / "docs/hosting.md"


@contextmanager
def socket_to(url, table, seat=None):
    with connect(f"ws{url[4:]}/api{table.route('/live')}", proxy=None) as socket:
        socket.send(json.dumps({"token": table.tokens.get(seat)}))
        socket.recv(20)
        yield socket


def hear(socket, wanted):
    while not wanted(message := json.loads(socket.recv(20))):
        pass
    return message


def test_killing_the_server_loses_nothing(tmp_path):
    assert "each stored once" in asyncio.run(faults.kill(tmp_path, kills=3))


def test_another_process_takes_over_from_a_dead_one(tmp_path, postgres):
    assert "each stored once" in asyncio.run(faults.failover(tmp_path, postgres.new_database(), 2))


def test_the_load_benchmark_still_runs(tmp_path):
    assert "moves a second" in asyncio.run(load.steady(tmp_path, tables=5, seconds=2, experts=1))
    assert "longest move" in asyncio.run(load.heavy(tmp_path, ["pad-recount"], 0.5, size=0.02))


def test_a_disk_that_takes_no_more_refuses_the_move_and_play_resumes(tmp_path):
    need(hasattr(resource, "prlimit"), "Only Linux can limit another process's files.")
    with Server(tmp_path) as server:
        table, pid = server.table("chickens", "Ann", "Bo"), server.process.pid
        before = table.state(0)["view"]
        limits = resource.prlimit(pid, resource.RLIMIT_FSIZE, (4096, resource.RLIM_INFINITY))
        with pytest.raises(HTTPError, match="503"):
            table.play("set SSSS")
        resource.prlimit(pid, resource.RLIMIT_FSIZE, limits)
        assert table.state(0)["view"] == before
        table.play("set HHHH", "guess HHHH")
        assert table.state()["view"]["scores"] == [0, 1]


def test_processes_start_together_share_a_table_and_catch_up_on_missed_news(tmp_path, postgres):
    url = postgres.new_database()
    with ExitStack() as stack:
        first, second, _ = servers = [Server(tmp_path, database=url) for _ in range(3)]
        for server in servers:
            server.launch()
            stack.callback(server.kill)
        for server in servers:
            server.await_health()
        table = first.table("chickens", "Ann", "Bo")
        with socket_to(second.local_url, table, 1) as bo, socket_to(first.local_url, table, 0):
            hear(bo, lambda message: message["seats"][0]["present"])
            table.play("set SHDH")
            hear(bo, lambda message: message["view"]["phase"] == "guess")
            with psycopg.connect(url) as connection:
                cut = connection.execute(
                    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
                    "WHERE query LIKE 'LISTEN%' AND datname = current_database()"
                )
                assert cut.rowcount == 3
            table.play("guess CCCC")
            hear(bo, lambda message: message["view"]["rows"])


def test_a_signal_stops_the_server_gracefully_and_an_oversized_message_closes_its_socket(tmp_path):
    with Server(tmp_path, "--log-level", "info") as server:
        table = server.table("chickens", "Ann", "Bo")
        with socket_to(server.local_url, table) as socket:
            socket.send(" " * 5000)
            with pytest.raises(ConnectionClosed, match="1009"):
                hear(socket, lambda _: False)
        with socket_to(server.local_url, table, 0) as socket:
            server.process.terminate()
            with pytest.raises(ConnectionClosed, match="1012"):
                hear(socket, lambda _: False)
        assert server.process.wait(20) in (0, -signal.SIGTERM)
    assert not (tmp_path / "tables.db-wal").exists()
    log = server.log.read_text()
    after_greeting = log[log.index("\n{") + 1 :]
    assert {json.loads(line)["level"] for line in after_greeting.splitlines()} == {"info"}
    assert table.id not in log


def test_a_busy_port_gets_a_way_forward(server):
    refused = subprocess.run([*COMMAND, "serve", "--port", str(server.port)], capture_output=True)
    assert (refused.returncode, b"--port" in refused.stderr) == (2, True)

    environment = os.environ | {"COWCARDS_PORT": str(server.port), "BROWSER": "echo opened %s"}
    with subprocess.Popen(COMMAND, env=environment, stdout=subprocess.PIPE, text=True) as game:
        try:
            assert f"Another program has port {server.port}" in game.stdout.readline()
            opened = next(line for line in game.stdout if line.startswith("opened"))
            assert b"<title>cowcards" in direct.open(opened.split()[1]).read()
        finally:
            game.terminate()


def test_a_second_server_on_one_sqlite_file_is_refused_by_any_path(tmp_path):
    def cowcards(*arguments):
        return CliRunner().invoke(app, list(map(str, arguments)))

    def refusal(path):
        command = [*COMMAND, "serve", "--port", "0", "--database", path]
        second = subprocess.run(command, capture_output=True, text=True, timeout=60)
        assert second.returncode == 2
        return second.stderr

    file = tmp_path / "tables.db"
    with Server(tmp_path) as server:
        table = server.table("chickens", "Ann", "Bo")
        (tmp_path / "soft.db").symlink_to(file)
        assert f"serving {file}, at {server.local_url}" in refusal(tmp_path / "soft.db")
        (tmp_path / "hard.db").hardlink_to(file)
        assert "under another name" in refusal(tmp_path / "hard.db")
        assert cowcards("backup", tmp_path / "kept.db", "--database", file).exit_code == 0
        table.play("set SHDH")
        server.kill()
        server.start()
        assert table.state(0)["view"]["hidden"] == "SHDH"


def test_a_second_game_leads_to_the_first_only_while_that_is_running():
    port = free_port()
    environment = os.environ | {"COWCARDS_PORT": str(port), "BROWSER": "echo opened %s"}

    @contextmanager
    def game():
        with subprocess.Popen(COMMAND, env=environment, stdout=subprocess.PIPE, text=True) as run:
            try:
                yield run.stdout.readline().strip()
            finally:
                run.kill()

    with game(), game() as second:
        assert second == f"cowcards is already running at http://127.0.0.1:{port}"
    with sockets.create_server(("127.0.0.1", port)), game() as third:
        assert third.startswith(f"Another program has port {port}")


def test_every_address_means_both_families_and_the_printed_one_works(tmp_path):
    need(sockets.has_dualstack_ipv6(), "This machine has no IPv6.")
    with Server(tmp_path, "--host", "::", "--trust-proxy", "127.0.0.1") as server:
        addresses = [f"203.0.113.{n}" for n in range(30)]
        assert _tries_until_limited(server.local_url, addresses) is None
        printed = re.search(r"is at (\S+)", server.log.read_text())[1]
        assert b"<title>cowcards" in direct.open(printed).read()


def _tries_until_limited(url, addresses):
    for tries, address in enumerate(addresses):
        with pytest.raises(HTTPError) as refusal:
            direct.open(Request(f"{url}/api/codes/BBBBBB", headers={"X-Forwarded-For": address}))
        if refusal.value.code == 429:
            return tries
    return None


@pytest.mark.parametrize(("options", "limited"), [((), 15), (("--trust-proxy", "127.0.0.1"), None)])
def test_proxy_headers_count_only_when_trusted(tmp_path, options, limited):
    with Server(tmp_path, *options) as server:
        addresses = [f"203.0.113.{n}" for n in range(30)]
        assert _tries_until_limited(server.local_url, addresses) == limited


def test_the_documented_nginx_set_up_carries_requests_and_sockets(tmp_path):
    nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    need(nginx, "nginx is not installed, so the proxy set-up is not tried.")
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    with Server(tmp_path, "--public-url", url, "--trust-proxy", "127.0.0.1") as server:
        site = re.search(r"```nginx\n(.*?)```", HOSTING.read_text(), re.DOTALL)[1]
        site = re.sub(r"listen .*;", f"listen 127.0.0.1:{port};", re.sub(r"ssl_.*;", "", site))
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        paths = "".join(f"{kind}_temp_path {tmp_path}/{kind};" for kind in kinds)
        (tmp_path / "nginx.conf").write_text(
            f"daemon off; pid {tmp_path}/pid; events {{}} "
            f"http {{ {paths} {site.replace(':2697', f':{server.port}')} }}"
        )
        with subprocess.Popen([nginx, "-c", tmp_path / "nginx.conf", "-e", "stderr"]) as proxy:
            try:
                while proxy.poll() is None and not (tmp_path / "pid").exists():
                    time.sleep(0.05)
                server.local_url = url
                table = server.table("chickens", "Ann", "Bo")
                assert server.api(table.route("/invite"))["url"] == url + table.path
                with socket_to(url, table, 1) as socket:
                    table.play("set SHDH")
                    hear(socket, lambda message: message["view"]["phase"] == "guess")
                with pytest.raises(HTTPError, match="404"):
                    direct.open(f"{url}/metrics")
                assert _tries_until_limited(url, [f"203.0.113.{n}" for n in range(30)]) == 15
            finally:
                proxy.terminate()
