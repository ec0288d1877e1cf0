"""Streaks across midnights and zones, with no host."""

import json
from datetime import UTC, date, datetime, timedelta
from itertools import pairwise
from random import Random

import pytest

from cowcards import chickens
from cowcards._runtime.daily import facts
from cowcards._runtime.daily.diary import Diary
from cowcards._runtime.daily.requests import DailyRows
from cowcards._runtime.daily.rows import PUBLIC_SEED, deal
from cowcards._runtime.documents import Document
from cowcards._runtime.refusals import NotNowError
from cowcards._runtime.wire.daily import DailyGuess

HOUR, DAY = 3600, 24 * 3600
START = datetime(2027, 1, 15, tzinfo=UTC).timestamp()
ZONES = range(-12 * 60, 14 * 60 + 1, 60)
SOME_ZONES = [-660, -480, -210, 0, 60, 540, 780, 840]
LOS_ANGELES, AUCKLAND = -8 * 60, 13 * 60


class Someone:
    """Their diary goes through JSON at every step."""

    def __init__(self, body=None):
        self.body = body

    def at(self, now, zone, act):
        player = DailyRows("seed", now, Diary.read(Document(1, self.body)), zone)
        answer = act(player)
        self.body = json.loads(json.dumps(player.diary.body()))
        return answer

    def open(self, now, zone, day=None):
        return self.at(now, zone, lambda you: you.open("usual", day))

    def guess(self, now, zone, shown, row):
        number = len(shown.attempt.guesses) + 1
        guess = DailyGuess(day=shown.day, number=number, row=row, late=shown.late)
        return self.at(now, zone, lambda you: you.guess(guess))

    def play(self, now, zone, day=None):
        shown = self.open(now, zone, day)
        return shown if shown.attempt.over else self.guess(now, zone, shown, shown.attempt.hidden)


def local(day, hour, zone):
    return START + day * DAY + hour * HOUR - 60 * zone


def test_the_rows_never_change():
    assert deal(PUBLIC_SEED, "usual", date(2027, 1, 15)) == "DHDC"
    assert deal(PUBLIC_SEED, "bigger", date(2027, 1, 15)) == "SACCS"


@pytest.mark.parametrize("zone", [-720, -210, 0, 345, 840])
def test_the_day_turns_at_local_midnight(zone):
    midnight = local(1, 0, zone)
    assert Someone().open(midnight - 1, zone).day == date(2027, 1, 15)
    assert Someone().open(midnight, zone).day == date(2027, 1, 16)


@pytest.mark.parametrize("hour", [0.5, 9, 18, 23.5])
def test_one_puzzle_a_day_keeps_a_streak_from_the_days_of_utc(hour):
    for zone in ZONES:
        days = [datetime.fromtimestamp(local(n, hour, zone), UTC).date() for n in range(3)]
        you = Someone({str(day): [deal("seed", "usual", day)] for day in days})
        streaks = [you.play(local(n, hour, zone), zone).streak for n in range(3, 6)]
        assert streaks in ([4, 5, 6], [3, 4, 5]), zone  # the second had that day's row early


@pytest.mark.parametrize(("before", "after"), [(1, 1), (1, 23), (12, 12), (23, 1), (23, 23)])
def test_a_journey_between_any_zones_keeps_the_streak(before, after):
    for home in SOME_ZONES:
        for away in SOME_ZONES:
            you = Someone()
            left = [you.play(now := local(n, before, home), home) for n in range(2)][-1]
            # They play next when the clock there shows that hour, on the next day that they see.
            times = (local(n, after, away) for n in range(-1, 8))
            landed = [time for time in times if time > now]
            streaks = [you.play(time, away).streak for time in landed[:3]]
            assert left.streak <= streaks[0] <= streaks[1] <= streaks[2], (home, away)


def test_a_day_spent_over_the_date_line_is_excused_but_only_once_a_week():
    you = Someone()
    you.play(local(0, 20, LOS_ANGELES), LOS_ANGELES)
    assert you.play(local(2, 23, AUCKLAND), AUCKLAND).streak == 2
    assert you.play(local(3, 9, LOS_ANGELES), LOS_ANGELES).streak == 3
    owed = you.open(now := local(5, 9, AUCKLAND), AUCKLAND)
    assert (owed.day, owed.owed, owed.late, owed.streak) == (date(2027, 1, 19), True, False, 3)
    assert [you.play(now, AUCKLAND).streak for _ in range(2)] == [4, 5]


