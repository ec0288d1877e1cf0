import json
import sqlite3
from collections import Counter
from itertools import combinations

import pytest

from cowcards import cowbell
from cowcards._storage import upkeep
from tests.server.people import finish, group_of, people
from tests.server.sites import NOON, finish_game, new_key
from tests.serving import Table

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"]


class Evening:
    def __init__(self, api, count=0, made=None, **options):
        made = made or api.api("/nights", {"game": "cowbell", "rounds": 3} | options)
        self.api, self.path, self.host = api, f"/nights/{made['id']}", made["host_token"]
        self.tokens = {}
        self.ids = [self.join((NAMES * 8)[number]) for number in range(count)]

    def join(self, name, beside=None, **more):
        made = self.api.api(
            f"{self.path}/entrants", {"name": name, **more}, self.tokens.get(beside)
        )
        self.tokens[made["id"]] = made["token"]
        return made["id"]

    def state(self, entrant=None):
        return self.api.api(self.path, token=self.tokens.get(entrant))

    def do(self, kind, by=None, **fields):
        token = self.tokens.get(by, self.host)
        return self.api.api(f"{self.path}/commands", {"type": kind, **fields}, token)

    def refused(self, kind, by=None, **fields):
        token = self.tokens.get(by, self.host)
        return self.api.refusal(f"{self.path}/commands", {"type": kind, **fields}, token)[0]

    def table(self, listed):
        table = Table(self.api, listed["id"])
        for seat, entrant in enumerate(listed["entrants"]):
            table.tokens[seat] = self.state(entrant)["seat"]["token"]
        return table

    def write(self, pad, hands, by=None):
        path, token = f"{self.path}/pads/{pad}", self.tokens.get(by, self.host)
        entry = {"type": "game", "winner": hands.index(0), "hands": hands}
        edit = {"type": "put", "index": 0, "entry": entry}
        body = {"version": self.api.api(path)["version"], "edit": edit}
        return self.api.call(f"{path}/edits", body, token)

    def scores(self):
        return {row["entrant"]: row["score"] for row in self.state()["standings"]}


def hand_chips(table, seat):
    worth = {str(card): card.chips for card in cowbell.DECK}
    return sum(worth[card] for card in table.state(seat)["view"]["hand"])


def test_nine_meet_once_and_the_leaders_play_a_final(api):
    night, met, chips = Evening(api, 9), Counter(), Counter()
    assert (night.state()["status"], night.state()["round"]) == ("waiting", 0)
    for number in (1, 2, 3):
        state = night.do("next")
        assert (state["round"], night.refused("next")) == (number, 409)
        tables = [night.table(each) for each in state["tables"]]
        for listed, table in zip(state["tables"], tables, strict=True):
            met.update(combinations(sorted(listed["entrants"]), 2))
            for seat, entrant in enumerate(listed["entrants"]):
                chips[entrant] += hand_chips(table, seat)
        night.do("time")
        assert all(table.state()["ended"] for table in tables)
    assert (len(met), night.scores()) == (27, chips)
    leaders = list(night.scores())[:4]
    assert [chips[each] for each in leaders] == sorted(chips.values())[:4]
    (final,) = night.do("next")["tables"]
    assert final["entrants"] == leaders
    finish_game(table := night.table(final))
    state = night.state()
    assert state["status"] == "finished"
    assert (
        state["champion"] == leaders[table.state()["view"]["winner"]] == next(iter(night.scores()))
    )
    assert api.refusal(table.route("/commands"), {"type": "rematch"}, table.tokens[0])[0] == 409
    assert api.refusal(f"{night.path}/entrants", {"name": "Late"})[0] == 409


