"""Players: their results and ratings, their devices, and their data."""

import json

import pytest
import sqlalchemy as sa

from cowcards._runtime.players import phrases, rating_model, ratings
from cowcards._runtime.players.limits import MOST_DEVICES
from cowcards._storage import schema
from cowcards._storage.players import counting, journal
from tests.server.people import arrived, finish, group_of, match, people, sit, table_of
from tests.server.sites import NOON, finish_game, new_key, running

DAY = 86_400


def rating(who, game="chickens"):
    return who.own()["games"][game]["rating"]


def test_a_game_counts_once_through_a_failed_commit_a_retry_and_a_second_process(
    start, database, monkeypatch
):
    api = start(database)
    ann, bo = people(api, "Ann", "Bo")
    group = group_of(ann, bo)
    table = table_of(api, ann, bo, rules={"equal_rounds": True, "target": 1}, first=1)
    table.play("set SSSS", "guess CCCC", "guess SSSS", "set SSSS")
    last = {"version": table.state()["version"], "move": "guess SSSS"}
    move = (table.route("/moves"), last, table.tokens[0], new_key())
    with monkeypatch.context() as patch:
        patch.setattr(counting, "_count_for_groups", lambda db, *_: db.exec_driver_sql("moo"))
        assert api.call(*move).status_code == 503
    assert (table.state()["status"], ann.record()) == ("playing", (0, 0, 0))
    for server in (api, start(database), api):
        assert server.api(*move)["status"] == "finished"
    assert (ann.record(), bo.record()) == ((1, 1, 1), (1, 0, 1))
    assert rating(ann) > 1000 > rating(bo)
    assert [row["played"] for row in bo.api(group)["standings"]["chickens"]] == [1, 1]


def test_a_token_opens_only_its_own_player_and_strangers_see_no_id(api):
    ann, bo = people(api, "Ann", "Bo")
    table = table_of(api, ann, "human", "human", game="cowbell")
    assert [api.call(ann.route(), token=t).status_code for t in (None, "x", bo.token)] == [
        401,
        401,
        403,
    ]
    assert api.refusal(ann.route(), token=table.tokens[0])[0] == 401
    assert (bo.delete(ann.route()), bo.status(ann.route("/links"), {})) == (403, 403)
    again = {"name": "Ann", "player": ann.on_another_device().token}
    assert api.refusal(table.route("/seats"), again)[0] == 409
    assert api.refusal(table.route("/seats"), {"name": "Cy", "player": "wrong"})[0] == 401
    ann.own("/edits", {"name": " Annie ", "face": "calf"})
    assert (ann.own()["name"], ann.own()["face"]) == ("Annie", "calf")
    assert table_of(api, ann, "easy").state()["seats"][0]["face"] == "calf"
    assert ann.id not in json.dumps(table.state())


def test_only_an_unaided_win_in_a_fair_game_is_rated(api):
    ann, bo = people(api, "Ann", "Bo")
    match(api, ann, bo, rules={})
    match(api, ann, "Guest")
    for rival in (bo, "easy"):
        hinted = table_of(api, ann, rival, hints=True)
        api.api(hinted.route("/hints"), {}, hinted.tokens[0])
        assert bool(hinted.state()["notices"]) == (rival is bo)
        finish(hinted)
    assert ann.record()[2] == 1 - ann.own("/results")["results"][-1]["won"]  # a loss is rated
    rated = ann.record()[2] + 1
    stood_in = table_of(api, ann, bo, first=0)
    stood_in.command(1, "stand_in", seat=1)
    api.wait(0)
    stood_in.command(1, "take_back")
    stood_in.play(f"guess {stood_in.state(1)['view']['hidden']}")
    finish(stood_in)
    assert ann.record()[::2] == (5, rated)

    replay = api.api(stood_in.route("/replays"), {})["id"]
    seat = {"name": "Ann", "player": ann.token, "number": 1, "step": 0, "seat": 0}
    made = api.api(f"/replays/{replay}/tables", seat | {"level": "easy", "pace": "instant"})
    stood_in.id, stood_in.tokens = made["id"], {0: made["token"]}
    finish(stood_in)
    assert ann.record()[::2] == (5, rated)
    for table in (hinted, stood_in):  # a rematch starts clean
        table.command(0, "rematch")
        finish(table)
    assert ann.record()[::2] == (7, rated + 2)
    assert ann.own("/results")["results"][-1]["level"] == "easy"