@pytest.mark.parametrize("seed", range(10))
def test_no_zones_make_a_streak_of_days_that_were_not_played_about_then(seed):
    chance, you, now, found = Random(seed), Someone(), START, {}
    for _ in range(60):
        now += chance.choice([1, HOUR, 9 * HOUR, DAY, 2 * DAY])
        utc = datetime.fromtimestamp(now, UTC).date()
        day = utc + timedelta(chance.randint(-3, 2))
        try:
            shown = you.play(now, chance.choice([-720, 0, 840]), day)
        except NotNowError:
            assert day > utc
            continue
        if found.setdefault(day, now) == now and not shown.late:
            assert -1 <= (utc - day).days <= 2
        assert shown.streak <= len(found)
    skipped = you.body["usual"].get("skipped", {})
    excused = sorted(date.fromisoformat(day) for day, free in skipped.items() if free)
    assert all((b - a).days >= 7 for a, b in pairwise(excused))


def test_a_missed_day_is_not_mended_by_playing_it_late_or_by_a_new_zone():
    you = Someone()
    you.play(local(0, 12, 0), 0)
    now = local(2, 15, 0)
    for zone in (-720, 840, -720, 0):
        assert you.open(now, zone).streak == 0
    late = you.play(now, 0, date(2027, 1, 16))
    assert (late.late, late.streak, sum(late.tally["found_in"])) == (True, 0, 1)


def test_tomorrows_row_from_a_friend_further_east_counts_for_its_own_day():
    you, now = Someone(), local(0, 20, LOS_ANGELES)
    you.play(now - DAY, LOS_ANGELES)
    assert you.play(now, LOS_ANGELES, date(2027, 1, 16)).streak == 2
    assert you.open(now, LOS_ANGELES).day == date(2027, 1, 15)
    assert you.play(now, LOS_ANGELES).streak == 3


def test_the_tally_counts_guesses_and_a_miss_ends_the_streak():
    you = Someone()
    for day, wrong in enumerate([0, 2, 2, 7, 1]):
        shown = you.open(now := local(day, 12, 0), 0)
        others = [row for row in chickens.ROWS if row != shown.attempt.hidden]
        for row in [*others[:wrong], shown.attempt.hidden][:7]:
            shown = you.guess(now, 0, shown, row)
    assert shown.streak == 1
    assert shown.tally == {"best_streak": 3, "found_in": [1, 1, 2, 0, 0, 0, 0], "missed": 1}


def test_merging_diaries_keeps_every_day_and_its_marks():
    first, second = Someone(), Someone()
    first.play(local(3, 12, 60), 60)
    first.play(local(3, 12, 60), 60, date(2027, 1, 15))
    second.play(local(2, 12, 60), 60)
    second.open(local(3, 12, 60), 60)
    hers, his = (
        facts.of_document(Diary.read(Document(1, s.body)), "seed") for s in (first, second)
    )
    both = Someone(facts.diary_of(hers + his, "seed").body())
    assert facts.diary_of(his + hers + hers, "seed").body() == both.body
    shown = both.open(local(3, 13, 60), None, date(2027, 1, 15))
    assert (shown.late, shown.attempt.found, shown.streak) == (True, True, 2)


def test_an_opened_row_keeps_the_streak_for_a_day_and_a_past_day_has_its_own_streak():
    you = Someone()
    you.play(local(0, 12, 0), 0)
    you.open(local(1, 12, 0), 0)
    today = you.open(now := local(2, 12, 0), 0, date(2027, 1, 17))
    wrong = next(row for row in chickens.ROWS if row != today.attempt.hidden)
    assert you.guess(now, 0, today, wrong).streak == 1
    assert you.at(now, 0, DailyRows.history)["begun"] == [{"size": "usual", "day": "2027-01-17"}]
    assert [you.play(now, 0).streak for _ in range(2)] == [2, 3]
    past = you.open(now, 0, date(2027, 1, 15))
    assert (past.streak_then, past.streak) == (1, 3)
