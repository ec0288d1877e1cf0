"""Web Push, against a stand-in service that decrypts each message and checks its signature."""

import json
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from cowcards._hosts.server.web_push import delivery
from cowcards._hosts.server.web_push.endpoints import service_of
from cowcards._hosts.server.web_push.notifier import GRACE_SECONDS
from cowcards._runtime.games import cowbell
from cowcards._storage import upkeep
from cowcards._text import languages
from tests.push_client import client_of
from tests.push_service import push_service
from tests.server.people import finish, group_of, people, sit, table_of
from tests.server.sites import NOON, finish_game, heard, running
from tests.serving import Table

HOUR, DAY = 3600, 86_400
TURN = ["Your turn, Bo"]


@pytest.fixture
def service(monkeypatch, no_push_service):
    with push_service() as service:
        monkeypatch.setattr(delivery, "new_client", lambda: client_of(service.server_port))
        yield service


@pytest.fixture
def subscribe(service):
    def subscribe(person, host="fcm.googleapis.com", **more):
        phone = service.subscriber(person.own("/notifications")["key"], host)
        person.own("/notifications", phone.subscription | more)
        return phone

    return subscribe


def deliver(*servers, seconds=GRACE_SECONDS):
    for api in servers:
        api.wait(seconds)
        api.client.portal.call(api.services.notifier.background.settle)


def bos_turn(api, ann, bo, **options):
    table = table_of(api, ann, bo, **{"clock": DAY} | options)
    table.play("set SHDC")
    return table


def subscriptions_of(person):
    return person.own("/data")["notifications"]


@contextmanager
def watching(api, table, seat, **hello):
    with api.socket(table, seat, protocol=2, **hello) as socket:
        socket.receive_json()
        yield socket


def test_a_turn_is_told_once_to_each_device_that_asked_and_holds_no_card(
    start, database, subscribe, service
):
    api = start(database, public_url="https://cows.example.org/play")
    ann, bo = people(api, "Ann", "Bo")
    phone, tablet = subscribe(bo), subscribe(bo.on_another_device(), "web.push.apple.com")
    table = bos_turn(api, ann, bo)
    deliver(api)
    data, headers, claims = phone.next()
    body = "You are playing Cows & Chickens with Ann. You have 24 hours."
    assert data == {"title": "Your turn, Bo", "body": body, "language": "en", "table": table.id}
    assert headers["Urgency"] == "high"
    assert (headers["TTL"], claims["sub"]) == (str(DAY - 3), "https://cows.example.org")
    assert NOON + HOUR < claims["exp"] <= NOON + DAY
    assert table.id not in str(headers)
    assert tablet.titles() == TURN

    table.play("guess SSSS")  # still his turn
    deliver(api, seconds=HOUR)
    table.state(1)  # loads it again
    deliver(api)
    assert len(service.paths) == 2


def test_only_someone_who_is_not_looking_is_told(api, subscribe):
    ann, bo = people(api, "Ann", "Bo")
    phone = subscribe(bo)
    seen, unseen = table_of(api, ann, bo), table_of(api, ann, bo)
    with watching(api, seen, 1):
        seen.play("set SHDC")
        deliver(api)
    deliver(api)
    assert phone.titles() == []

    with watching(api, unseen, 1) as his, watching(api, unseen, 0) as hers:
        his.send_json({"token": unseen.tokens[1], "hidden": True})
        heard(his, lambda message: message["type"] == "state")
        unseen.play("set SHDC")
        assert hers.receive_json()["type"] == "change"  # she isn't told that he looked away
        deliver(api)
    assert phone.titles() == TURN

    bos_turn(api, ann, bo).play("guess SHDC", "set SSSS")  # he moved before it went
    table_of(api, bo, "easy", clock=DAY)
    deliver(api)
    assert phone.titles() == []


def test_two_processes_share_a_key_and_tell_once(start, postgres, subscribe):
    url = postgres.new_database()
    first, second = start(url), start(url)
    ann, bo = people(first, "Ann", "Bo")
    phone = subscribe(bo)
    for hidden, told in ((True, TURN), (False, [])):
        table = table_of(second, ann, bo, clock=DAY)
        with watching(second, table, 0) as hers, watching(first, table, 1, hidden=hidden) as his:
            heard(hers, lambda message: '"present": false' not in json.dumps(message))
            table.play("set SHDC")
            heard(his, lambda message: message["legal"])
            deliver(first, second)
        assert phone.titles() == told


