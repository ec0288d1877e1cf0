"""Draws Cows & Chickens, and reads its rows."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from rich.console import Group, RenderableType
from rich.text import Text

from cowcards import chickens
from cowcards._hosts.terminal import chickens_setup
from cowcards._hosts.terminal.pegs import pegs
from cowcards._hosts.terminal.pencil import PencilNotes
from cowcards._hosts.terminal.screen import (
    Command,
    Commands,
    Json,
    RematchOffer,
    Screen,
    heading,
    short,
)
from cowcards._hosts.terminal.suit_names import in_english
from cowcards._hosts.terminal.terminal import Terminal, plain
from cowcards._text import say
from cowcards.chickens.internal import (
    GLYPHS,
    PUBLISHED,
    Look,
    check_fits,
    rules_of,
    spell,
)

if TYPE_CHECKING:
    from cowcards.records import Record

# In a terminal's small type, ♠ and ♣ are hard to tell apart, so each suit has its own colour.
_SUIT_STYLES = {"S": "bold", "H": "bold red", "D": "bold yellow", "C": "bold green"}
_SUIT_STYLES |= {
    "A": "bold orange3",
    "L": "bold cyan",
    "B": "bold magenta",
    "M": "bold bright_blue",
}
# The other suits' symbols are emoji, which are two cells wide and missing from many terminals.
_SIGNS = {suit: GLYPHS[suit] if suit in PUBLISHED.letters else suit for suit in GLYPHS}
_SUIT_OF = {glyph: suit for suit, glyph in GLYPHS.items()}
_COLOUR_STYLES = {
    "S": "bold bright_white on purple",
    "H": "bold black on dark_orange",
    "D": "bold black on bright_yellow",
    "C": "bold black on green",
    "A": "bold bright_white on orange4",
    "L": "bold black on dark_cyan",
    "B": "bold black on hot_pink",
    "M": "bold black on cornsilk1",
}


def _why_play_goes_on(view: chickens.View) -> str | None:
    """Explains why the match goes on although a score has reached the target, with equal rounds."""
    ended = (event for event in reversed(view.history) if isinstance(event, chickens.RoundOver))
    last = next(ended, None)
    if not view.equal_rounds or last is None or max(last.scores) < view.target:
        return None
    return say("terminal-equal-level" if view.round % 2 else "terminal-equal-last-round")


def _by_name(names: Sequence[str], counts: Sequence[int]) -> str:
    return ", ".join(f"{short(name)} {count}" for name, count in zip(names, counts, strict=True))


class ChickensScreen(Screen[chickens.View]):
    game = "chickens"
    title = "Cows & Chickens"
    tells_each_move = True

    def __init__(self, notes: Mapping[str, str] | None = None) -> None:
        super().__init__(notes)
        self._pencil: dict[tuple[int | None, int], PencilNotes] = {}
        """The pencil notes, by seat and round."""
        self._solo_rows: list[chickens.Round] = []

    @property
    def look(self) -> Look:
        return "colours" if self.notes.get("look") == "colours" else "suits"

    def row(self, row: str, between: str = " ") -> Text:
        if self.look == "suits":
            return Text(between).join(Text(_SIGNS[suit], _SUIT_STYLES[suit]) for suit in row)
        return Text(between).join(
            Text(spell(suit, self.look), _COLOUR_STYLES[suit]) for suit in row
        )

    def styled(self, sentence: str, places: int | None = None) -> Text:
        """The sentence with each row in it drawn in this screen's look."""
        pieces = re.split(f"([{''.join(_SUIT_OF)}]{{{places or '3,6'}}})", plain(sentence))
        return Text().join(
            self.row("".join(map(_SUIT_OF.__getitem__, piece))) if index % 2 else Text(piece)
            for index, piece in enumerate(pieces)
        )

    def view_from(self, data: Json) -> chickens.View:
        return chickens.View.from_dict(data)

    def news(self, view: chickens.View, since: int, names: Sequence[str]) -> list[Text]:
        events = view.history[since:]
        told = chickens.tell(events, names, view.seat)
        lines = [self.styled(sentence, view.board.places) for sentence in told]
        for event, line in zip(events, lines, strict=True):
            if isinstance(event, chickens.RoundOver | chickens.MatchOver):
                line.stylize_before("bold")
        return lines

    def clues(self, rows: Sequence[chickens.Clue]) -> list[Text]:
        return [
            Text.assemble(
                (f"{number:>3}   ", "dim"),
                self.row(guess),
                "    ",
                pegs(*given, len(guess)),
                (f"  {given}", "dim"),
            )
            for number, (guess, given) in enumerate(rows, 1)
        ]

    def table(self, view: chickens.View, names: Sequence[str], width: int) -> RenderableType:
        lines = self._heading(view, names)
        if view.phase == "set":
            setter, guesser = short(names[view.setter]), short(names[view.guesser])
            role = {view.setter: "setter", view.guesser: "guesser", None: "watcher"}[view.seat]
            hiding = say(f"terminal-hiding-{role}", setter=setter, guesser=guesser)
            return Group(*lines, *self._with_keys(Text(f"  {hiding}   "), view))
        unknown = Text(" ".join("?" * view.board.places), "dim")
        hidden = self.row(view.hidden) if view.hidden else unknown
        left = "" if view.phase == "over" else say("terminal-left", count=view.guesses_left) + "   "
        lines += self._with_keys(Text.assemble("      ", hidden, "    ", left), view)
        return Group(*lines, *self.clues(view.rows), *self._pencilled(view))

    def _heading(self, view: chickens.View, names: Sequence[str]) -> list[RenderableType]:
        if view.solo:
            number = len(self._solo_rows) + 1
            return [heading(say("terminal-solo-row", number=number, par=round(view.par, 1)))]
        scores = _by_name(names, view.scores)
        facts: dict[str, str | int] = {"round": view.round, "scores": scores, "target": view.target}
        key = "terminal-round-equal" if view.equal_rounds else "terminal-round"
        lines: list[RenderableType] = [heading(say(key, **facts))]
        if view.phase != "over" and (note := _why_play_goes_on(view)):
            lines.append(Text(note))
        if view.guesses_decide and any(view.guesses_used):
            counts = _by_name(names, view.guesses_used)
            lines.append(Text(say("terminal-guesses-used", counts=counts), "dim"))
        return lines

    def _with_keys(self, line: Text, view: chickens.View) -> list[Text]:
        """The line, and what to type for each card if it is this seat's turn."""
        if not view.legal:
            return [line]
        keys = Text("  ").join(map(self._key, view.board.letters))
        beside = view.board.suits == PUBLISHED.suits
        return [line + keys] if beside else [line, Text("      ") + keys]

    def _key(self, suit: str) -> Text:
        if self.look == "suits" and _SIGNS[suit] != suit:
            return Text.assemble(self.row(suit), f" {suit}")
        name, letter = say(f"board-{self.look}-{suit}"), self.row(suit)
        rest = name[1:] if name[0].upper() == letter.plain else f" {name}"
        return letter.append(rest, "not bold")

    def _pencilled(self, view: chickens.View) -> list[Text]:
        pencil = self._pencil.get((view.seat, view.round))
        if pencil is None or pencil.blank:
            return []
        places = (
            Text.assemble((f"{number} ", "dim"), self.row(suits, "") if suits else "-")
            for number, suits in enumerate(pencil.places, 1)
        )
        return [Text.assemble((say("terminal-notes") + " ", "dim"), Text("  ").join(places))]

    def note_commands(self, view: chickens.View, redraw: Callable[[], None]) -> Commands:
        if view.phase != "guess":
            return {}
        pencil = self._pencil.setdefault((view.seat, view.round), PencilNotes(view.board))

        def note(write: Callable[[str], None], typed: str) -> None:
            write(typed)
            redraw()

        writers = {"cross": pencil.cross, "lock": pencil.lock, "erase": pencil.erase}
        takes = say("terminal-argument-note")
        return {
            word: Command(say(f"terminal-help-{word}"), partial(note, write), takes)
            for word, write in writers.items()
        }

    def open_table(
        self, view: chickens.View, views: Sequence[chickens.View], names: Sequence[str], width: int
    ) -> RenderableType:
        return self.table(replace(view, hidden=views[view.setter].hidden), names, width)

    def introduce(self, terminal: Terminal, view: chickens.View, *, people: bool) -> None:
        board, scoring = view.board, "solo" if view.solo else view.scoring
        sizes = {"places": board.places, "guesses": board.guesses}
        # "A row of 5 suits" would mislead where there are 8 to choose from.
        look = self.look if board.places == board.suits else "cards"
        terminal.say(say("terminal-chickens-aim", look=look, scoring=scoring, **sizes))
        for sentence in self.unusual_rules(rules_of(view)):
            terminal.say(sentence)
        legend = Text(say("terminal-pegs"))
        legend.highlight_words("●", "red")
        legend.highlight_words("○", "bright_blue")
        terminal.show(legend)
        if view.equal_rounds:
            terminal.say(say("terminal-equal-explained"))
        if people and not view.solo and not any(view.guesses_used):
            chickens_setup.offer(terminal, view)

    def unusual_rules(self, rules: Json) -> list[str]:
        return chickens_setup.unusual_rules(rules)

    def rule_commands(
        self, terminal: Terminal, view: chickens.View, change_rules: Callable[[Json], None]
    ) -> Commands:
        return {} if view.solo else chickens_setup.setup_commands(terminal, view, change_rules)

    def conclude(self, terminal: Terminal, view: chickens.View, names: Sequence[str]) -> None:
        self._pencil.clear()
        if view.round_short:
            loser = 1 - view.turn
            who = "you" if loser == view.seat else "they"
            terminal.say(say(f"terminal-round-short-{who}", name=short(names[loser])))
        if view.solo and view.last_round:
            self._solo_rows.append(view.last_round)
            found = [len(row.rows) for row in self._solo_rows if row.found]
            over = round(sum(found) - view.par * len(found), 1)
            side = "none" if not found else "over" if over > 0 else "under" if over else "level"
            tally = {"found": len(found), "rows": len(self._solo_rows), "by": abs(over)}
            terminal.say(say(f"terminal-solo-{side}", **tally))

    def rematch_offer(
        self, terminal: Terminal, view: chickens.View, *, review: bool
    ) -> RematchOffer:
        def fair() -> Json:
            chickens_setup.remember(terminal, fair=True)
            return {"equal_rounds": True}

        if view.solo:
            question = say("terminal-next-row-review" if review else "terminal-next-row")
            return RematchOffer({"": dict, "next": dict}, question)
        if view.round_short:
            terminal.say(say("terminal-fair-rematch"))
        return RematchOffer({"fair": fair})

    def summary(self, view: chickens.View, players: str) -> str:
        if view.solo:
            return say("terminal-solo", game=self.title)
        return say("terminal-chickens-saved", round=view.round, players=players)

    def review(
        self, terminal: Terminal, record: "Record", number: int | None, seats: Collection[int]
    ) -> None:
        # Imported late, as it loads the runtime and both games,
        # which `cowcards solve` doesn't need.
        from cowcards._hosts.terminal.chickens_review import show_review

        show_review(terminal, self, record, seats)

    def question(self, view: chickens.View) -> str:
        if view.phase == "set":
            return say("terminal-ask-row")
        return say("terminal-ask-guess", number=len(view.rows) + 1)

    def is_secret(self, view: chickens.View) -> bool:
        return view.phase == "set"

    def read(self, typed: str, view: chickens.View) -> str:
        verb, _, rest = typed.lower().partition(" ")
        if verb in view.reasons:
            raise ValueError(view.reasons[verb])
        row = rest if verb == view.phase else typed
        if row.lower() == "random":
            return str(self.random.choice(view.legal))
        row = chickens.parse_row(in_english(row), board=view.board)
        if view.strict:
            try:
                check_fits(row, view.rows)
            except ValueError as refusal:
                raise ValueError(self.styled(str(refusal)).plain) from None
        return f"{view.phase} {row}"

    def caution(self, move: str, view: chickens.View) -> str | None:
        row = chickens.parse_move(move, board=view.board).row
        for number, (guess, given) in enumerate(view.rows, 1):
            if guess == row:
                return say("terminal-repeated-guess", number=number, answer=str(given))
        return None

    def describe(self, move: str) -> str:
        verb, row = move.split()
        return say(f"terminal-advise-{verb}", row=spell(row))

    def how_to_move(self, view: chickens.View) -> list[tuple[str, str]]:
        board = view.board
        example = ("SHDHCS" if board.repeats else board.letters)[: board.places]
        if board.repeats and board.suits > PUBLISHED.suits:
            example = example[:-1] + board.letters[-1]
        return [
            (
                (example if self.look == "suits" else spell(example, self.look)).lower(),
                say("terminal-help-row"),
            ),
            ("●", say("terminal-help-red")),
            ("○", say("terminal-help-blue")),
        ]
