"""Serving under a path, link previews, and names that the server doesn't know."""

import json
import re
import struct
from html import unescape

import pytest
import typer

from cowcards._cli.serve import server_address
from cowcards._hosts.terminal.links import parse_link
from cowcards._hosts.terminal.remote import RefusedError
from tests.server.sites import new_key

PUBLIC = "https://example.org/Games/cows"
BROWSER = {"Accept": "text/html,*/*;q=0.8"}


@pytest.fixture
def under_path(start, tmp_path):
    return start(f"sqlite:///{tmp_path}/tables.db", public_url=PUBLIC)


def preview(response):
    found = re.findall(r'<meta property="og:([\w:]+)" content="([^"]*)">', response.text)
    return {name: unescape(content) for name, content in found}


@pytest.mark.parametrize(
    "base", [PUBLIC, "https://example.org", "http://localhost", "http://localhost/Games/cows"]
)
def test_everything_is_served_with_the_path_or_without(under_path, base):
    client, table = under_path.client, under_path.table("chickens", "Ann", "Bo")
    for path in ("/", table.path, "/index.html", "/docs"):
        files = re.findall(r'(?:src|href)="([^"]+)"', client.get(base + path).text)
        assert len(files) > 3
        for file in files:
            answer = client.head(base + file.removeprefix("/Games/cows"))
            assert file.startswith("/Games/cows/")
            assert answer.is_success
            assert "html" not in answer.headers["Content-Type"]
    assert client.get(f"{base}/readyz").json() == {"status": "ok"}
    assert client.get(f"{base}/api/nothing").status_code == 404
    assert client.post(f"{base}/t/a").status_code == 405

    origin = {"Origin": "https://example.org"}
    invite = client.get(f"{base}/api{table.route('/invite')}", headers=origin).json()
    assert invite["url"] == PUBLIC + table.path
    assert parse_link(invite["url"])[:2] == (PUBLIC, table.id)
    url = f"{base.replace('http', 'ws')}/api{table.route('/live')}"
    with client.websocket_connect(url, headers=origin) as socket:
        socket.send_json({"token": table.tokens[0]})
        assert socket.receive_json()["type"] == "state"


def test_the_path_gains_its_slash_and_the_reference_knows_it(under_path):
    assert under_path.client.get(PUBLIC).url == f"{PUBLIC}/"
    assert under_path.client.get("/openapi.json").json()["servers"] == [{"url": "/Games/cows"}]


def test_a_request_repeated_without_the_path_takes_effect_once(under_path):
    table, key = under_path.table("cowbell", "Ann", "human", "human"), new_key()
    first, second = (
        under_path.client.post(
            f"{base}/api{table.route('/seats')}",
            json={"name": "Bo"},
            headers={"Idempotency-Key": key},
        ).json()
        for base in (PUBLIC, "")
    )
    assert first["seat"] == second["seat"]
    assert [seat["kind"] for seat in table.state()["seats"]].count("open") == 1


def test_a_public_address_is_tidied_or_refused():
    assert server_address(" HTTPS://Example.org:443/Games/cows/ ") == PUBLIC
    assert server_address("http://[::1]:8080/") == "http://[::1]:8080"
    paths = ["/a b", '/a"b', "/a/../b", "//a", "/a?b", "/kühe", "/api", "/docs/", ":x/a"]
    for text in ["example.org/cows", "https:///a", *(f"https://a.org{path}" for path in paths)]:
        with pytest.raises(typer.BadParameter):
            server_address(text)


def test_the_terminal_explains_a_static_sites_link():
    with pytest.raises(RefusedError, match="no server"):
        parse_link("https://example.org/cowcards/#/t/abc")


def test_a_preview_says_what_kind_of_link_it_is_and_no_more(under_path, monkeypatch):
    client, table = under_path.client, under_path.table("cowbell", "Ann", "human")
    with monkeypatch.context() as patch:
        patch.delattr(under_path.services, "tables")
        page = client.get(PUBLIC + table.path)
    assert page.text.replace(table.id, "nothing") == client.get(f"{PUBLIC}/t/nothing").text
    tags = preview(page)
    assert (tags["title"], tags["url"]) == ("Come and play cards", PUBLIC + table.path)
    assert tags["image"] == f"{PUBLIC}/preview.png"
    size = struct.unpack(">II", client.get(tags["image"]).content[16:24])
    assert size == (int(tags["image:width"]), int(tags["image:height"]))

    routes = ["/", "/t/a", "/r/a", "/daily/2027-01-15/a", "/pad/a", "/g/a", "/c/a"]
    titles = [preview(client.get(route))["title"] for route in routes]
    assert len(set(titles)) == len(routes)
    assert preview(client.get("/t/a/replay/1"))["title"] == titles[2]
    assert preview(client.get('/t/"><b>'))["url"] == f"{PUBLIC}/t/%22%3E%3Cb%3E"


def test_with_no_public_address_a_preview_uses_the_one_that_was_asked(api):
    page = api.client.get("http://192.168.1.5:2697/t/a")
    assert preview(page)["image"] == "http://192.168.1.5:2697/preview.png"
    description = json.loads(api.client.get("/manifest.webmanifest").text)["description"]
    assert description.startswith("Play COWBELL and Cows & Chickens")
    assert description in unescape(page.text)


def test_an_unknown_name_gets_a_page_in_a_browser_and_json_elsewhere(start, tmp_path):
    client = start(f"sqlite:///{tmp_path}/tables.db", address="127.0.0.1").client
    tunnel = {"X-Forwarded-For": "203.0.113.5", "X-Forwarded-Proto": "https"}
    page = client.get("/t/a", headers={"Host": "abc.example.org", **BROWSER, **tunnel})
    assert page.status_code == 403
    assert "serve --public-url https://abc.example.org --trust-proxy 127.0.0.1<" in page.text

    page = client.get("/", headers={"Host": "<b>$(x){a}.example.org", **BROWSER})
    assert "<b>" not in page.text
    assert "--public-url 'http://<b>$(x){a}.example.org'</pre>" in unescape(page.text)

    for path, headers in (("/", {}), ("/api/network", BROWSER)):
        refusal = client.get(path, headers={"Host": "abc.example.org", **headers})
        assert refusal.status_code == 403
        assert "--public-url" in refusal.json()["detail"]