def test_a_full_lobby_and_the_next_game_wait_for_you_too(api, subscribe, monkeypatch):
    one_deal = SimpleNamespace(token_hex=lambda _: "2", randbelow=lambda _: 0)
    monkeypatch.setattr(cowbell, "secrets", one_deal)
    ann, bo = people(api, "Ann", "Bo")
    phone = subscribe(ann)
    table_of(api, ann, bo, wait_for_host=True)
    deliver(api)
    assert phone.titles() == ["Everyone is here, Ann"]
    series = table_of(api, ann, bo, game="cowbell", games=2, clock=DAY)
    finish_game(series)
    deliver(api)
    assert phone.titles() == ["Ready for the next game, Ann?"]
    finish(table_of(api, ann, bo))
    deliver(api)
    assert phone.titles() == []


def test_someone_who_misses_two_turns_is_left_alone_until_they_move(api, subscribe):
    ann, bo = people(api, "Ann", "Bo")
    phone = subscribe(bo)
    table = bos_turn(api, ann, bo, clock=HOUR, rules={"target": 20})

    def pass_turns(count):
        for _ in range(count):
            deliver(api)
            deliver(api, seconds=HOUR)
        return phone.titles()

    assert pass_turns(1) == TURN
    pass_turns(3)
    assert pass_turns(4) == []
    while (view := table.state()["view"])["turn"] != 1:
        pass_turns(1)
    table.play("set SSSS" if view["phase"] == "set" else "guess SSSS")
    assert pass_turns(4)[:1] == TURN


def test_an_invitation_reaches_each_browser_of_the_unseated_members_once(api, subscribe):
    ann, bo, cy, di, _ = everyone = people(api, "Ann", "Bo", "Cy", "Di", "Ed")
    group = group_of(ann, bo, cy, di)
    phones = [subscribe(each) for each in everyone]
    di.own("/notifications", phones[2].subscription)  # she shares Cy's tablet
    table = table_of(api, ann, "human", "human", game="cowbell", wait_for_host=True)
    sit(table, 1, bo)
    for _ in range(2):
        ann.api(f"{group}/invitations", {"table": table.id})
    deliver(api)
    assert [phone.posts.qsize() for phone in phones] == [0, 0, 1, 0, 0]
    data = phones[2].next()[0]
    assert (data["title"], data["table"]) == ("Ann invites you to COWBELL", table.id)
    assert "Famille Zoë 🐄" in data["body"]


def test_a_message_is_worded_in_its_subscriptions_language(api, subscribe, monkeypatch):
    def read(language, name, read=languages.read):
        text = read("en", name)
        made_up = text.replace("Your turn", "Moo").replace("You have", "Baa")
        return made_up if language == "xx-YY" else text

    monkeypatch.setattr(languages, "available", lambda: ("en", "xx-YY"))
    monkeypatch.setattr(languages, "read", read)
    ann, bo = people(api, "Ann", "Bo")
    known, unknown = subscribe(bo, language="xx"), subscribe(bo.on_another_device(), language="zz")
    bos_turn(api, ann, bo)
    deliver(api)
    data = known.next()[0]
    assert (data["title"], data["body"].endswith("Baa 24 hours.")) == ("Moo, Bo", True)
    assert unknown.titles() == TURN


@pytest.mark.parametrize(
    ("status", "posts", "kept"), [(410, 1, 0), (404, 1, 0), (503, 3, 1), (403, 1, 1), (307, 1, 1)]
)
def test_what_the_service_answers(api, subscribe, service, status, posts, kept):
    ann, bo = people(api, "Ann", "Bo")
    phone = subscribe(bo)
    phone.status = status
    bos_turn(api, ann, bo)
    for _ in range(5):
        deliver(api, seconds=300)
    assert (service.paths, len(subscriptions_of(bo))) == ([phone.path] * posts, kept)


def test_a_refusal_is_logged_with_its_reason_and_without_the_address(api, subscribe, caplog):
    ann, bo = people(api, "Ann", "Bo")
    subscribe(bo).status = 403
    bos_turn(api, ann, bo)
    deliver(api)
    assert "refused a notification with 403: 'No key for /send/...'" in caplog.text


def test_a_retry_is_given_up_once_it_is_not_wanted(api, subscribe):
    ann, bo, cy = people(api, "Ann", "Bo", "Cy")
    phones = subscribe(bo), subscribe(cy)
    phones[0].status = phones[1].status = 429
    table, _ = bos_turn(api, ann, bo), bos_turn(api, ann, cy)
    deliver(api)
    table.play("guess SHDC", "set SSSS")
    assert cy.delete(cy.route("/notifications")) == 204
    deliver(api, seconds=30)
    assert [phone.posts.qsize() for phone in phones] == [1, 1]


