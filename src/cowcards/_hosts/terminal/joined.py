"""Play at a server's table, with the same drawing and prompts as a local game."""

import contextlib
from typing import Any, Generic

from cowcards._hosts.terminal.cowbell_screen import scoreboard
from cowcards._hosts.terminal.desk import Command, Desk, OutdatedError, QuitError, one_of
from cowcards._hosts.terminal.remote import Feed, RefusedError, request
from cowcards._hosts.terminal.rules import house_rules
from cowcards._hosts.terminal.screen import Json, Screen, V, seat_named
from cowcards._hosts.terminal.seating import Place
from cowcards._hosts.terminal.terminal import Terminal
from cowcards._text import say
from cowcards._words import listed

_POLL_SECONDS = 0.1
_PATIENCE = 60
_RECAP_EVENTS = 6


def _moment(state: Json) -> tuple[object, ...]:
    """What must stay the same for an open question to stand."""
    view = state["view"] or {}
    return state["status"], state.get("ended"), view.get("history_length"), view.get("turn")


def _restore_results(standings: Json, earlier: Json) -> None:
    """The server leaves out the results that it has sent before."""
    if standings["match"] == earlier["match"]:
        results = earlier["results"] + standings["results"]
        standings["results"] = list({result["number"]: result for result in results}.values())


