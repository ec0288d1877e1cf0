"""Scorepads."""

import csv
import io
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server.sites import new_key, running


class Pad:
    def __init__(self, api, kind, *names, **setup):
        made = api.api("/pads", {"kind": kind, "names": names, **setup})
        self.api, self.route, self.token = api, f"/pads/{made['id']}", made["token"]

    def state(self):
        return self.api.api(self.route)

    def edit(self, **edit):
        body = {"version": self.state()["version"], "edit": edit}
        return self.api.call(f"{self.route}/edits", body, self.token).json()

    def put(self, kind, index=None, **entry):
        index = self.state()["entries"] if index is None else index
        return self.edit(type="put", index=index, entry={"type": kind, **entry})

    def rows(self):
        data = self.api.call(f"{self.route}/csv").content
        assert data.startswith(b"\xef\xbb\xbf")
        return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def test_a_cowbell_pad_scores_corrects_undoes_and_survives_a_restart(database):
    with running(database) as api:
        pad = Pad(api, "cowbell", "Ann", "Bo", "Cy", games=2)
        first = pad.put("game", winner=0, hands=[0, {"cows": 2, "wilds": 1}, 15])["cowbell"]
        assert (first["totals"], first["next_dealer"], first["champions"]) == ([0, 35, 15], 1, [])
        assert pad.put("game", winner=2, hands=[15, 5, 0])["cowbell"]["champions"] == [0, 2]
        assert pad.put("game", 0, winner=0, hands=[0, 5, 20])["cowbell"]["champions"] == [1]
    with running(database) as pad.api:
        assert pad.edit(type="clear")["entries"] == 0
        assert [pad.edit(type="undo") for _ in "12"][-1]["cowbell"]["totals"] == [15, 40, 15]


@pytest.mark.parametrize(
    ("hands", "cause"),
    [
        ([5, 5, 5], "Ann went out, so they have no cards"),
        ([0, 12, 5], "No hand makes Bo's 12 cow chips: cards are worth 5, 15 or 25"),
        ([0, 600, 5], "the whole deck is worth 560"),
        ([0, 5, 0], "Cy didn't go out"),
        ([0, {"wilds": 9}, 5], "the deck has 8"),
        ([0, {"wilds": 5}, {"wilds": 4}], "One deck"),
        ([0, 555, 5], "One deck"),
        ([0, 5], "each of the 3 players"),
    ],
)
def test_an_impossible_score_names_its_cause(api, hands, cause):
    pad = Pad(api, "cowbell", "Ann", "Bo", "Cy")
    assert cause in pad.put("game", winner=0, hands=hands)["detail"]
    assert pad.state()["entries"] == 0


def test_only_the_owner_writes_and_a_repeated_edit_counts_once(api):
    pad, key = Pad(api, "helper"), new_key()
    clue = {"type": "clue", "row": "SSHD", "red": 1, "blue": 1}
    request = (
        f"{pad.route}/edits",
        {"version": 1, "edit": {"type": "put", "index": 0, "entry": clue}},
    )
    assert api.refusal(*request, Pad(api, "helper").token)[0] == 403
    assert api.api(*request, pad.token, key) == api.api(*request, pad.token, key)
    assert api.refusal(*request, pad.token)[0] == 409


def test_of_edits_that_race_one_is_stored_and_a_repeated_start_makes_one_pad(api):
    key, setup = new_key(), {"kind": "cowbell", "names": ["Ann", "Bo"]}
    with ThreadPoolExecutor(4) as tabs:
        made = list(tabs.map(lambda _: api.api("/pads", setup, key=key), range(4)))
        (route,) = {f"/pads/{pad['id']}" for pad in made}

        def write(tab):
            entry = {"type": "game", "winner": 0, "hands": [0, 5 + 5 * tab]}
            body = {"version": 4, "edit": {"type": "put", "index": 0, "entry": entry}}
            return api.call(f"{route}/edits", body, made[tab]["token"])

        won, *lost = sorted(tabs.map(write, range(4)), key=lambda answer: answer.status_code)
    assert [answer.status_code for answer in lost] == [409] * 3
    assert api.api(route, token=made[0]["token"]) == won.json()
    assert api.refusal("/pads", setup | {"games": 5}, key=key)[0] == 422


def test_names_reach_a_spreadsheet_whole_and_as_text(api):
    names = ['=HYPERLINK("x")', "007", "Zoë, 🐄", "@a;b-1"]
    pad = Pad(api, "cowbell", *names, games=1)
    pad.put("game", winner=0, hands=[0, 5, 10, 15])
    header, game, total = pad.rows()
    assert [cell.removeprefix("Cow chips: ") for cell in header[3:]] == names
    assert total[3:] == ["0", "5", "10", "15"]
    assert all(cell[0].isalpha() for cell in (*header, *game[1:3], total[2]))


