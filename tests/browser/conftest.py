"""Real Chromium against the real server. A console error or a CSP violation fails any test."""

import json
import re
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

import pytest
from playwright.sync_api import Error, Locator, expect, sync_playwright

from tests import seeding
from tests.browser.driving import NOTE_TAPS, PATIENCE, PHONE, await_seat_adoption, deliberately
from tests.needs import need
from tests.serving import HOST

expect.set_options(timeout=PATIENCE)

# The headless shell comes first, as it opens a page for a fraction of the whole browser's cost.
_BROWSERS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
_FLAGS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
]
# Chromium itself logs every refused request and dropped socket.
_NETWORK_NOISE = re.compile(r"Failed to load resource|WebSocket connection to")


@pytest.fixture(autouse=True)
def deliberate_taps(monkeypatch):
    """A locator's taps are never slips. For a double tap, use `page.mouse` or the touchscreen."""
    for name in ("click", "tap", "check", "uncheck"):
        monkeypatch.setattr(Locator, name, deliberately(getattr(Locator, name)))


@pytest.fixture(scope="module")
def chromium_flags():
    """A module may give its own."""
    return []


# Module scope, because a running Playwright keeps an event loop in this thread, which would
# break other packages' tests.
@pytest.fixture(scope="module")
def browser(chromium_flags):
    with sync_playwright() as playwright:
        found = [*map(shutil.which, _BROWSERS), playwright.chromium.executable_path]
        path = next((path for path in found if path and Path(path).exists()), None)
        need(path, "No Chromium for browser tests: install it, or `playwright install chromium`.")
        browser = playwright.chromium.launch(executable_path=path, args=_FLAGS + chromium_flags)
        yield browser
        browser.close()


def seed_tab(page):
    """Seeds a tab, and each worker that it starts. Python takes seconds to start in a worker."""

    def seed_worker(worker):
        with suppress(Error):  # the tab may have closed or reloaded already
            worker.evaluate(seeding.browser_script(secrets.token_hex(8)))

    page.on("worker", seed_worker)
    with suppress(Error):
        page.add_init_script(seeding.browser_script(secrets.token_hex(8)))


@pytest.fixture
def visit(browser, server):
    """Opens a path on a new device, and gives its page. `page.context.new_page()` is a second tab.

    `stored` fills the browser's storage: {"settings": {...}}. A test that expects requests to be
    refused or the network to fail says so with `network_errors=True`. Other options go to
    Playwright's `new_context`.
    """
    contexts, errors = [], []

    def visit(path="/", *, size=PHONE, stored=None, network_errors=False, **options):
        def on_console(message):
            expected = network_errors and _NETWORK_NOISE.match(message.text)
            # Where `sit` puts one seat on two devices, each offers the seat to its own player.
            is_taken = "409" in message.text and message.location["url"].endswith("/seats")
            if message.type == "error" and not (expected or is_taken):
                errors.append(f"{message.text} ({message.location['url']})")

        storage = [
            {"name": f"cowcards.{name}", "value": json.dumps({"version": 1, "data": data})}
            for name, data in (stored or {}).items()
        ]
        if storage:
            origin = {"origin": server.url, "localStorage": storage}
            options["storage_state"] = {"cookies": [], "origins": [origin]}
        context = browser.new_context(
            base_url=server.url,
            viewport={"width": size[0], "height": size[1]},
            **{"reduced_motion": "reduce", "timezone_id": "UTC", **options},
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        context.on("page", seed_tab)
        context.on("console", on_console)
        context.on("weberror", lambda thrown: errors.append(str(thrown.error)))
        context.add_init_script(
            """addEventListener("securitypolicyviolation", (event) =>
                 console.error(`CSP: ${event.violatedDirective} ${event.blockedURI}`))"""
        )
        context.add_init_script(NOTE_TAPS)
        page = context.new_page()
        page.goto(path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def sit(visit):
    """Opens a `Server.table` on a device that holds the given seats. Options are `visit`'s."""

    def sit(table, *seats, stored=None, **options):
        keys = {"tokens": [table.tokens[seat] for seat in seats], "added": 0}
        page = visit(table.path, stored={"tables": {table.id: keys}, **(stored or {})}, **options)
        await_seat_adoption(page)
        return page

    return sit
