"""A match told in sentences."""

from collections.abc import Iterable, Sequence

from cowcards._words import counted
from cowcards.chickens._events import Event, Guessed, MatchOver, RoundOver, RowSet, Tied
from cowcards.chickens._rows import Answer, Look, spell


def tell(
    events: Iterable[Event],
    names: Sequence[str] = ("Player 1", "Player 2"),
    seat: int | None = None,
    *,
    look: Look = "suits",
) -> list[str]:
    """A line of plain text for each event, in which `seat` is "You"."""
    subjects = ["You" if index == seat else name for index, name in enumerate(names)]
    return [_line(event, subjects, look) for event in events]


def _line(event: Event, who: Sequence[str], look: Look) -> str:
    match event:
        case RowSet(seat, row):
            return f"{who[seat]} hid {spell(row, look) if row else 'a row'}."
        case Guessed(seat, _, row, red, blue):
            return f"{who[seat]} guessed {spell(row, look)}: {Answer(red, blue)}."
        case RoundOver(seat, row, found, guesses, points):
            shown = spell(row, look)
            if found:
                line = f"{who[seat]} found {shown} in {counted(guesses, 'guess')}."
            else:
                line = f"{who[seat]} ran out of guesses. The row was {shown}."
            gains = (
                f" {who[scorer]} scored {counted(gain, 'point')}."
                for scorer, gain in enumerate(points)
                if gain
            )
            return line + "".join(gains)
        case Tied():
            return "Level on points and on guesses, so there are two more rounds."
        case MatchOver(seat, scores, used):
            line = f"{who[seat]} won the match, {scores[seat]}–{scores[1 - seat]}"
            if scores[0] == scores[1]:
                line += f", on fewer guesses: {used[seat]} to {used[1 - seat]}"
            return line + "."
