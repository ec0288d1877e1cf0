"""The daily row."""

import json

from cowcards import chickens
from tests.server.sites import new_key, running

DAY = 24 * 3600


def solve_daily(api, token, daily):
    while not daily["review"]:
        clues = [(row["guess"], (row["red"], row["blue"])) for row in daily["rows"]]
        guess = {"day": daily["day"], "number": len(clues) + 1, "row": chickens.best_guess(clues)}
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


def test_a_row_opened_before_midnight_can_be_played_until_the_next_is_begun(api):
    ann, bo = new_key(), new_key()
    hers, his = api.api("/daily", {}, ann), api.api("/daily", {}, bo)
    api.wait(DAY)
    api.api("/daily", {}, ann)
    assert solve_daily(api, ann, hers)["streak"] == 1
    start_daily(api, bo)
    guess = {"day": his["day"], "number": 1, "row": "SSHD"}
    assert api.refusal("/daily/guesses", guess, bo)[0] == 409
    assert "That day is over" in api.refusal(f"/daily/{hers['day']}/{hers['player']}", token=bo)[1]
