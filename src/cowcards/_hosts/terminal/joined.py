"""The connection to a table on a server."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from typing import Any, cast

from cowcards._hosts.terminal.links import parse_link
from cowcards._hosts.terminal.loop import PlayLoop
from cowcards._hosts.terminal.prompter import OutdatedError, Prompter, QuitError
from cowcards._hosts.terminal.remote import Feed, RefusedError, request
from cowcards._hosts.terminal.rules import house_rules
from cowcards._hosts.terminal.screen import Command, Commands, Json, seat_named
from cowcards._hosts.terminal.screens import SCREENS
from cowcards._hosts.terminal.seating import TableAccess, find_table, take_seat
from cowcards._hosts.terminal.terminal import Terminal
from cowcards._runtime.games.interface import Advice
from cowcards._runtime.wire.answers import TableState
from cowcards._text import say

_POLL_SECONDS = 0.1
_RETRY_FOR_SECONDS = 60


def play(text: str, name: str | None, notes: Mapping[str, str], *, watch: bool) -> int:
    """Plays at the table whose link is in `text`, and gives the exit status."""
    terminal, access = Terminal(), None
    try:
        table = find_table(link := parse_link(text))
        access = table if watch else take_seat(terminal, table, name, link.seat_pass)
        prompter = Prompter(terminal, SCREENS[access.game](notes), say("terminal-help-step-away"))
        connection = RemoteConnection(prompter, access)
        with closing(connection.feed):
            PlayLoop(connection).run()
    except RefusedError as refusal:
        terminal.refuse(refusal)
        return 1
    except (QuitError, EOFError, KeyboardInterrupt):
        if access and access.token:
            terminal.say(say("terminal-to-return"))
            terminal.say_command(f"join {access.link}")
    return 0


def _position(state: TableState) -> tuple[object, ...]:
    """Returns the parts of the state that must not change while a question is open."""
    view = state["view"]
    return (
        state["status"],
        bool(state.get("ended")),
        view and (view["history_length"], view["turn"]),
    )


class RemoteConnection:
    review: Command | None = None
    takes_commands = True

    def __init__(self, prompter: Prompter, access: TableAccess) -> None:
        self.prompter, self.terminal, self.access = prompter, prompter.terminal, access
        self.state = cast(TableState, {})  # the feed's first message fills it
        self._view: Any = None
        self._awaited = 1  # the version that our last request led to
        self._offline = False
        self._calling_off: list[int] = []
        self._warned_of: str | None = None
        if access.token:
            prompter.commands = self._table_commands() | prompter.commands
        self.feed = Feed(access.api, access.token, self._interrupt)

    @property
    def seats(self) -> Sequence[int]:
        seat = self.state["you"]["seat"]
        return [] if seat is None else [seat]

    def view(self, seat: int | None) -> Any:
        return self._view

    def advance(self) -> bool:
        while True:
            push, known = self.feed.next(_POLL_SECONDS), self.state.get("version", 0)
            if not push and known >= self._awaited:
                return False
            match push:
                case {"type": "state" | "update", "version": new} if new >= known:
                    self._merge(push)
                    return True
                case {"type": "reaction", "seat": seat, "reaction": word} if seat not in self.seats:
                    name = self.prompter.names[seat]
                    words = say(f"table-reaction-{word}")
                    self.terminal.say(say("terminal-reaction", name=name, reaction=words))
                case {"type": "error", "status": status} if status < 500 and status != 429:
                    raise RefusedError(push["detail"], status)

    def move(self, seat: int, move: str) -> None:
        self._send("moves", version=self.state["version"], move=move, until_playable=True)

    def ready(self, seat: int, rules: Json) -> None:
        self._send("commands", type="ready", rules=rules)

    def hint(self, seat: int) -> Advice | None:
        hint = self._send("hints")
        return Advice(*(hint[field] for field in Advice._fields)) if hint else None

    def move_commands(self, view: Any) -> Commands:
        return {}

    def _merge(self, push: Json) -> None:
        """A push leaves out the history and the results that were sent before."""
        old, self.state = self.state, cast(TableState, {**self.state, **push})
        if view := push["view"]:
            kept = old["view"]["history"] if old and old["view"] else []
            view["history"] = kept[: push["history_from"]] + view["history"]
            self._view = self.prompter.screen.view_from(view)
        if not old:
            self._welcome()
        elif "standings" in push and push["standings"]["match"] == old["standings"]["match"]:
            results = old["standings"]["results"] + push["standings"]["results"]
            push["standings"]["results"] = list({each["number"]: each for each in results}.values())

    def _welcome(self) -> None:
        state, screen = self.state, self.prompter.screen
        self.terminal.say(say("terminal-joined", game=screen.title, link=self.access.link), "bold")
        rules = state["settings"]["rules"]
        for sentence in house_rules(screen.game, rules) + screen.unusual_rules(rules):
            self.terminal.say(sentence)
        if state["ended"] or not self.takes_commands:
            return
        self.terminal.say(say("terminal-joined-commands"), "dim")
        if state["stakes"]["rated"] and self.seats:
            self.terminal.say(say("table-rated"), "dim")
            if state["settings"]["clock"] is None:
                self.terminal.say(say("clock-rated-week"), "dim")
        if any(state["seats"][seat]["stand_in"] for seat in self.seats):
            self._send("commands", type="take_back")

    def _interrupt(self, push: Json) -> None:
        """Runs on the feed's thread, to say what can't wait until a question is answered."""
        prompter, offline = self.prompter, push["type"] == "offline"
        moved_on = (
            prompter.asking
            and "view" in push
            and _position(cast(TableState, push)) != _position(self.state)
        )
        lead = "\n" if prompter.asking else ""
        if moved_on and not prompter.outdated.is_set():
            prompter.outdated.set()
            self.terminal.show(lead + say("terminal-moved-on"))
        elif offline != self._offline:
            self.terminal.show(lead + say("terminal-offline" if offline else "terminal-online"))
        self._offline = offline
        if "stakes" in push:
            asking, seat = push["stakes"]["calling_off"], push["you"]["seat"]
            if (
                asking
                and not self._calling_off
                and seat in set(push["stakes"]["bound"]) - {*asking}
            ):
                name = push["seats"][asking[0]]["name"]
                self.terminal.show(lead + say("terminal-call-off", name=name))
            self._calling_off = asking

    def _send(self, route: str, **body: object) -> Any:
        url, self._warned_of = f"{self.access.api}/{route}", None
        try:
            reply = request(url, body, self.access.token, _RETRY_FOR_SECONDS)
        except RefusedError as refusal:
            self._refused(refusal)
            return None
        if reply and "status" in reply:
            self._awaited = reply["version"]
        return reply

    def _refused(self, refusal: RefusedError) -> None:
        self.terminal.refuse(refusal)

    def _table_commands(self) -> dict[str, Command]:
        actions = {
            "moo": lambda _: self._send("reactions", reaction="moo"),
            "standin": self._stand_in,
            "resume": self._resume,
            "start": lambda _: self._send("commands", type="start", fill="medium"),
            "pause": lambda _: self._send("commands", type="pause"),
            "allow": lambda _: self._answer_claim(allow=True),
            "deny": lambda _: self._answer_claim(allow=False),
            "leave": self._leave,
            "calloff": lambda _: self._send("commands", type="call_off"),
            "playon": lambda _: self._send("commands", type="call_off", agree=False),
        }
        takes = {"standin": say("terminal-argument-name")}
        return {
            word: Command(say(f"terminal-table-help-{word}"), action, takes.get(word, ""))
            for word, action in actions.items()
        } | {"undo": Command(say("terminal-help-undo"), self._undo)}

    def _undo(self, _: str) -> None:
        # The player knows that the table is about to change, so the feed need not say so.
        self.prompter.outdated.set()
        self._send("commands", type="undo", version=self.state["version"])
        raise OutdatedError

    def _stand_in(self, name: str) -> None:
        turn = self._view.turn if self._view else self.state["you"]["seat"]
        seat = seat_named(name, self.prompter.names) if name else turn
        self._send("commands", type="stand_in", seat=seat)

    def _resume(self, _: str) -> None:
        self._send("commands", type="resume" if self.state["paused"] else "take_back")

    def _answer_claim(self, *, allow: bool) -> None:
        if not self.state["claims"]:
            raise ValueError(say("terminal-no-claim"))
        claim = self.state["claims"][0]
        owner = self.state["seats"][claim["seat"]]
        rivals = set(self._bound) - {*self.seats, *claim["answerers"]}
        if allow and owner["present"] and claim["seat"] in rivals:
            self._warn_once(say("table-free-resigns", name=owner["name"]))
        self._send("commands", type="answer_claim", claim=claim["id"], allow=allow)

    @property
    def _bound(self) -> list[int]:
        return list(self.state["stakes"]["bound"])

    def _warn_once(self, caution: str) -> None:
        """Refuses a command that would resign,
        unless the player is repeating it after this warning."""
        if self._warned_of != caution:
            self._warned_of = caution
            raise ValueError(say("terminal-confirm-resigning", caution=caution))

    def _leave(self, _: str) -> None:
        if any(seat in self._bound for seat in self.seats):
            self._warn_once(say("table-leave-resigns"))
        if self._send("commands", type="leave"):
            raise QuitError
