"""The daily row."""

import json

import pytest

from cowcards import chickens
from cowcards._runtime.daily.rows import PUBLIC_DEALER
from tests.server.people import people
from tests.server.sites import NOON, new_key, running

DAY = 24 * 3600


def solve_daily(api, token, daily):
    while not daily["review"]:
        clues = [(row["guess"], (row["red"], row["blue"])) for row in daily["rows"]]
        row = chickens.best_guess(clues, board=chickens.Board(**daily["board"]))
        guess = {"day": daily["day"], "number": len(clues) + 1, "row": row}
        # A released page sends neither of these.
        guess |= {"size": "bigger"} if daily["size"] == "bigger" else {}
        guess |= {"late": True} if daily["late"] else {}
        daily = api.api("/daily/guesses", guess, token)
    return daily


def test_the_daily_row_is_the_same_for_all_and_reaches_only_those_who_finished(database):
    ann, bo = new_key(), new_key()
    with running(database) as api:
        hers = solve_daily(api, ann, api.api("/daily", {}, ann))
    with running(database) as api:
        link, his = f"/daily/{hers['day']}/{hers['player']}", api.api("/daily", {}, bo)
        assert hers["review"]["hidden"] not in json.dumps(his)
        assert (api.refusal(link, token=bo)[0], api.refusal(link)[0]) == (403, 401)
        assert solve_daily(api, bo, his)["review"]["hidden"] == hers["review"]["hidden"]
        assert api.api(link, token=bo) == hers["review"]
        early = {"day": "2027-01-16", "number": 1, "row": "SSSS"}
        assert api.refusal("/daily/guesses", early, bo)[0] == 409


def test_a_puzzle_belongs_to_the_day_that_it_was_started_and_streaks_count_days(api):
    token = new_key()
    begun = api.api("/daily", {}, token)
    guess = {"day": begun["day"], "number": 1, "row": "SSHD"}
    begun = api.api("/daily/guesses", guess, token)
    assert api.api("/daily/guesses", guess, token) == begun
    api.wait(13 * 3600)
    if not begun["review"]:
        late = solve_daily(api, token, api.api("/daily", {}, token))
        assert (late["day"], late["today"]) == ("2027-01-15", "2027-01-16")
    assert solve_daily(api, token, api.api("/daily", {}, token))["streak"] == 2
    api.wait(48 * 3600)
    assert api.api("/daily", {}, token)["streak"] == 0


def start_daily(api, token):
    """Today's puzzle with one wrong guess made, and the row that would finish it."""
    other = new_key()
    row = solve_daily(api, other, api.api("/daily", {}, other))["review"]["hidden"]
    day = api.api("/daily", {}, token)["day"]
    wrong = "SSSS" if row != "SSSS" else "HHHH"
    api.api("/daily/guesses", {"day": day, "number": 1, "row": wrong}, token)
    return {"day": day, "number": 2, "row": row}


def test_a_streak_waits_one_day_for_a_started_row_and_cannot_be_mended_later(api):
    token = new_key()
    for _ in range(2):
        solve_daily(api, token, api.api("/daily", {}, token))
        api.wait(DAY)
    finish = start_daily(api, token)
    api.wait(DAY)
    late = api.api("/daily", {}, token)
    assert (late["day"], late["streak"]) == (finish["day"], 2)
    api.wait(DAY)
    assert api.api("/daily", {}, token)["streak"] == 0
    status, why = api.refusal("/daily/guesses", finish, token)
    assert (status, "closed" in why) == (409, True)


def test_a_row_opened_before_midnight_counts_even_after_a_guess_at_the_next(api):
    ann, bo = new_key(), new_key()
    hers, his = api.api("/daily", {}, ann), api.api("/daily", {}, bo)
    api.wait(DAY)
    api.api("/daily", {}, ann)
    assert solve_daily(api, ann, hers)["streak"] == 1
    start_daily(api, bo)
    guess = {"day": his["day"], "number": 1, "row": "SSHD"}
    assert api.api("/daily/guesses", guess, bo)["late"] is False
    api.wait(DAY)
    refusal = api.refusal(f"/daily/{hers['day']}/{hers['player']}", token=new_key())
    assert "That day is over" in refusal[1]


def test_the_bigger_row_has_its_own_streak_and_shows_the_solvers_guesses(api):
    ann, bo = new_key(), new_key()
    begun = api.api("/daily/puzzles", {"size": "bigger", "zone": 780}, ann)
    assert (begun["day"], begun["board"]["places"], begun["solver"]) == ("2027-01-16", 5, None)
    hers = solve_daily(api, ann, begun)
    assert hers["solver"] == hers["rows"]  # she played as the solver does
    assert hers["tally"]["found_in"][len(hers["rows"]) - 1] == hers["streak"] == 1
    assert api.api("/daily", {}, ann)["streak"] == 0

    link = f"/daily/bigger/{hers['day']}/{hers['player']}"
    api.wait(30 * DAY)
    assert api.refusal(link, token=bo)[0] == 403
    his = solve_daily(
        api, bo, api.api("/daily/puzzles", {"size": "bigger", "day": hers["day"]}, bo)
    )
    assert (his["late"], his["streak"], sum(his["tally"]["found_in"])) == (True, 0, 0)
    assert api.api(link, token=bo) == hers["review"]


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        ({"day": "2027-01-17"}, 409, "hasn't begun anywhere"),
        ({"day": "9999-12-31"}, 409, "hasn't begun anywhere"),
        ({"day": "0001-01-01"}, 404, "before 2026-01-01"),
        ({"zone": 841}, 422, "zone"),
        ({"size": "huge"}, 422, "bigger"),
    ],
)
def test_a_puzzle_that_there_is_not_is_refused(api, body, status, words):
    refusal = api.refusal("/daily/puzzles", body, new_key())
    assert (refusal[0], words in refusal[1]) == (status, True)


def test_offline_days_join_the_streak_once_and_overwrite_nothing(api):
    def offline(day, *guesses):
        row = {"size": "usual", "day": f"2027-01-{day}", "hidden": "SHDC", "guesses": guesses}
        return {"type": "daily", "dealer": PUBLIC_DEALER, "at": NOON + DAY, **row}

    (ann,) = people(api, "Ann")
    first = solve_daily(api, ann.token, ann.api("/daily", {}))
    api.wait(2 * DAY)
    finish = start_daily(api, ann.token)
    days = [offline(15, "SHDC"), offline(16, "SSSS", "SHDC"), offline(17, "SHDC")]
    for sent in (days, days, [offline(16, "SHDC") | {"at": NOON + 2 * DAY}]):
        assert ann.exchange(sent)["refused"] == []
    assert ann.api("/daily/puzzles", {"day": first["day"]})["rows"] == first["rows"]
    today = ann.api("/daily", {})
    assert (today["offline"], len(today["rows"]), today["streak"]) == (False, 1, 3)
    assert sum(ann.api("/daily/guesses", finish)["tally"]["found_in"]) == 3
    marks = [(day["guesses"], day["offline"]) for day in ann.api("/daily/history")["days"]]
    assert marks == [(len(first["rows"]), False), (2, True), (2, False)]

    again = {"day": "2027-01-16", "number": 3, "row": "HHHH", "late": True}
    assert api.refusal("/daily/guesses", again, ann.token)[1] == "You have finished this puzzle."
    assert ann.exchange([offline(14, "SHD")])["refused"] == [0]