def test_a_service_that_hangs_holds_up_no_move_and_no_other_service(api, subscribe, monkeypatch):
    monkeypatch.setattr(delivery, "AT_ONCE", 1)
    ann, bo = people(api, "Ann", "Bo")
    stuck, other = subscribe(bo), subscribe(ann, "updates.push.services.mozilla.com")
    stuck.answering.clear()
    table = bos_turn(api, ann, bo)
    api.wait(GRACE_SECONDS)
    stuck.next()
    table.play("guess SHDC", "set SSSS")
    api.wait(GRACE_SECONDS)
    assert other.next()[0]["title"] == "Your turn, Ann"
    stuck.answering.set()


def test_a_flood_of_turns_is_cut_off(api, subscribe):
    ann, bo = people(api, "Ann", "Bo")
    phone, table = subscribe(bo), bos_turn(api, ann, bo)
    for _ in range(25):
        table.command(0, "pause")
        table.command(0, "resume")
        deliver(api)
    assert phone.posts.qsize() == 22  # 20 at once, and 2 a minute


def test_only_the_browsers_own_services_are_sent_to(api, subscribe):
    known = [
        "https://fcm.googleapis.com/fcm/send/a:B-c_d",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAA==",
        "https://web.push.apple.com/QGu",
        "https://wns2-par02p.notify.windows.com/w/?token=BQ%2b%3d",
    ]
    assert all(map(service_of, known))
    (bo,) = people(api, "Bo")
    good = subscribe(bo).subscription
    others = [
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example.org/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://example.org/fcm.googleapis.com/a",
        "https://example.org\\.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://fcm.googleapis.com/a\n",
        "",
    ]
    faults = [({"endpoint": each}, "push service") for each in others]
    faults += [({name: text}, "keys") for name in ("p256dh", "auth") for text in ("", "é", "AAAA")]
    for fault, cause in [*faults, ({"language": "../en"}, "language")]:
        status, detail = api.refusal(bo.route("/notifications"), good | fault, bo.token)
        assert (status, cause in detail) == (422, True), fault
    (ann,) = people(api, "Ann")
    assert ann.status(bo.route("/notifications"), good) == 403


def test_a_subscription_goes_with_its_device_or_its_player(start, database, subscribe, service):
    api = start(database, expire_days=2)
    ann, bo, cy = people(api, "Ann", "Bo", "Cy")
    lost, unused = bo.on_another_device(), bo.on_another_device()
    phones = [subscribe(each) for each in (bo, lost, unused, cy)]
    kept = subscriptions_of(bo)
    assert [(each["service"], each["language"]) for each in kept] == [(phones[0].host, "en")] * 3
    assert not any(secret in json.dumps(kept) for secret in phones[0].subscription.values())

    assert bo.delete(bo.route(f"/devices/{lost.device()}")) == 204
    bos_turn(api, ann, cy)
    assert cy.delete(cy.route()) == 204
    for _ in range(3):
        deliver(api, seconds=DAY)
        ann.own(), bo.own()
    bos_turn(api, ann, bo)
    deliver(api)
    assert service.paths == [phones[0].path]


def test_the_key_outlives_a_restart_a_backup_and_a_copy(tmp_path, postgres, subscribe):
    url, copied = f"sqlite:///{tmp_path}/tables.db", postgres.new_database()
    with running(url) as api:
        ann, bo = people(api, "Ann", "Bo")
        phone = subscribe(bo)
        bos_turn(api, ann, bo)
    assert phone.titles() == TURN  # it was about to go when the server stopped
    upkeep.back_up(url, tmp_path / "backup.db")
    upkeep.copy(url, copied)
    for each in (url, str(tmp_path / "backup.db"), copied):
        with running(each) as api:
            bos_turn(api, ann, bo)
            deliver(api)
        assert phone.titles() == TURN


def test_a_stored_key_and_subscription_still_reach_their_browser(start, tmp_path, service):
    sample = Path(__file__).parents[1] / "fixtures/notifications"
    with closing(sqlite3.connect(tmp_path / "sample.db")) as db:
        db.executescript((sample / "tables.sql").read_text(encoding="utf-8"))
    browser = json.loads((sample / "browser.json").read_text(encoding="utf-8"))
    table = Table(start(str(tmp_path / "sample.db"), now=NOON + HOUR), browser.pop("table"))
    table.tokens[0], phone = browser.pop("seat_token"), service.subscriber(**browser)
    table.play("set SHDC")
    deliver(table.server)
    assert phone.titles() == TURN