def test_four_seats_are_rated_with_a_guest_and_a_bot(api):
    ann, bo, cy = people(api, "Ann", "Bo", "Cy")
    table = table_of(api, ann, bo, "Guest", cy, game="cowbell")
    finish_game(table)
    winner = table.state()["view"]["winner"]
    rose = [rating(who, "cowbell") > 1000 for who in (ann, bo, cy)]
    assert rose == [winner == seat for seat in (0, 1, 3)]
    gains = [
        rating_model.after_game([ratings.NEWCOMER, ratings.of_bot("cowbell", level)], 0)[0].mu
        for level in ("easy", "expert")
    ]
    assert 1000 < gains[0] < gains[1]


def test_a_seat_that_changes_hands_counts_for_neither_until_the_next_game(api):
    ann, bo, cy = people(api, "Ann", "Bo", "Cy")
    table = table_of(api, ann, bo)
    table.command(0, "free_seat", seat=1)
    sit(table, 1, cy)
    assert (bo.own("/tables")["tables"], bo.status(bo.route("/seats"), {"table": table.id})) == (
        [],
        403,
    )
    finish(table)
    assert [who.record() for who in (ann, bo, cy)] == [(1, 1, 1), (0, 0, 0), (0, 0, 0)]
    table.command(0, "rematch", now=True)
    finish(table, 1)
    assert [who.record() for who in (ann, bo, cy)] == [(2, 1, 2), (0, 0, 0), (1, 1, 1)]

    table.command(0, "rematch", now=True)
    claim = api.api(table.route("/claims"), {"name": "Di", "seat": 1})
    table.command(1, "answer_claim", claim=claim["claim"], allow=True)
    table.tokens[1] = claim["token"]
    finish(table)
    assert (ann.record(), cy.record()) == ((3, 2, 3), (2, 1, 2))


def test_a_player_brings_their_tables_and_streak_to_another_phone(api):
    (ann,), old = people(api, "Ann"), new_key()
    table, finished = table_of(api, "Ann", "Bo"), match(api, ann, "Bo")
    ann.own("/seats", {"table": table.id, "token": table.tokens[0]})
    day = api.api("/daily", {}, old)["day"]
    api.api("/daily/guesses", {"day": day, "number": 1, "row": "SSSS"}, old)
    ann.own("/adoptions", {"kind": "daily", "token": old})

    phone = ann.on_another_device(label="Safari on iPhone")
    assert phone.api("/daily", {})["rows"][0]["guess"] == "SSSS"
    assert [(each["id"], each["seat"]) for each in phone.own("/tables")["tables"]] == [
        (table.id, 0)
    ]
    table.tokens[0] = phone.own("/seats", {"table": table.id})["token"]
    finish(table)
    assert phone.record() == (2, 2, 0)
    finished.command(0, "rematch", now=True)
    assert [each["id"] for each in phone.own("/tables")["tables"]] == [finished.id]


def test_a_link_works_once_and_a_phrase_however_it_is_typed(start, database):
    api, key = start(database), new_key()
    first, again = (api.api("/players", {"name": "Zoë 🐄"}, key=key) for _ in "12")
    assert first == again
    assert api.refusal("/players", {"name": "Bo"}, key=key)[0] == 422
    zoe, key = arrived(api, first), new_key()
    link = {"secret": zoe.own("/links", {})["secret"]}
    assert api.api("/device/link", link, key=key) == api.api("/device/link", link, key=key)
    assert api.refusal("/device/link", link)[0] == 401
    link = {"secret": zoe.own("/links", {})["secret"]}
    api.wait(601)
    assert api.refusal("/device/link", link)[0] == 401

    old, new, retried = (zoe.own("/phrases", {}, key)["phrase"] for key in "aba")
    assert old == retried != new
    words = new.split()
    numbered = "\n".join(f"{n}. {word.title()}," for n, word in enumerate(words, 1))
    for typed in (numbered, "".join(words).upper(), " - ".join(words)):
        assert api.api("/device/phrase", {"phrase": typed})["name"] == "Zoë 🐄"
    assert "Word 3 " in api.refusal("/device/phrase", {"phrase": "apple boat bannana"})[1]
    assert "has 9" in api.refusal("/device/phrase", {"phrase": " ".join(words[1:])})[1]
    tries = [api.refusal("/device/phrase", {"phrase": old})[0] for _ in range(11)]
    assert tries == [401] * 10 + [429]