def test_two_processes_score_each_swiss_match_once(start, postgres):
    url = postgres.new_database()
    one, other = start(url), start(url)
    members = people(one, *NAMES[:5])
    group = group_of(*members)
    made = members[0].api(f"{group}/nights", {"game": "chickens", "rounds": 2, "final": False})
    night, byes = Evening(one, made=made), set()
    for member in members:
        night.join(member.name, player=member.token)
    for _ in range(2):
        state = night.do("next")
        byes.add(state["bye"])
        assert len(members[1].api(f"{group}/activity")["games"]) == 2
        for listed in state["tables"]:
            night.api = other if night.api is one else one
            finish(night.table(listed))
    state = one.api(night.path)
    assert other.api(night.path) == state
    assert (len(byes), sum(night.scores().values())) == (2, 6)
    assert sum(member.record()[0] for member in members) == 8
    activity = members[1].api(f"{group}/activity")
    assert [each["champion"] for each in activity["nights"]] == [state["standings"][0]["name"]]
    assert activity["games"] == []
    (outsider,) = people(one, "Zed")
    assert outsider.status(f"{group}/activity") == 403


def test_a_round_that_was_logged_before_a_kill_gets_its_tables(api, tmp_path):
    night = Evening(api, 6)
    seated = night.do("next")["tables"]
    with sqlite3.connect(tmp_path / "tables.db") as db:
        db.executescript("DELETE FROM entries; DELETE FROM tables")
    db.close()
    api.services.tables.held.clear()
    assert [each["id"] for each in night.state()["tables"]] == [each["id"] for each in seated]
    assert night.table(seated[0]).state(0)["status"] == "playing"


def test_repeated_requests_take_effect_once(api):
    keys, body = [new_key() for _ in "abc"], {"game": "cowbell", "rounds": 2}
    first, again = (api.api("/nights", body, key=keys[0]) for _ in "ab")
    assert first["id"] == again["id"]
    night = Evening(api, 2, made=again)
    assert night.refused("next") == 409
    joins = [api.api(f"{night.path}/entrants", {"name": "Cy"}, key=keys[1]) for _ in "ab"]
    assert joins[0]["id"] == joins[1]["id"]
    for _ in "ab":
        assert (
            api.api(f"{night.path}/commands", {"type": "next"}, night.host, keys[2])["round"] == 1
        )
        night.api.call(f"{night.path}/commands", {"type": "time"}, night.host)


def test_missing_a_round_costs_its_worst_score(api):
    night = Evening(api, 6)
    listed = night.do("next")["tables"][0]
    table, leaver, late = night.table(listed), listed["entrants"][0], night.join("Late")
    assert night.state(late)["seat"] is None
    night.do("leave", by=leaver)
    assert table.state()["seats"][0]["stand_in"]
    worst = max(max(each["scores"]) for each in night.do("time")["tables"])
    assert night.scores()[late] == night.scores()[leaver] == worst
    assert set(list(night.scores())[-2:]) == {late, leaver}
    seated = {entrant for each in night.do("next")["tables"] for entrant in each["entrants"]}
    assert seated == set(night.tokens) - {leaver}


def test_a_game_that_a_bot_mostly_played_counts_as_missed(api):
    night = Evening(api, 3)
    (listed,) = night.do("next")["tables"]
    table = night.table(listed)
    table.command(seat := table.state()["view"]["turn"], "leave")
    while table.state()["view"]["turn"] == seat:
        api.wait(2)
    missed = {row["entrant"] for row in night.do("time")["standings"] if row["missed"]}
    assert missed == {listed["entrants"][seat]}


def test_a_copy_of_the_database_carries_on_the_night(api, start, tmp_path):
    night = Evening(api, 6, decks=1)
    deck, _ = night.do("next")["tables"]
    code, before = api.api(f"{night.path}/invite")["code"], night.state(night.ids[0])
    upkeep.copy(f"sqlite:///{tmp_path}/tables.db", copied := f"sqlite:///{tmp_path}/copy.db")
    night.api = start(copied)
    assert night.state(night.ids[0]) == before
    assert night.api.api(f"/codes/{code}")["id"] == before["id"]
    assert night.write(deck["id"], [0, 10, 20]).is_success
    assert night.do("time")["round_over"]


