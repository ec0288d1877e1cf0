"""Each caller is answered in their own language, whoever asked first and on whichever thread."""

import pytest

from cowcards._text import languages, message
from tests.server.sites import finish_game, heard

OURS = ["en", "es", "fr", "de", "pt-BR"]


def reading(language):
    return {"Accept-Language": language}


def in_each(ask):
    """The answers in English, French and German, which must differ and be the same next time."""
    answers = {language: ask(reading(language)) for language in ("fr", "en", "de")}
    assert len(set(map(str, answers.values()))) == 3, answers
    assert ask(reading("fr")) == answers["fr"]
    assert ask({}) == answers["en"]
    return answers


@pytest.mark.parametrize(
    ("header", "language"),
    [
        *zip(OURS, OURS, strict=True),
        ("fr-CA,fr;q=0.9,en;q=0.8", "fr"),
        ("en;q=0.5, DE", "de"),
        ("ja, pt-PT;q=0.3", "pt-BR"),
        ("fr;q=0, es;q=0.1", "es"),
        ("ja", "en"),
        ("*", "en"),
        (";;q=,fr;q=many", "en"),
    ],
)
def test_an_error_is_in_the_best_language_that_was_asked_for(api, header, language):
    said = {each: message("server-http-404").in_language(each) for each in OURS}
    assert len(set(said.values())) == len(OURS)
    assert api.refusal("/nothing", **reading(header)) == (404, said[language])
    assert languages.current() == "en"


@pytest.mark.parametrize(
    ("game", "move"), [("cowbell", "done"), ("chickens", "guess SSSS"), ("chickens", "moo")]
)
def test_the_rules_refuse_a_move_in_the_movers_language(api, game, move):
    table = api.table(game, "Ann", "Bo")
    state = table.state()
    body, token = {"version": state["version"], "move": move}, table.tokens[state["view"]["turn"]]
    in_each(lambda headers: api.refusal(table.route("/moves"), body, token, **headers))


def test_a_faulty_request_or_record_is_explained_in_the_senders_language(api):
    in_each(lambda headers: api.refusal("/tables", {"game": 3}, **headers))
    in_each(lambda headers: api.refusal("/replays", {"format": "moo"}, **headers))


@pytest.mark.parametrize("game", ["cowbell", "chickens"])
def test_a_hint_is_in_the_askers_language(api, game):
    table = api.table(game, "Ann", "Bo", hints=True)
    api.services.search_pool.headroom = 0.05  # under load, the coach thinks less
    token = table.tokens[table.state()["view"]["turn"]]
    for language, other in (("fr", "en"), ("en", "fr")):
        reason = api.call(table.route("/hints"), {}, token, **reading(language)).json()["reason"]
        assert shared_words(reason, language) > shared_words(reason, other), reason


def shared_words(text, language):
    """The coach's choice may vary, so its language is told by which catalog has its words."""
    files = ("advice", "card", "coach", "guessing", "reason")
    catalog = " ".join(languages.read(language, f"{name}.ftl") for name in files)
    return len(set(text.split()) & set(catalog.split()))


def test_a_kept_replay_and_its_review_are_in_each_readers_language(api):
    table = api.table("chickens", "Ann", "Bo")
    table.play("set SHDC", "guess SSHH", "guess SSHH", "guess SHDC")
    finish_game(table)
    route = f"/replays/{api.api(table.route('/replays'), {})['id']}"

    def review(headers):
        while not (answer := api.call(f"{route}/review", **headers).json())["review"]:
            pass
        return answer

    in_each(lambda headers: api.call(route, **headers).json()["log"])
    in_each(lambda headers: api.call(route, **headers).json()["check"])
    in_each(review)


def test_sockets_at_one_table_each_read_their_own_language(api):
    table = api.table("chickens", "Ann", "Bo")
    url = f"ws://localhost/api{table.route('/live')}"
    with (
        api.socket(table, language="fr") as french,
        api.socket(table) as english,
        api.client.websocket_connect(url, headers=reading("de")) as german,
    ):
        german.send_json({})
        sockets = {"fr": french, "en": english, "de": german}
        for socket in sockets.values():
            socket.receive_json()
        table.play("set SHDC")
        logs = in_each(lambda headers: api.call(table.route(), **headers).json()["log"])
        for language, socket in sockets.items():
            push = heard(socket, lambda push: push["version"] == table.state()["version"])
            assert push["log"][-1] == logs[language][-1]


def test_a_lobby_is_not_pushed_in_the_language_of_whoever_changed_it(api):
    table = api.table("cowbell", "Ann", "human", "human")
    with (
        api.socket(table, protocol=2, language="fr") as french,
        api.socket(table, protocol=2, language="de") as german,
    ):
        french.receive_json(), german.receive_json()
        api.call(table.route("/seats"), {"name": "Bo"}, **reading("es"))
        for language, socket in {"fr": french, "de": german}.items():
            push = heard(socket, lambda push: push["version"] == table.state()["version"])
            open_seat = message("notice-open-seat", number=3).in_language(language)
            assert [seat["name"] for seat in push["table"]["seats"]] == ["Ann", "Bo", open_seat]


def test_a_socket_is_refused_in_its_own_language(api):
    table = api.table("chickens", "Ann", "Bo")
    move = {"version": table.state()["version"], "move": "guess SSSS"}
    with api.socket(table, 0, protocol=2, language="es") as socket:
        socket.send_json({"type": "move", **move})
        refused = heard(socket, lambda push: push["type"] == "refused")
    over_http = in_each(
        lambda headers: api.refusal(table.route("/moves"), move, table.tokens[0], **headers)
    )
    spanish = api.refusal(table.route("/moves"), move, table.tokens[0], **reading("es"))
    assert (refused["status"], refused["detail"]) == spanish != over_http["en"]