def test_phrases_have_eighty_bits_and_can_be_read_without_spaces():
    assert len(set(phrases.WORDS)) ** phrases.LENGTH == 2**80
    assert not [a for a in phrases.WORDS for b in phrases.WORDS if a != b and a.startswith(b)]


def test_a_device_that_is_shut_out_has_no_way_back(start, database):
    api, keys = start(database), [new_key(), new_key()]
    (ann,) = people(api, "Ann")
    phrase = {"phrase": ann.own("/phrases", {})["phrase"]}
    lost = arrived(api, api.api("/device/phrase", phrase, key=keys[0]))
    table, join = table_of(api, "human", "easy"), {"name": "Ann", "player": lost.token}
    seat = api.api(table.route("/seats"), join, table.host_token, keys[1])["token"]
    used = {"secret": api.api(table.route("/passes"), {}, seat)["secret"]}
    passed_on = api.api(table.route("/passes/redeem"), used)["token"]
    unused = {"secret": api.api(table.route("/passes"), {}, seat)["secret"]}
    link, over = {"secret": lost.own("/links", {})["secret"]}, match(api, lost, "Bo")
    table.tokens[0] = ann.own("/seats", {"table": table.id})["token"]

    assert ann.delete(ann.route(f"/devices/{lost.device()}")) == 204
    ways = [
        api.call(ann.route(), token=lost.token),
        *(api.call(table.route(), token=t) for t in (seat, passed_on, table.host_token)),
        api.call(over.route(), token=over.tokens[0]),
        api.call(table.route("/seats"), join, key=keys[1]),
        api.call("/device/phrase", phrase, key=keys[0]),
        api.call("/device/link", link),
        api.call(table.route("/passes/redeem"), unused),
    ]
    assert [way.status_code for way in ways] == [401] * 8 + [403]
    claim = api.api(table.route("/claims"), {"name": "Ann", "seat": 0})["token"]
    api.wait(60)
    assert api.api(table.route(), token=claim)["you"]["seat"] is None
    assert table.state(0)["you"]["seat"] == 0
    assert (len(ann.own("/devices")["devices"]), ann.own()["has_phrase"]) == (1, False)


def test_reported_results_count_once_and_never_beside_the_servers_own(start, database, monkeypatch):
    api = start(database)
    ann, bo = people(api, "Ann", "Bo")
    dealt, later = match(api, ann, bo), table_of(api, ann, bo)
    serial = ann.own()["serial"]

    def sent(*ids, **more):
        return {"results": [{"id": id, "game": "chickens", "won": True, **more} for id in ids]}

    report = sent("offline/1", "offline/1", f"{dealt.id}/1", f"{later.id}/1", guesses=[3, 4])
    assert [ann.own("/results", report)["counted"] for _ in "12"] == [2, 0]
    changed = ann.own(f"/results?since={serial}")["results"]
    assert {each["id"]: each["guesses"] for each in changed if each["reported"]} == {
        "offline/1": [3, 4],
        f"{later.id}/1": [3, 4],
    }
    finish(later, 1)
    assert ann.record() == (3, 2, 2)
    monkeypatch.setattr(journal, "MOST_FACTS", ann.own()["serial"] + 1)
    assert [ann.status(ann.route("/results"), sent(*ids)) for ids in ("ab", "a", "a")] == [
        409,
        200,
        200,
    ]
    for bad in (sent("a\0"), sent("b", game="poker")):
        assert ann.status(ann.route("/results"), bad) == 422


def test_players_and_devices_are_limited(start, tmp_path):
    api = start(str(tmp_path / "t.db"), limit_scale=0.05)
    ann, *_ = people(api, *"ABCDEFGHIJ")
    assert api.refusal("/players", {"name": "Di"})[0] == 429
    phones = [ann]
    for _ in range(MOST_DEVICES):
        api.wait(1)
        phones.append(phones[-1].on_another_device())
    assert [phone.status(ann.route()) for phone in phones[:2]] == [401, 200]


