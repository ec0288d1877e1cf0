"""What release 14f6f8d's page stored in a browser opens whole, beside that release's database."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, unfold
from tests.serving import Server

FIXTURE = Path(__file__).parents[1] / "fixtures/format-1"
ANSWERS = json.loads((FIXTURE / "answers.json").read_bytes())
TABLE, PAD, DAILY, REPLAY = (
    next(asked for asked in ANSWERS if asked["path"].startswith(f"/{kind}/"))
    for kind in ("tables", "pads", "daily", "replays")
)
TABLE_ID, PAD_ID, REPLAY_ID = (asked["path"].rpartition("/")[2] for asked in (TABLE, PAD, REPLAY))
ADDED = 1_790_000_000_000
# Each is under `cowcards.NAME`, at version 1. No value is a default.
STORED = {
    "settings": {"name": "Zoë", "theme": "dark", "motion": "full", "sound": False},
    "opponents": {
        "cowbell": {"level": "hard", "count": 3},
        "chickens": {"level": "expert", "count": 1},
        "pace": "fast",
    },
    "cowbell": {"order": "cow", "drawUntilPlayable": False, "confirmTouch": False},
    "chickens": {"faces": "colours", "answers": "chips", "typing": False},
    "tutorials": {"cowbell": 3, "chickens": 2},
    "tables": {TABLE_ID: {"tokens": [TABLE["token"]], "added": ADDED}},
    "pads": {
        PAD_ID: {"token": PAD["token"], "kind": "cowbell", "names": ["Ann", "Bo"], "added": ADDED}
    },
    "record": {
        "aaaaaaaaaaaaaaaaaaaa/1": {"game": "cowbell", "won": True, "level": "hard"},
        "aaaaaaaaaaaaaaaaaaaa/2": {"game": "cowbell", "won": False, "level": "hard"},
        "bbbbbbbbbbbbbbbbbbbb/1": {
            "game": "chickens",
            "won": True,
            "level": None,
            "guesses": [4, 5],
        },
    },
    "daily": {"token": DAILY["token"]},
    "seals": {"commitments": [seal["commitment"] for seal in REPLAY["holds"]["seals"]]},
}


def holds(whole, part):
    """Fields may have been added, at any depth."""
    if not isinstance(part, dict):
        return whole == part
    return all(key in whole and holds(whole[key], value) for key, value in part.items())


@pytest.fixture
def server(tmp_path):
    shutil.copy(FIXTURE / "tables.db", tmp_path)
    with Server(tmp_path) as server:
        yield server


def test_settings_seats_record_pads_daily_token_and_seals_open(visit):
    page = visit(stored=STORED)
    main = page.get_by_role("main")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.locator("html")).to_have_attribute("data-motion", "full")
    expect(button(page, "3 hard bots", exact=False)).to_be_visible()

    main.locator("a[href*='/t/']").first.click()
    button(page, "Menu").click()
    button(page, "Settings").click()
    unfold(page, "More settings")
    expect(page.get_by_role("radio", name="By cow")).to_be_checked()
    expect(page.get_by_role("checkbox", name="Sound")).not_to_be_checked()
    expect(page.locator("[data-hand] [data-card]")).to_have_count(
        len(TABLE["holds"]["view"]["hand"])
    )

    page.goto("/record")
    expect(page.get_by_role("row", name="Hard bots 2 1 50%")).to_be_visible()
    expect(main).to_contain_text("found took 4.50 guesses")

    page.goto("/pad")
    page.get_by_role("link", name="Ann and Bo").click()
    expect(button(page, "Undo", exact=False)).to_be_enabled()

    page.goto(DAILY["path"])
    expect(page.get_by_role("dialog")).to_contain_text("was the row")
    expect(page.get_by_role("img", name="orange, purple, orange, yellow").first).to_be_visible()

    page.goto(f"/r/{REPLAY_ID}")
    expect(main).to_contain_text("This device saw the same during play.")

    page.goto("/learn/cowbell")
    expect(main).to_contain_text("Milk It")

    # The player's journal has the rest now, and the table knows whose its seat is.
    for name in ("record", "pads", "daily"):
        assert page.evaluate("key => localStorage.getItem(key)", f"cowcards.{name}") is None
    for name in STORED.keys() - {"record", "pads", "daily", "tables"}:
        data = STORED[name]
        saved = json.loads(page.evaluate("key => localStorage.getItem(key)", f"cowcards.{name}"))
        if name == "seals":  # the table's game has been seen since
            assert set(data["commitments"]) <= set(saved["data"]["commitments"])
        else:
            assert holds(saved["data"], data), name