def test_a_shared_phone_sits_together_or_is_told_why(api):
    night = Evening(api, 7)
    pair = {night.ids[0], night.join("Kid", beside=night.ids[0])}
    for _ in range(2):
        state = night.do("next")
        assert any(pair <= set(each["entrants"]) for each in state["tables"])
        assert state["notes"] == []
        night.do("time")
    for name in ("Kit", "Kim", "Kay"):
        night.join(name, beside=night.ids[0])
    assert "share a phone" in night.do("next")["notes"][0]


def test_a_real_deck_feeds_the_night_and_its_group_and_can_be_corrected(api):
    members = people(api, *NAMES[:6])
    group = group_of(*members)
    night = Evening(api, made=members[0].api(f"{group}/nights", {"game": "cowbell", "rounds": 2}))
    ids = [night.join(m.name, player=m.token, phone=m is not members[0]) for m in members]
    deck, phones = night.do("next")["tables"]
    assert (deck["deck"], phones["deck"], ids[0] in deck["entrants"]) == (True, False, True)
    outsider = next(each for each in phones["entrants"] if each != ids[0])
    assert night.write(deck["id"], [0, 10, 20], by=outsider).status_code == 403
    assert night.write(deck["id"], [0, 10, 20], by=deck["entrants"][1]).is_success
    night.do("time")
    second = night.do("next")["tables"][0]
    assert night.write(deck["id"], [30, 0, 20]).is_success
    assert [night.scores()[each] for each in deck["entrants"]] == [30, 0, 20]
    with api.statements() as run:
        night.state()
    assert sum("FROM documents" in each for each in run) == 2  # the night, and this round's pad
    (game,) = members[0].api(f"{group}/games")["games"]
    assert [seat["score"] for seat in game["seats"]] == [30, 0, 20]
    assert not night.do("time")["round_over"]
    assert night.refused("score", table=second["id"], scores=[5]) == 422
    assert night.do("score", table=second["id"], scores=[5, 5, 15])["round_over"]


def test_a_removed_member_cannot_change_the_standings_through_a_deck(api):
    owner, organiser, ann, bo, visitor = people(api, "Cy", "Olga", "Ann", "Bo", "Vi")
    group, plan = group_of(owner, organiser, ann, bo), {"game": "cowbell", "rounds": 2, "decks": 1}
    night = Evening(api, made=organiser.api(f"{group}/nights", plan))
    ids = [night.join(who.name, player=who.token) for who in (ann, bo, owner, visitor)]
    (deck,) = night.do("next")["tables"]
    night.write(deck["id"], [0, 10, 20, 30])
    for who in (organiser, ann):
        owner.delete(f"{group}/members/{who.id}")
    night.tokens["device"], before = ann.token, owner.api(f"{group}/games")
    for by, status in [(None, 401), (ids[0], 403), ("device", 403)]:
        assert night.write(deck["id"], [10, 0, 20, 30], by=by).status_code == status
        assert night.refused("score", by, table=deck["id"], scores=[10, 0, 20, 30]) == status
    assert owner.api(f"{group}/games") == before
    assert night.write(deck["id"], [10, 0, 20, 30], by=ids[3]).is_success


def test_a_removed_organiser_loses_the_groups_night_and_cannot_be_handed_it(api):
    owner, organiser, ann = people(api, "Cy", "Olga", "Ann")
    group = group_of(owner, organiser, ann)
    night = Evening(api, made=organiser.api(f"{group}/nights", {"game": "cowbell", "rounds": 2}))
    olga, heir, _ = (night.join(who.name, player=who.token) for who in (organiser, ann, owner))
    assert night.state()["organiser"] == olga
    owner.delete(f"{group}/members/{organiser.id}")
    assert (night.refused("next"), night.refused("next", olga)) == (401, 403)
    assert night.state()["organiser"] == heir
    assert night.refused("pass_host", heir, entrant=olga) == 409
    assert night.do("next", heir)["round"] == 1