@pytest.mark.parametrize("public", ["", "https://localhost/cows"])
def test_a_cookie_brings_players_back_and_opens_nothing_else(start, tmp_path, public):
    api = start(str(tmp_path / "t.db"), public_url=public or None)
    base = public or "http://localhost"
    made = [api.client.post(f"{base}/api/players", json={"name": name}) for name in ("Ann", "Bo")]
    cookie, (ann, bo) = made[0].headers["set-cookie"], (arrived(api, m.json()) for m in made)
    assert all(part in cookie for part in ("HttpOnly", "SameSite=strict", "Max-Age=34560000"))
    assert ("Secure" in cookie) == bool(public)

    def kept(**options):
        return api.client.post(f"{base}/api/device/players", json={}, **options)

    assert {each["token"] for each in kept().json()["players"]} == {ann.token, bo.token}
    assert kept(headers={"Origin": "https://other.test"}).status_code == 403
    assert api.call(ann.route(), Cookie=cookie.partition(";")[0]).status_code == 401
    bo.delete(bo.route())
    assert [each["name"] for each in kept().json()["players"]] == ["Ann"]
    assert len(api.client.cookies) == 1


def test_no_secret_is_stored_and_deleting_a_player_leaves_nothing_of_them(start, database):
    api, key = start(database), new_key()
    ann, (bo,) = arrived(api, api.api("/players", {"name": "Annabel"}, key=key)), people(api, "Bo")
    group, unfinished = group_of(ann, bo), table_of(api, ann, bo)
    match(api, ann, bo)
    ann.api("/daily", {})
    secrets = [
        ann.token,
        key,
        ann.own("/links", {})["secret"],
        ann.api(f"{group}/invite")["invite"],
    ]
    secrets += [phrase := ann.own("/phrases", {})["phrase"], phrase.replace(" ", "")]

    def stored(*skipped):
        tables = [table for table in schema.metadata.sorted_tables if table not in skipped]
        with api.services.database.engine.connect() as db:
            return str([db.execute(sa.select(table)).all() for table in tables])

    data = ann.own("/data")
    assert [len(data[part]) for part in ("group_games", "tables")] == [1, 2]
    kinds = {fact["type"]: fact for fact in data["facts"]}
    assert (sorted(kinds), kinds["daily"]["hidden"]) == (["daily", "name", "result"], None)
    assert not any(secret in stored() + str(data) for secret in secrets)
    assert ann.delete(ann.route()) == 204
    assert (ann.status(ann.route()), api.refusal("/device/phrase", {"phrase": phrase})[0]) == (
        401,
        401,
    )
    del unfinished.tokens[0]
    finish(unfinished, 1)
    assert bo.record()[0] == 2
    assert (ann.id in stored(schema.entries), "Annabel" in stored()) == (False, False)
    assert (bo.api(group)["owner"], len(bo.api(f"{group}/games")["games"])) == (bo.id, 1)
    bo.delete(bo.route())
    assert group.rpartition("/")[2] not in stored()


def test_only_players_who_stay_away_expire(start, database):
    with running(database) as api:
        ann, bo, cy = people(api, "Ann", "Bo", "Cy")
        group, _ = group_of(bo, ann), match(api, ann, bo)
        diary = ann.api("/daily", {})["player"]
        slow = table_of(api, cy, "Di")
    with running(database, now=NOON + 20 * DAY) as api:
        ann.server = slow.server = api
        game = ann.api(f"{group}/games")["games"][0]["id"]
        slow.play("set SSSS")
    ann.server = bo.server = cy.server = api = start(database, now=NOON + 31 * DAY, expire_days=30)
    api.wait(0)
    assert [who.status(who.route()) for who in (ann, bo, cy)] == [200, 401, 200]
    assert (ann.record(), ann.api(group)["standings"]["chickens"][0]["won"]) == ((1, 1, 1), 1)
    assert diary in ann.api("/daily/puzzles", {"day": "2027-01-15"}).values()
    assert ann.status(f"{group}/games/{game}/replays", {}) == 404
