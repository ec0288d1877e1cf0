"""A real server in its own process, and the steps that many browser tests share."""

import json
import socket
import subprocess
import sys
import time
from urllib.request import ProxyHandler, Request, build_opener

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

# Chromium maps this name to loopback. Like a phone on home Wi-Fi, it is an insecure origin.
HOST = "farm.test"

PHONE = (390, 844)
SMALL_PHONE = (320, 568)
PHONE_ON_ITS_SIDE = (844, 390)
DESKTOP = (1440, 900)

_WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
_direct = build_opener(ProxyHandler({}))


class Server:
    """`cowcards serve` on a free loopback port, with a database in `folder`."""

    def __init__(self, folder):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.folder = folder
        self.url = f"http://{HOST}:{self.port}"
        self.local_url = f"http://127.0.0.1:{self.port}"

    def start(self):
        log = self.folder / "server.log"
        options = ["--port", str(self.port), "--database", f"sqlite:///{self.folder}/tables.db"]
        with log.open("ab") as output:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "cowcards", "serve", *options], stdout=output, stderr=output
            )
        deadline = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                _direct.open(f"{self.local_url}/healthz").close()
                return
            except OSError:
                time.sleep(0.05)
        self.kill()
        raise RuntimeError(f"The server didn't start:\n{log.read_text()}")

    def kill(self):
        """Stops it with no chance to say goodbye, as a power cut would."""
        self.process.kill()
        self.process.wait()

    def api(self, path, body=None, token=None):
        """GETs `/api{path}`, or POSTs `body` to it, and gives the JSON."""
        headers = {"Content-Type": "application/json"}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        data = None if body is None else json.dumps(body).encode()
        with _direct.open(Request(f"{self.local_url}/api{path}", data, headers)) as answer:
            return json.loads(answer.read() or "null")

    def table(self, game, *players, **options):
        """Makes a table. A lower-case level is a bot, "human" an open seat, any other a person."""
        kinds = {"human", "easy", "medium", "hard", "expert", "random", "greedy"}
        seats = [player if player in kinds else "human" for player in players]
        made = self.api("/tables", {"game": game, "seats": seats, **options})
        table = Table(self, made["id"])
        for seat, name in enumerate(players):
            if name not in kinds:
                host_token = None if table.tokens else made["host_token"]
                joined = self.api(table.route("/seats"), {"name": name, "seat": seat}, host_token)
                table.tokens[seat] = joined["token"]
        return table


class Table:
    """A table as a program sees it, to set the scene for a page or to check what the page did."""

    def __init__(self, server, table_id):
        self.server = server
        self.id = table_id
        self.path = f"/t/{table_id}"
        self.tokens = {}

    def route(self, tail=""):
        return f"/tables/{self.id}{tail}"

    def state(self, seat=None):
        return self.server.api(self.route(), token=self.tokens.get(seat))

    def play(self, *moves):
        """Makes each move for whoever's turn it is."""
        for move in moves:
            state = self.state()
            body = {"version": state["version"], "move": move}
            self.server.api(self.route("/moves"), body, self.tokens[state["view"]["turn"]])

    def command(self, seat, kind, **fields):
        return self.server.api(self.route("/commands"), {"type": kind, **fields}, self.tokens[seat])


def button(within, name, exact=True):
    return within.get_by_role("button", name=name, exact=exact)


def sheet(page):
    """The dialog on top."""
    return page.get_by_role("dialog").last


def choose_from_menu(page, item):
    button(page, "Menu").click()
    button(sheet(page), item).click()


def close_sheet(page):
    count = page.get_by_role("dialog").count()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(count - 1)


def assert_accessible(page):
    """axe-core finds nothing at WCAG 2.2 AA on what the page shows now, in either theme."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    faults = page.evaluate(
        """async (values) => {
            const { dataset } = document.documentElement;
            const before = dataset.theme;
            const faults = [];
            // Only colours differ between the themes, so the second pass checks nothing else.
            const passes = {
                light: { type: "tag", values },
                dark: { type: "rule", values: ["color-contrast", "link-in-text-block"] },
            };
            for (const [theme, runOnly] of Object.entries(passes)) {
                dataset.theme = theme;
                const options = { runOnly, resultTypes: ["violations"], preload: false };
                for (const { id, nodes } of (await axe.run(options)).violations) {
                    for (const n of nodes) faults.push([theme, id, n.html, n.failureSummary] + "");
                }
            }
            dataset.theme = before;
            return faults;
        }""",
        _WCAG,
    )
    assert not faults, "\n".join(faults)


def assert_fits(page):
    """Nothing makes the page scroll sideways."""
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
