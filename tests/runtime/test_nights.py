"""Seating, and a night under any order of commands."""

import json
from collections import Counter
from contextlib import suppress
from itertools import combinations

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from cowcards._runtime.documents import Document
from cowcards._runtime.nights import entries, render, requests
from cowcards._runtime.nights.access import Visitor
from cowcards._runtime.nights.formats import FORMATS
from cowcards._runtime.refusals import RefusalError
from cowcards._runtime.wire import nights as wire
from tests.runtime.test_browser_host import Tab, run

NEXT = wire.NextRound(type="next")


def new_night(game, people, **options):
    request = wire.NewNight(game=game, **{"rounds": 9} | options)
    night = entries.created("n", requests.first_entry(request, 0, token="", code=None, group=None))
    for _ in range(people):
        join(night)
    return night


def join(night, beside=None, phone=True):
    request = wire.NewEntrant(name=f"Guest {len(night.entrants)}", phone=phone)
    requests.join(request, "", None, requests.Change(night, 0, Visitor(entrant=beside)))


def as_host(night):
    return requests.Change(night, 0, Visitor(host=True))


def play_round(night):
    requests.run(NEXT, as_host(night))
    for sitting in night.current.sittings:
        score = [list(range(len(sitting.entrants))), [0]]
        as_host(night).record("result", table=sitting.key, score=score, walked_off=[])


def most_meetings(night):
    pairs = (pair for each in night.sittings for pair in combinations(sorted(each.entrants), 2))
    return max(Counter(pairs).values())


def test_cowbell_tables_are_of_three_or_four_and_even():
    for people in range(3, 65):
        sizes = FORMATS["cowbell"].table_sizes(people)
        assert sum(sizes) == people
        assert sizes == [3, 2] if people == 5 else set(sizes) <= {3, 4}


@pytest.mark.parametrize(
    ("game", "people", "rounds"),
    [
        ("cowbell", 9, 4),
        ("cowbell", 12, 3),
        ("cowbell", 16, 3),
        ("cowbell", 64, 6),
        ("chickens", 4, 3),
        ("chickens", 7, 4),
        ("chickens", 33, 5),
    ],
)
def test_nobody_meets_twice_while_that_can_be_avoided(game, people, rounds):
    night = new_night(game, people)
    for _ in range(rounds):
        play_round(night)
    assert most_meetings(night) == 1
    byes = [each.bye for each in night.rounds if each.bye]
    assert len(set(byes)) == len(byes) == (rounds if game == "chickens" and people % 2 else 0)


def test_swiss_pairs_equal_scores():
    night = new_night("chickens", 16)
    for _ in range(3):
        scores = {row["entrant"]: row["score"] for row in render.state(night, {})["standings"]}
        play_round(night)
        assert all(scores[a] == scores[b] for a, b in (s.entrants for s in night.current.sittings))


def test_a_night_of_real_decks_runs_on_a_device():
    async def test(device):
        tab = Tab(device)
        made = await tab.api("/nights", {"game": "chickens", "rounds": 1})
        path, token = f"/nights/{made['id']}", made["host_token"]
        for name in ("Ann", "Bo", "Cy"):
            await tab.api(f"{path}/entrants", {"name": name})
        for _ in range(2):
            (table,) = (await tab.api(f"{path}/commands", {"type": "next"}, token))["tables"]
            moves = [("set", "SSSS"), ("guess", "SSSS"), ("set", "SSSS"), ("guess", "CCCC")]
            for index, (kind, row) in enumerate([*moves, ("guess", "SSSS")] * 2):
                edit = {"type": "put", "index": index, "entry": {"type": kind, "row": row}}
                body = {"version": index + 1, "edit": edit}
                await tab.api(f"{path}/pads/{table['id']}/edits", body, token)
        assert (await Tab(device).api(path))["champion"] == table["entrants"][1]

    run(test)


class AnyEvening(RuleBasedStateMachine):
    @initialize(game=st.sampled_from(list(FORMATS)), people=st.integers(2, 9), final=st.booleans())
    def begin(self, game, people, final):
        self.night = new_night(game, people, rounds=2, final=final)

    def someone(self, index):
        return list(self.night.entrants.values())[index % len(self.night.entrants)]

    def do(self, command):
        before = len(self.night.log)
        try:
            requests.run(command, as_host(self.night))
        except RefusalError:
            assert len(self.night.log) == before
            return False
        return True

    @rule(beside=st.none() | st.integers(0, 20), phone=st.booleans())
    def someone_comes(self, beside, phone):
        with suppress(RefusalError):
            join(self.night, None if beside is None else self.someone(beside), phone)

    @rule(index=st.integers(0, 20), how=st.sampled_from(["leave", "return"]))
    def someone_leaves_or_returns(self, index, how):
        self.do(wire.Attendance(type=how, entrant=self.someone(index).id))

    @rule()
    def next_round(self):
        if not self.do(NEXT):
            return
        current, entrants = self.night.current, self.night.entrants
        seated = [entrant for sitting in current.sittings for entrant in sitting.entrants]
        placed = sorted([*seated, *filter(None, [current.bye])])
        here = sorted(each.id for each in entrants.values() if not each.away)
        assert set(placed) <= set(here) if current.is_final else placed == here
        for sitting in current.sittings:
            assert sitting.deck or all(entrants[each].phone for each in sitting.entrants)

    @rule(scores=st.lists(st.integers(0, 3), min_size=4, max_size=4), count=st.integers(1, 9))
    def games_end_or_are_corrected(self, scores, count):
        for sitting in self.night.sittings[-count:]:
            if not sitting.score:
                self.do(wire.UseDeck(type="deck", table=sitting.id))
            own = scores[: len(sitting.entrants)]
            self.do(wire.ScoreTable(type="score", table=sitting.id, scores=own))

    @rule(rounds=st.integers(1, 4), decks=st.integers(0, 2))
    def the_plan_changes(self, rounds, decks):
        self.do(wire.PlanNight(type="configure", rounds=rounds, decks=decks))

    @rule()
    def time_is_called(self):
        self.do(wire.StopPlay(type="time"))

    @invariant()
    def the_log_replays(self):
        stored = Document(1, json.loads(json.dumps(entries.body(self.night))))
        assert render.state(entries.read("n", stored), {}) == render.state(self.night, {})

    @invariant()
    def missing_a_round_never_pays(self):
        rows = render.state(self.night, {})["standings"]
        worst = max if FORMATS[self.night.game].lowest_wins else min
        for row in rows:
            for number in row["missed"]:
                known = [r["rounds"][number - 1] for r in rows]
                assert row["rounds"][number - 1] == worst(s for s in known if s is not None)

    @invariant()
    def a_finished_night_has_one_champion(self):
        state = render.state(self.night, {})
        assert (state["champion"] is not None) == (state["status"] == "finished")
        if state["champion"] and self.night.final and not self.night.sittings[-1].walked_off:
            (final,) = state["tables"]
            assert final["entrants"].index(state["champion"]) in final["winners"]


TestAnyEvening = AnyEvening.TestCase
TestAnyEvening.settings = settings(max_examples=25, stateful_step_count=30, deadline=None)
