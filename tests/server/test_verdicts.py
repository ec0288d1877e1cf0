"""Trying another move at a moment of a replay."""

import pytest
from pydantic import TypeAdapter

from cowcards import chickens, records
from cowcards._runtime.wire.replays import Verdict
from tests.cowbell.tables import play, table


def test_a_new_guess_is_judged_as_a_review_would_and_only_in_a_finished_round(api):
    match = chickens.Match()
    for move in ("set CCCC", "guess SSHH", "guess CCCC", "set SHDC", "guess SSSS"):
        match.play(chickens.parse_move(move))
    replay = api.api("/replays", records.Record(match, ["Ann", "Bo"]).to_dict())["id"]
    route = f"/replays/{replay}/verdicts"

    def judge(row):
        return TypeAdapter(Verdict).validate_python(
            api.api(route, {"step": 1, "move": f"guess {row}"})
        )

    made = chickens.review(match)[0].guesses[0]
    assert judge("SSHH")["guess"] == made
    assert [judge(row)["solved"] for row in ("SSHH", "SSSS", made.best)] == [False, False, True]
    assert "no better" in judge("SSSS")["text"]
    for step, move in (0, "set SSSS"), (1, "set SSSS"), (1, "moo"), (4, "guess SSSS"), (9, "draw"):
        assert api.refusal(route, {"step": step, "move": move})[0] in (400, 422)


@pytest.mark.parametrize("game", ["cowbell", "chickens"])
def test_a_game_tried_from_a_replay_is_reviewed_only_from_there(api, game):
    if game == "cowbell":
        hands = "magnet-barn mad-cow-barn cowbell", "magnet-barn cat-cow-barn sea-cow-barn"
        moves = "magnet-barn", "sea-cow-barn", "mad-cow-barn", "cat-cow-barn"
        played, seat, last = play(table(*hands, turn=1), *moves), 1, "play cat-cow-barn"
    else:
        played, seat, last = chickens.Match(first_setter=0, target=1), 1, "guess CCCC"
        for move in ("set CCCC", "guess SSSS", "guess SSSS", last):
            played.play(move)

    def reviewed(replay):
        while not (review := api.api(f"/replays/{replay}/review")["review"]):
            pass
        return review["moments"]

    replay = api.api("/replays", records.Record(played, ["Ann", "Bo"]).to_dict())["id"]
    assert reviewed(replay)
    tried = api.api(f"/replays/{replay}/tables", {"step": 3, "seat": seat, "name": "Cy"})
    path = f"/tables/{tried['id']}"
    version = api.api(path, token=tried["token"])["version"]
    api.api(f"{path}/moves", {"version": version, "move": last}, tried["token"])
    replay = api.api(f"{path}/replays", {"number": 1})["id"]
    assert api.api(f"/replays/{replay}/record")["notes"] == {"unjudged": "0 1 2"}
    assert all(each.get("guess") == 2 for each in reviewed(replay))
