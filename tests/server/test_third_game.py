"""The shared layers never ask which game they hold: one that they have never seen just plays."""

from dataclasses import dataclass

import pytest

from cowcards._errors import IllegalMoveError
from cowcards._runtime.games import GAMES
from cowcards._runtime.games.interface import Advice
from cowcards._text import message
from tests.runtime.mirror import Mirror
from tests.server.sites import running


@dataclass
class BaleView:
    seat: int | None
    turn: int
    winner: int | None
    bales: int
    history: list

    @property
    def legal(self):
        mine = self.seat == self.turn and self.winner is None
        return [f"take {count}" for count in (1, 2) if mine and count <= self.bales]

    def to_dict(self, since=0):
        return vars(self) | {"legal": self.legal, "history": self.history[since:]}


class RunningBales:
    """Take one or two bales. Whoever takes the last one wins."""

    repeatable_move = None
    revealed = False
    pause = "long"

    def __init__(self, bales, turn, players):
        self.bales, self.turn, self.players, self.history = bales, turn, players, []

    turn_key = history_length = property(lambda self: len(self.history))
    winner = property(lambda self: None if self.bales else self.turn)

    def move(self, text, chance):
        if text not in self.view(self.turn).legal:
            raise IllegalMoveError("Take one bale or two.")
        self.history.append({"seat": self.turn, "took": int(text[-1])})
        self.bales -= int(text[-1])
        self.turn = (self.turn + bool(self.bales)) % self.players
        return text, {}

    def view(self, seat):
        return BaleView(seat, self.turn, self.winner, self.bales, list(self.history))

    def seals(self):
        return []

    def scores(self):
        return [int(seat == self.winner) for seat in range(self.players)]

    def standing(self, scores, games):
        totals = [sum(game[seat] for game in scores) for seat in range(self.players)]
        return totals, [totals.index(max(totals))] if len(scores) == games else []


class Bales:
    name, title, players, levels, plays_series = "bales", "Bales", range(2, 4), ("easy",), True

    def rules(self, choices):
        return {}

    def usual_first(self, players, people, *, in_lobby):
        return 0

    def deal(self, players, rules, first, *_):
        return {"bales": 5, "turn": first}

    def begin(self, setup, players, rules):
        return RunningBales(players=players, **setup)

    def legal(self, view):
        return view.legal

    def fields(self, view):
        return {name: value for name, value in vars(view).items() if name != "history"}

    def events(self, events):
        return list(events)

    def story(self, events, names, seat):
        return [message("list-and", first=names[e["seat"]], last=e["took"]) for e in events]

    def choose(self, level, view, effort):
        return view.legal[0]

    def hint(self, view, levels, effort):
        return Advice(view.legal[-1], "More is quicker.")


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, "bales", Bales())


def test_a_series_with_a_bot_a_clock_a_hint_a_socket_and_a_restart(tmp_path):
    with running(str(tmp_path / "t.db")) as api:
        table = api.table("bales", "Ann", "easy", games=2, clock=30, pace="instant")
        move = {"version": table.state()["version"], "move": "take 3"}
        refusal = api.refusal(table.route("/moves"), move, table.tokens[0])
        assert refusal == (422, "Take one bale or two.")
        assert api.api(table.route("/hints"), {}, table.tokens[0])["move"] == "take 2"
        table.play("take 2")
        api.wait(0)
        assert table.state()["log"] == ["Ann and 2", "Daisy and 1"]
    with running(str(tmp_path / "t.db")) as api, api.socket(table, 0, protocol=2) as socket:
        table.server, mirror = api, Mirror()
        table.play("take 2")
        assert table.command(0, "ready")["game_number"] == 2
        while table.state()["status"] == "playing":
            api.wait(30)
        while not mirror.table or mirror.table["status"] != "finished":
            mirror.receive(socket.receive_json())
        mirror.assert_shows(table.state(0))
        assert table.state()["standings"]["totals"] == [1, 1]