class JoinedTable(Generic[V]):
    def __init__(self, terminal: Terminal, screen: Screen[V], place: Place) -> None:
        self.terminal = terminal
        self.place = place
        self.desk: Desk[V] = Desk(terminal, screen, "step away; your seat is kept")
        self.state: Json = {}
        self._awaited = 0  # the version that our last request led to
        self._asking: tuple[object, ...] | None = None
        self._offline = False
        self._last_said = ""
        self._scored: object = None
        if place.token:
            self.desk.commands = self._table_commands() | self.desk.commands

    def run(self) -> None:
        """Follow the table until it ends. `QuitError` means that the player stepped away."""
        feed = Feed(self.place.api, self.place.token, self._overhear)
        with contextlib.closing(feed):
            while True:
                if message := feed.next(_POLL_SECONDS):
                    self._take_in(message)
                elif self.state and self.state["version"] >= self._awaited:
                    if self.state["ended"]:
                        self.terminal.say(say("terminal-table-ended"))
                        return
                    if self._finished and self._seat is None:
                        return
                    self._act()

    @property
    def _seat(self) -> int | None:
        seat: int | None = self.state["you"]["seat"]
        return seat

    @property
    def _finished(self) -> bool:
        return bool(self.state["status"] == "finished")

    def _view(self) -> V:
        return self.desk.screen.view_from(self.state["view"])

    def _overhear(self, message: Json) -> None:
        """Says what can't wait, as the main thread may be waiting for a reply."""
        offline = message["type"] == "offline"
        moved_on = "view" in message and self._asking not in (None, _moment(message))
        lead = "" if self._asking is None else "\n"
        if moved_on and not self.desk.outdated.is_set():
            self.desk.outdated.set()
            self.terminal.show(f"{lead}The table has moved on. Press Enter to catch up.")
        elif offline != self._offline:
            self.terminal.show(lead + ("Connection lost. Reconnecting…" if offline else "Back."))
        self._offline = offline

    def _take_in(self, message: Json) -> None:
        match message["type"]:
            case "state" | "update" if message["version"] >= self.state.get("version", 0):
                old, self.state = self.state, self.state | message
                if view := message["view"]:
                    kept = old["view"]["history"] if old.get("view") else []
                    view["history"] = kept[: message["history_from"]] + view["history"]
                if old and "standings" in message:
                    _restore_results(message["standings"], old["standings"])
                self._report(old)
            case "reaction" if message["seat"] != self._seat:
                self.terminal.say(f"{self.desk.names[message['seat']]}: {message['reaction']}!")
            case "error" if message["status"] < 500 and message["status"] != 429:
                raise RefusedError(message["detail"], message["status"])

    def _report(self, old: Json) -> None:
        state, desk = self.state, self.desk
        desk.names = [
            "You" if number == self._seat else seat["name"] or "(open)"
            for number, seat in enumerate(state["seats"])
        ]
        if not old:
            self._welcome()
        for notice in state["notices"] if old else ():
            if notice["version"] > old["version"]:
                self.terminal.say(notice["text"], "bold")
        if not state["view"]:
            return
        view = self._view()
        new_game = not old.get("view") or old["game_number"] != state["game_number"]
        if new_game:
            desk.start_game()
            if not old:
                desk.mark_told(view, untold=_RECAP_EVENTS)
        turn_over = new_game or view.turn != old["view"]["turn"] or view.winner is not None
        if turn_over or not desk.screen.tells_whole_turns:
            desk.tell(view)
        if view.winner is not None and self._scored != state["game_number"]:
            self._scored = state["game_number"]
            self._show_scores()

    def _welcome(self) -> None:
        self.terminal.say(f"{self.desk.screen.title} at {self.place.link}", "bold")
        for sentence in house_rules(self.place.game, self.state["settings"]["rules"]):
            self.terminal.say(f"House rule: {sentence}")
        if self.state["ended"]:
            return
        self.terminal.say("At any time: help, rules, table or quit.", "dim")
        if self._seat is not None and self.state["seats"][self._seat]["stand_in"]:
            self._send("commands", {"type": "take_back"})

    def _show_scores(self) -> None:
        if self.place.game == "cowbell":
            standings = self.state["standings"]
            chips = [result["scores"] for result in standings["results"]]
            self.terminal.show()
            self.terminal.show(scoreboard(self.desk.names, chips, standings["champions"]))
        self.terminal.show()

    def _act(self) -> None:
        """Ask whatever is this player's to decide, or else say what the table is waiting for."""
        self.desk.outdated.clear()
        self._asking = _moment(self.state)
        try:
            decision = self._decide()
        except OutdatedError:
            return
        finally:
            self._asking = None
        if decision:
            self._last_said = ""
            self._send(*decision)

    def _decide(self) -> tuple[str, Json] | None:
        state = self.state
        me = None if self._seat is None else state["seats"][self._seat]
        resting = state["between_games"] or self._finished
        if me and resting and not me["ready"] and not state["paused"]:
            if self._finished:
                self.desk.ask("Type rematch or quit:", one_of("rematch", "again", "yes"))
                return "commands", {"type": "rematch"}
            self.desk.ask("Press Enter for the next game:", str)
            return "commands", {"type": "ready"}
        busy = state["paused"] or state["timed_out"] or state["drawing"]
        if me and state["view"] and state["view"]["legal"] and not busy and not me["stand_in"]:
            hint = {"hint": Command("a good move, and why", self._hint)}
            move = self.desk.ask_move(self._view(), hint, self._clock())
            return "moves", {"version": state["version"], "move": move} | (
                {"until_playable": True} if move == "draw" else {}
            )
        self._asking = None
        self._wait(me)
        return None

    def _clock(self) -> str:
        deadline = self.state["deadline"]
        return f"You have {deadline - self.state['now']:.0f} seconds." if deadline else ""

    def _wait(self, me: Json | None) -> None:
        if (waiting := self._waiting_for(me)) not in ("", self._last_said):
            self.terminal.say(waiting, "dim")
        self._last_said = waiting
        if typed := self.terminal.typed_ahead():
            looks = self.desk.looking_at(self._view()) if self.state["view"] else {}
            if not self.desk.obey(typed, looks):
                self.terminal.refuse("It isn't your turn.")

    def _waiting_for(self, me: Json | None) -> str:
        state, names = self.state, self.desk.names
        if state["status"] == "waiting":
            start = " Type start to begin." if state["you"]["host"] else ""
            return f"At the table: {listed(names, 'and')}. Waiting for play to start.{start}"
        if state["paused"]:
            return "The table is paused."
        if me and me["stand_in"]:
            return "A bot is standing in for you. Type resume to take your seat back."
        if state["claims"] and state["you"]["host"]:
            claim = state["claims"][0]
            return f"{claim['name']} asks for {names[claim['seat']]}'s seat. Type allow or deny."
        if state["view"]["winner"] is not None:
            return "Waiting for the others."
        seat = state["seats"][turn := state["view"]["turn"]]
        if turn == self._seat or seat["kind"] == "bot" or seat["stand_in"]:
            return ""
        away = "" if seat["present"] else ", who is away. Type standin to have a bot play for them"
        return f"Waiting for {names[turn]}{away if me else ''}."

    def _send(self, route: str, body: Json) -> Any:
        try:
            reply = request(f"{self.place.api}/{route}", body, self.place.token, _PATIENCE)
        except RefusedError as refusal:
            self.terminal.refuse(refusal)
            return None
        if reply and "status" in reply:
            self._awaited = reply["version"]
        return reply

    def _hint(self, _: str) -> None:
        if hint := self._send("hints", {}):
            self.desk.show_hint(hint["move"], hint["reason"])

    def _table_commands(self) -> dict[str, Command]:
        def simple(help: str, route: str, **body: object) -> Command:
            return Command(help, lambda _: self._send(route, body))

        return {
            "moo": simple("say so to the table", "reactions", reaction="moo"),
            "standin": Command("have a bot play for someone away", self._stand_in, "NAME"),
            "resume": Command("take your seat back; as host, end a pause", self._resume),
            "start": simple(
                "as host: begin, with bots in open seats", "commands", type="start", fill="medium"
            ),
            "pause": simple("as host: stop play for a while", "commands", type="pause"),
            "allow": Command("as host: return a lost seat", lambda _: self._answer_claim(True)),
            "deny": Command("as host: refuse to", lambda _: self._answer_claim(False)),
            "leave": Command("give up your seat", self._leave),
        }

    def _stand_in(self, name: str) -> None:
        try:
            turn = (self.state["view"] or {}).get("turn", self._seat)
            seat = seat_named(name, self.desk.names) if name else turn
        except ValueError as reason:
            self.terminal.refuse(reason)
        else:
            self._send("commands", {"type": "stand_in", "seat": seat})

    def _resume(self, _: str) -> None:
        self._send("commands", {"type": "resume" if self.state["paused"] else "take_back"})

    def _answer_claim(self, allow: bool) -> None:
        if claims := self.state["claims"]:
            self._send(
                "commands", {"type": "answer_claim", "claim": claims[0]["id"], "allow": allow}
            )
        else:
            self.terminal.refuse("Nobody has asked for a seat.")

    def _leave(self, _: str) -> None:
        if self._send("commands", {"type": "leave"}):
            raise QuitError
