"""Draws Cows & Chickens, and reads its rows."""

import re
from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from cowcards import chickens, records
from cowcards._hosts.terminal.screen import Json, heading, short
from cowcards._hosts.terminal.terminal import plain
from cowcards._text import say
from cowcards._words import counted
from cowcards.chickens.internal import COLOURS, GLYPHS, Look, random_source, spell

# A four-colour deck: in a terminal's small type, ♠ and ♣ are hard to tell by shape alone.
_SUIT_STYLES = {"S": "bold", "H": "bold red", "D": "bold yellow", "C": "bold green"}
_COLOUR_STYLES = {
    "S": "bold bright_white on purple",
    "H": "bold black on dark_orange",
    "D": "bold black on bright_yellow",
    "C": "bold black on green",
}
_ROW_IN_WORDS = re.compile(f"([{''.join(GLYPHS.values())}]{{4}})")


def pegs(red: int, blue: int) -> Text:
    """An answer, reds first. The two differ in shape as well as in colour."""
    return Text.assemble(
        ("● " * red, "red"), ("○ " * blue, "bright_blue"), ("· " * (4 - red - blue), "dim")
    )


def look_of(record: records.Record) -> Look:
    """The look that a saved match was played in."""
    return "colours" if (record.notes or {}).get("look") == "colours" else "suits"


def _why_play_goes_on(view: chickens.View) -> str | None:
    """With equal rounds, a score at the target doesn't end the match."""
    ended = (event for event in reversed(view.history) if isinstance(event, chickens.RoundOver))
    last = next(ended, None)
    if not view.equal_rounds or last is None or max(last.scores) < view.target:
        return None
    return say("terminal-equal-level" if view.round % 2 else "terminal-equal-last-round")


class ChickensScreen:
    game = "chickens"
    title = "Cows & Chickens"
    tells_whole_turns = False

    def __init__(self, look: Look = "suits", seed: int | None = None) -> None:
        self.look = look
        self._chance = random_source(seed)

    def row(self, row: str, gap: str = " ") -> Text:
        styles = _SUIT_STYLES if self.look == "suits" else _COLOUR_STYLES
        return Text(gap).join(Text(spell(suit, self.look), styles[suit]) for suit in row)

    def styled(self, sentence: str) -> Text:
        """The sentence with each row in it drawn in this screen's look."""
        pieces = _ROW_IN_WORDS.split(plain(sentence))
        return Text().join(
            self.row(chickens.parse_row(piece)) if index % 2 else Text(piece)
            for index, piece in enumerate(pieces)
        )

    def view_from(self, data: Json) -> chickens.View:
        return chickens.View.from_dict(data)

    def news(self, view: chickens.View, since: int, names: Sequence[str]) -> list[Text]:
        events = view.history[since:]
        lines = [self.styled(sentence) for sentence in chickens.tell(events, names, view.seat)]
        for event, line in zip(events, lines, strict=True):
            if isinstance(event, chickens.RoundOver | chickens.MatchOver):
                line.stylize_before("bold")
        return lines

    def clues(self, rows: Sequence[chickens.Clue]) -> list[Text]:
        return [
            Text.assemble(
                (f"  {number}   ", "dim"),
                self.row(guess),
                "    ",
                pegs(*given),
                (f"  {given}", "dim"),
            )
            for number, (guess, given) in enumerate(rows, 1)
        ]

    def table(self, view: chickens.View, names: Sequence[str], width: int) -> RenderableType:
        scores = ", ".join(
            f"{short(name)} {score}" for name, score in zip(names, view.scores, strict=True)
        )
        facts: dict[str, str | int] = {"round": view.round, "scores": scores, "target": view.target}
        title: RenderableType = heading(
            say("terminal-round-equal" if view.equal_rounds else "terminal-round", **facts)
        )
        if view.phase != "over" and (note := _why_play_goes_on(view)):
            title = Group(title, Text(note))
        keys = self._keys() if view.legal else ""
        if view.phase == "set":
            who = "Hide" if view.seat == view.setter else f"{short(names[view.setter])} hides"
            finder = "you" if view.seat == view.guesser else short(names[view.guesser])
            return Group(title, Text.assemble(f"  {who} a row for {finder} to find.   ", keys))
        hidden = self.row(view.hidden) if view.hidden else Text("? ? ? ?", "dim")
        left = "" if view.phase == "over" else f"{counted(view.guesses_left, 'guess')} left.   "
        screen = Text.assemble("      ", hidden, "    ", left, keys)
        return Group(title, screen, *self.clues(view.rows))

    def explanation(self, view: chickens.View) -> Text:
        scoring = "Finding it scores 1."
        if view.scoring == "alternative":
            scoring = "The setter scores 1 a miss, and 5 more if it isn't found."
        return Text.assemble(
            f"Find the hidden row of four {self.look} in seven guesses. {scoring}\n",
            ("●", "red"),
            " red: a card in the right place.  ",
            ("○", "bright_blue"),
            " blue: a card that belongs elsewhere.",
            "\n" + say("terminal-equal-explained") if view.equal_rounds else "",
        )

    def _keys(self) -> Text:
        """What to type for each card."""
        if self.look == "colours":
            keys = [self.row(suit).append(name[1:], "not bold") for suit, name in COLOURS.items()]
        else:
            keys = [Text.assemble(self.row(suit), f" {suit}") for suit in GLYPHS]
        return Text("  ").join(keys)

    def question(self, view: chickens.View) -> str:
        if view.phase == "set":
            return "Your row (it won't show), or random:"
        return f"Guess {len(view.rows) + 1}:"

    def is_secret(self, view: chickens.View) -> bool:
        return view.phase == "set"

    def read(self, typed: str, view: chickens.View) -> str:
        verb, _, rest = typed.lower().partition(" ")
        if verb in view.reasons:
            raise ValueError(view.reasons[verb])
        row = rest if verb == view.phase else typed
        if row.lower() == "random":
            row = self._chance.choice(chickens.ROWS)
        return f"{view.phase} {chickens.parse_row(row)}"

    def caution(self, move: str, view: chickens.View) -> str | None:
        row = chickens.parse_move(move).row
        for number, (guess, given) in enumerate(view.rows, 1):
            if guess == row:
                return say("terminal-repeated-guess", number=number, answer=str(given))
        return None

    def follow_up(self, move: str, view: chickens.View) -> str | None:
        return None

    def describe(self, move: str) -> str:
        parsed = chickens.parse_move(move)
        return f"{'Hide' if isinstance(parsed, chickens.Set) else 'Guess'} {spell(parsed.row)}"

    def how_to_move(self) -> list[tuple[str, str]]:
        example = "shdh" if self.look == "suits" else "poyo"
        return [
            (example, "a row of four, by initial, name or symbol; spaces and commas are fine"),
            ("●", "in an answer, a red: one card is right and in the right place"),
            ("○", "in an answer, a blue: one more card is in the row, but elsewhere"),
        ]