def test_a_removed_organiser_cannot_change_a_finished_nights_champion(api):
    owner, organiser = people(api, "Cy", "Olga")
    group = group_of(owner, organiser)
    plan = {"game": "cowbell", "rounds": 1, "final": False, "decks": 1}
    night = Evening(api, 3, made=organiser.api(f"{group}/nights", plan))
    (deck,) = night.do("next")["tables"]
    champion = night.do("score", table=deck["id"], scores=[0, 10, 20])["champion"]
    owner.delete(f"{group}/members/{organiser.id}")
    assert night.refused("score", table=deck["id"], scores=[10, 0, 20]) == 403
    assert night.refused("configure", rounds=2) == 403
    assert night.state()["champion"] == champion


def test_a_table_moves_to_a_real_deck(api):
    night = Evening(api, 3, rounds=1, final=False)
    (listed,) = night.do("next")["tables"]
    table = night.table(listed)
    (deck,) = night.do("deck", table=listed["id"])["tables"]
    assert table.state()["ended"]
    night.write(deck["id"], [10, 0, 10])
    state = night.state()
    assert state["champion"] == deck["entrants"][1]
    assert [row["tie_break"] for row in state["standings"]] == [None, "lot", None]


def test_a_new_phone_takes_over_from_a_lost_one(api):
    night = Evening(api, 3)
    (listed,) = night.do("next")["tables"]
    table, loser = night.table(listed), listed["entrants"][0]
    hand, lost = table.state(0)["view"]["hand"], night.tokens[loser]
    other = night.tokens[listed["entrants"][1]]
    assert api.refusal(table.route("/claims"), {"seat": 0, "name": "Ann"})[0] == 409
    assert api.refusal(f"{night.path}/passes", {"entrant": loser}, other)[0] == 403
    body = {"secret": api.api(f"{night.path}/passes", {"entrant": loser}, night.host)["secret"]}
    night.tokens[loser] = api.api(f"{night.path}/passes/redeem", body)["token"]
    assert night.table(listed).state(0)["view"]["hand"] == hand
    assert api.refusal(f"{night.path}/passes/redeem", body)[0] == 403
    assert api.refusal(night.path, token=lost)[0] == 401
    assert api.refusal(table.route(""), token=table.tokens[0])[0] == 401


def test_the_job_is_handed_on(api):
    night = Evening(api, 3)
    assert night.refused("next", by=night.ids[0]) == 403
    assert night.refused("leave", by=night.ids[0], entrant=night.ids[1]) == 403
    night.do("pass_host", entrant=night.ids[0])
    assert night.refused("next") == 401
    assert night.do("next", by=night.ids[0])["organiser"] == night.ids[0]
    assert night.do("end", by=night.ids[0])["champion"] in night.ids


def test_the_job_follows_an_organiser_who_plays_and_outlives_them(api):
    (organiser,) = people(api, "Olga")
    night = Evening(api, 3, made=organiser.api("/nights", {"game": "cowbell", "rounds": 2}))
    own = night.join("Olga", player=organiser.token)
    body = {"secret": organiser.api(f"{night.path}/passes", {"entrant": own})["secret"]}
    night.tokens[own] = api.api(f"{night.path}/passes/redeem", body)["token"]
    assert night.do("next", by=own)["organiser"] == own
    assert organiser.delete(organiser.route()) == 204
    assert night.do("time", by=night.ids[0])["organiser"] == night.ids[0]


@pytest.mark.parametrize("is_typed", [True, False])
def test_leaving_a_real_deck_misses_the_round(api, is_typed):
    night = Evening(api, 3, decks=1)
    (deck,) = night.do("next")["tables"]
    leaver, stayer, _ = deck["entrants"]
    for entrant in (leaver, stayer):  # the second leaves after the game, and before a correction
        night.do("leave", entrant=entrant)
        hands = [5, 0, 30 if entrant == leaver else 20]
        if is_typed:
            night.do("score", table=deck["id"], scores=hands)
        else:
            night.write(deck["id"], hands)
    assert [night.scores()[each] for each in deck["entrants"]] == [20, 0, 20]


def test_someone_who_leaves_after_a_bye_stays_listed(api):
    night = Evening(api, 3, game="chickens")
    bye = night.do("next")["bye"]
    night.do("leave", by=bye)
    assert night.scores()[bye] == 1


