"""Which bots the coach assumes that a seat's opponents play like."""

from collections.abc import Sequence

from cowcards._fields import quoted
from cowcards._text import say
from cowcards.cowbell._bots.levels import BOTS, KINDS
from cowcards.cowbell._bots.rivals import CHAMPION
from cowcards.cowbell._core.bot_layout import EXPERT

Rivals = str | Sequence[str | None] | None
"""One of `BOTS` for all, or one for each rival or each seat, in seat order. None is a person."""

_PEOPLE_PLAY_LIKE = "medium"


def levels_by_seat(rivals: Rivals, players: int, seat: int | None = None) -> list[str | None]:
    """A level, or None for a person, for every seat. `rivals` may leave out `seat`."""
    levels: list[object] = [rivals] * players
    if isinstance(rivals, Sequence) and not isinstance(rivals, str):
        levels = [*rivals]
        if seat is not None and len(levels) == players - 1:
            levels.insert(seat, None)
        elif len(levels) != players:
            wanted = players if seat is None else players - 1
            raise ValueError(say("reason-rivals", wanted=wanted, found=len(levels)))
    for level in levels:
        if level is not None and level not in BOTS:
            raise ValueError(say("reason-bot", found=quoted(level), bots=", ".join(BOTS)))
    return [None if level is None else str(level) for level in levels]


def known_levels(bots: Sequence[str | None]) -> list[str | None] | None:
    """A record's `bots`, such as `expert:500`, as `Rivals`. Any other bot counts as a person."""
    names = [bot and bot.partition(":")[0].lower() for bot in bots]
    names = ["expert" if name == CHAMPION else name for name in names]
    return [name if name in BOTS else None for name in names] or None


def kinds_facing(seat: int, levels: Sequence[str | None]) -> list[int]:
    """How each seat is taken to play, when `seat` follows the coach."""
    kinds = [KINDS.index(level or _PEOPLE_PLAY_LIKE) for level in levels]
    kinds[seat] = EXPERT
    return kinds


def assumption(seat: int, levels: Sequence[str | None]) -> str:
    """Describes the assumption behind `seat`'s chances."""
    people = any(level is None for other, level in enumerate(levels) if other != seat)
    return say("coach-assumes-people" if people else "coach-assumes-bots")
