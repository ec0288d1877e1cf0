"""Opens what release fe3979c stored for one family. The fixture's README tells their story."""

import json
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import psycopg

FOLDER = Path(__file__).parent / "fixtures/release-fe3979c"
_PUT_BACK = """async (state) => {
    Object.assign(localStorage, state.localStorage);
    for (const [name, { version, stores }] of Object.entries(state.indexedDB)) {
        const opening = indexedDB.open(name, version);
        opening.onupgradeneeded = () => {
            for (const [storeName, rows] of Object.entries(stores)) {
                const store = opening.result.createObjectStore(storeName);
                for (const [key, value] of rows) store.add(value, key);
            }
        };
        await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror }));
        opening.result.close();
    }
}"""


def read(name):
    return json.loads((FOLDER / name).read_bytes())


def sqlite_database(folder):
    """Copies the database to where a `Server` in `folder` looks for it, and gives its URL."""
    return f"sqlite:///{shutil.copy(FOLDER / 'server/tables.db', folder)}"


def postgres_database(postgres):
    url = postgres.new_database()
    with psycopg.connect(url) as connection:
        connection.execute((FOLDER / "server/postgresql.sql").read_bytes())
    return url


def restore_browser(page, state, origin):
    """Gives a new context `browser/tablet.json` or `browser/static.json`, at `origin`.

    `page` must not have opened the site yet, and the site must have the path that it had.
    """
    blank = f"{origin}/blank"
    page.route(blank, lambda route: route.fulfill(content_type="text/html", body=""), times=1)
    page.goto(blank)
    page.evaluate(_PUT_BACK, state)
    # A cookie's name has its server's port. These last for the session, whatever today's date is.
    old, new = urlsplit(state["url"]), urlsplit(origin)
    for cookie in state["cookies"]:
        name = cookie["name"].replace(f"-{old.port}-", f"-{new.port}-")
        page.context.add_cookies([cookie | {"name": name, "domain": new.hostname, "expires": -1}])