def test_a_plan_that_finished_the_night_can_be_taken_back(api):
    night = Evening(api, 3, rounds=1)
    night.do("next")
    night.do("time")
    assert night.do("configure", final=False)["status"] == "finished"
    assert night.do("configure", final=True)["status"] == "playing"
    night.do("end")
    assert night.refused("configure", rounds=2) == 409


def test_a_tied_final_says_what_decided_it(api):
    night = Evening(api, 3, rounds=1, decks=1)
    for scores in ([0, 10, 20], [15, 5, 5]):
        (deck,) = night.do("next")["tables"]
        state = night.do("score", table=deck["id"], scores=scores)
    assert state["champion"] == deck["entrants"][1]
    assert [row["tie_break"] for row in state["standings"]] == ["led", None, None]


def test_an_entrant_follows_their_player_until_deleted(api, tmp_path):
    (player,) = people(api, "Zebedee")
    night, tablet = Evening(api, 3), player.on_another_device()
    entrant = night.join("Zebedee", player=player.token)
    assert night.join("Zebedee", player=player.token) == entrant
    night.do("next")
    assert tablet.api(night.path)["entrant"] == entrant
    assert tablet.delete(tablet.route(f"/devices/{player.device()}")) == 204
    assert api.refusal(night.path, token=night.tokens[entrant])[0] == 401
    night.do("time")
    night.do("phone", entrant=entrant, phone=False)
    night.do("next")
    assert tablet.delete(tablet.route()) == 204
    api.wait(0)
    assert "Zebedee" not in json.dumps(night.state())
    upkeep.back_up(f"sqlite:///{tmp_path}/tables.db", tmp_path / "copy.db")
    assert b"Zebedee" not in (tmp_path / "copy.db").read_bytes()


def test_only_a_groups_nights_outlast_expiry(start, database):
    api = start(database, expire_days=1)
    (owner,) = people(api, "Ann")
    group, plain = group_of(owner), Evening(api, 3)
    kept = Evening(api, 3, made=owner.api(f"{group}/nights", {"game": "cowbell", "rounds": 1}))
    code = api.api(f"{plain.path}/invite")["code"]
    assert api.api(f"/codes/{code.lower()}") == {"id": plain.state()["id"], "night": True}
    kept.do("next")
    champion = kept.do("end")["champion"]
    while api.services.clock.time < NOON + 2 * 86_400:
        owner.own()
        api.wait(43_200)
    assert api.refusal(plain.path)[0] == api.refusal(f"/codes/{code}")[0] == 404
    assert kept.state()["champion"] == champion


def test_a_room_of_64_fits_the_default_limits(start, tmp_path):
    api = start(f"sqlite:///{tmp_path}/tables.db", limit_scale=1)
    night = Evening(api, 64, game="chickens")
    assert api.refusal(f"{night.path}/entrants", {"name": "One more"})[0] == 409
    assert len(night.do("next")["tables"]) == 32


@pytest.mark.parametrize(
    "options", [{"rounds": 0}, {"game": "snap"}, {"rules": {"nonsense": 1}}, {"name": "x" * 99}]
)
def test_a_bad_night_is_refused(api, options):
    assert api.refusal("/nights", {"game": "cowbell", "rounds": 3} | options)[0] == 422


@pytest.mark.parametrize(("misses", "earned"), [(0, [0.5, 0.5]), (1, [1, 0])])
def test_calling_time_on_a_match_counts_whole_pairs_of_rounds(api, misses, earned):
    night = Evening(api, 4, game="chickens", rules={"target": 3})
    listed = night.do("next")["tables"][0]
    table = night.table(listed)
    setter = table.state()["view"]["turn"]
    table.play("set CCCC", "guess CCCC")
    table.play("set CCCC", *["guess SSSS"] * misses, "guess CCCC")
    # The first guesser finds a second row, but the other has had no turn to match it.
    table.play("set CCCC", "guess CCCC")
    night.do("time")
    scores = night.scores()
    assert [scores[listed["entrants"][seat]] for seat in (1 - setter, setter)] == earned
