"""`join` through pasted links, redirects and proxies, each a stand-in on loopback."""

import os
import shutil
import socket
import ssl
import subprocess
import threading
from contextlib import suppress
from importlib.util import find_spec
from select import select
from socketserver import StreamRequestHandler, ThreadingTCPServer

import pytest

from cowcards._hosts.terminal.links import parse_link
from cowcards._hosts.terminal.remote import RefusedError, request
from cowcards._hosts.terminal.seating import find_table
from tests.cli.command import cowcards
from tests.needs import need


@pytest.fixture(autouse=True)
def no_proxies(monkeypatch):
    for name in list(os.environ):
        if name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)


@pytest.fixture
def listen():
    """Serves each connection with a function, and gives the port."""
    servers = []

    def start(serve):
        handler = type("Handler", (StreamRequestHandler,), {"handle": serve, "rbufsize": 0})
        servers.append(server := ThreadingTCPServer(("127.0.0.1", 0), handler))
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        return server.server_address[1]

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


def relay(client, port):
    """One thread does both directions, as a TLS socket can't be shared between two."""
    with socket.create_connection(("127.0.0.1", port)) as upstream, suppress(OSError):
        other = {client: upstream, upstream: client}
        while True:
            for source in select(other, [], [])[0]:
                if not (data := source.recv(65536)):
                    return
                other[source].sendall(data)


def redirect_to(address):
    def serve(handler):
        path = handler.rfile.readline().split()[1].decode()
        while handler.rfile.readline().strip():
            pass
        head = f"HTTP/1.1 301 Moved\r\nLocation: {address}{path}\r\nContent-Length: 0\r\n\r\n"
        handler.wfile.write(head.encode())
        handler.rfile.read()

    return serve


def join_and_guess(server, address, **environment):
    table = server.table("chickens", "human", "easy", pace="instant")
    link = f"{address}{table.path}."
    output = cowcards(
        "join", link, "--name", "Tess", typed="shdc\n", env=os.environ | environment, timeout=60
    )
    assert "SHDC" in str(table.state(None)["view"]["history"]), output
    return table


@pytest.mark.parametrize(
    "text",
    [
        *(
            "{}.",
            "({})!",
            "<{}>,",
            "“{}”",
            "\u200e{}\xa0",
            "Join me: {}… 🐄",
            "[here]({})",
            "*{}/*?",
        ),
        *("{}%20", "{}%C2%A0", "{}%20now", "{}%E2%80%9D.", "_{}_"),
    ],
)
@pytest.mark.parametrize("server", ["http://farm.test:2697", "https://[::1]/cows"])
def test_a_link_is_found_among_a_messages_punctuation(text, server):
    assert parse_link(text.format(f"{server}/t/abc#pass=12f")) == (server, "abc", None, "12f")
    assert parse_link(text.format(f"{server}/t/abc")) == (server, "abc", None, None)
    assert parse_link("(farm.test/BCF-GHJ).").code == "BCF-GHJ"


def test_a_game_nights_code_gives_its_link(server):
    night = server.api("/nights", {"game": "cowbell", "rounds": 1})["id"]
    code = server.api(f"/nights/{night}/invite")["code"]
    with pytest.raises(RefusedError, match=f"/n/{night}"):
        find_table(parse_link(f"{server.local_url}/{code}"))


def test_a_move_to_https_is_followed_by_posts_and_the_socket(server, listen, tmp_path, monkeypatch):
    need(shutil.which("openssl"), "openssl is not installed, so HTTPS is not tested.")
    pem = tmp_path / "site.pem"
    options = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=farm"
    options += " -addext subjectAltName=IP:127.0.0.1 -keyout site.pem -out site.pem"
    subprocess.run(["openssl", *options.split()], cwd=tmp_path, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem)
    secure = listen(lambda h: relay(context.wrap_socket(h.request, server_side=True), server.port))
    plain = listen(redirect_to(f"https://127.0.0.1:{secure}"))
    join_and_guess(server, f"http://127.0.0.1:{plain}", SSL_CERT_FILE=str(pem))


def test_a_token_or_a_post_is_not_sent_on_to_another_server(listen):
    reached = []
    port = listen(redirect_to(f"http://127.0.0.1:{listen(reached.append)}"))
    for private in ({"token": "secret"}, {"body": {"secret": "pass"}}):
        with pytest.raises(RefusedError, match="isn't safe to follow"):
            request(f"http://127.0.0.1:{port}/api/tables/a", **private)
    assert reached == []


def test_requests_and_the_socket_go_through_a_socks_proxy(server, listen):
    need(find_spec("python_socks"), "python-socks is not installed, so SOCKS is not tested.")

    def socks(handler):
        read = handler.rfile.read
        read(read(2)[1])
        handler.wfile.write(b"\5\0")
        read(99)
        handler.wfile.write(b"\5\0\0\1" + bytes(6))
        relay(handler.request, server.port)

    # Only the proxy leads to the server: the link's own port hangs up.
    address = f"http://127.0.0.1:{listen(lambda _: None)}"
    join_and_guess(server, address, all_proxy=f"socks://127.0.0.1:{listen(socks)}")


def test_a_proxy_that_fails_is_named_without_its_password(listen, monkeypatch):
    port = listen(lambda _: None)
    monkeypatch.setenv("all_proxy", f"socks5://ann:secret@127.0.0.1:{port}")
    with pytest.raises(RefusedError, match=f"through the proxy 127.0.0.1:{port}:"):
        request(f"http://127.0.0.1:{port}/api/tables/a")


def test_an_ended_table_says_so_and_asks_for_no_move(server):
    table = server.table("chickens", "Ann", "Bo")
    table.command(0, "end")
    output = cowcards("join", server.local_url + table.path, "--watch", timeout=60)
    assert output.endswith("This table has ended.\n")
    assert "Waiting" not in output