def exported(pad, language):
    headers = {"Accept-Language": language}
    return pad.api.call(f"{pad.route}/csv", **headers).content.decode("utf-8-sig")


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("separator", ",;\t")
def test_no_separator_makes_a_formula_of_a_name(api, separator, language):
    pad = Pad(api, "cowbell", "x;=1+1,=2;", 'y;"+A1', "z; @B2,-3", "a;b", games=1)
    pad.put("game", winner=0, hands=[0, 5, 10, 15])
    text = exported(pad, language)
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
    assert [cell for cell in cells if cell.lstrip(' "').startswith(tuple("=+-@"))] == []
    assert "a;b" in text


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "pt-BR"])
def test_the_csv_has_the_separator_that_the_languages_spreadsheets_expect(api, language):
    pad = Pad(api, "cowbell", "Zoë", "Bo", games=1)
    pad.put("game", winner=0, hands=[0, 5])
    lines = exported(pad, language).splitlines()
    rows = list(csv.reader(lines, delimiter="," if language == "en" else ";"))
    assert [row[3:] for row in rows[1:]] == [["0", "5"], ["0", "5"]]


def test_an_undo_can_be_taken_back_until_something_else_is_written(api):
    pad = Pad(api, "cowbell", "Ann", "Bo")
    pad.put("game", winner=0, hands=[0, 5])
    both = pad.put("game", winner=0, hands=[0, 40])["cowbell"]
    assert [pad.edit(type="undo")["entries"] for _ in "12"] == [1, 0]
    assert [pad.edit(type="redo") for _ in "12"][-1]["cowbell"] == both
    assert pad.edit(type="undo")["can_redo"]
    assert not pad.put("game", winner=1, hands=[15, 0])["can_redo"]
    assert "nothing to redo" in pad.edit(type="redo")["detail"]


def test_a_correction_that_moves_the_end_of_a_round_or_match_says_so(api):
    pad = Pad(api, "referee", "Ann", "Bo", equal_rounds=True)
    assert "no row to guess yet" in pad.put("guess", row="SSSS")["detail"]
    pad.put("set", row="SHDH")
    pad.put("guess", row="SSSS")
    pad.put("guess", row="CCCC")
    assert "when the round ended" in pad.put("guess", 1, row="SHDH")["detail"]
    pad.put("guess", row="SHDH")
    pad.put("set", row="SSSS")
    assert "when the round ended" in pad.put("guess", 3, row="DDDD")["detail"]
    for kind in ["guess", "set"] * 8:
        pad.put(kind, row="SSSS")
    unequal = {"kind": "referee", "names": ["Ann", "Bo"]}
    assert "end the match" in pad.edit(type="set_up", setup=unequal)["detail"]


def test_the_referee_answers_and_scores_and_keeps_the_row_secret(api):
    pad = Pad(api, "referee", "Ann", "Bo", scoring="alternative")
    pad.put("set", row="♠ ♥ ♦ ♥")
    state = pad.put("guess", row="csdc")
    view = state["referee"]["view"]
    assert (view["rows"], view["scores"]) == ([{"guess": "CSDC", "red": 1, "blue": 1}], [1, 0])
    assert "SHDH" not in json.dumps([state, pad.rows()])
    pad.put("guess", row="CCCC")
    pad.put("guess", row="DDDD")
    assert "Undo the later entries" in pad.put("set", 0, row="CSDC")["detail"]
    assert pad.put("guess", 3, row="SHDH")["referee"]["rounds"][0]["hidden"] == "SHDH"


def test_the_helper_narrows_down_and_says_which_answer_is_wrong(api):
    pad = Pad(api, "helper")
    assert "Three reds and a blue" in pad.put("clue", row="SSHD", red=3, blue=1)["detail"]
    assert len(pad.put("clue", row="SSHD", red=1, blue=1)["helper"]["possible"]) == 46
    stuck = pad.put("clue", row="SSHD", red=2, blue=0)["helper"]
    assert (stuck["suspects"], stuck["best"]) == ([0, 1], None)
    assert pad.put("clue", 1, row="SSHD", red=1, blue=1)["helper"]["problem"] is None


def test_the_helper_offers_every_guess_that_could_be_wrong(api):
    pad = Pad(api, "helper")
    pad.put("clue", row="SSHD", red=1, blue=3)
    pad.put("clue", row="HSSC", red=0, blue=3)
    assert pad.put("clue", row="SHDH", red=4, blue=0)["helper"]["suspects"] == [2, 0, 1]
