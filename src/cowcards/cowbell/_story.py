"""Tells events as sentences. The result is plain text, names included: escape it to show it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from cowcards._text import say
from cowcards._words import listed
from cowcards.cowbell._cards import Direction, Kind, Phase
from cowcards.cowbell._events import (
    Called,
    Dealt,
    Drew,
    Event,
    FoundNoBell,
    HandsPassed,
    Played,
    Reshuffled,
    Stopped,
    TookBell,
    Won,
)
from cowcards.cowbell._moves import Call, Draw, Move, Play


def tell(events: Iterable[Event], names: Sequence[str], seat: int | None = None) -> list[str]:
    """A sentence for each event. `seat` is "you"."""
    teller = _Teller(names, seat)
    return [teller.sentence(_actor(event), [teller.clause(event)]) for event in events]


def tell_turns(events: Iterable[Event], names: Sequence[str], seat: int | None = None) -> list[str]:
    """A sentence for each player's turn. `seat` is "you"."""
    teller = _Teller(names, seat)
    return [
        teller.sentence(actor, [teller.clause(event, actor) for event in turn])
        for actor, turn in _turns(events)
    ]


def doing(move: Move) -> str:
    """A move in the middle of a sentence: `playing Holy Cow (barn)`."""
    match move:
        case Play(card):
            return f"playing {card.label}"
        case Call(scene):
            return f"calling {scene}"
    return "drawing" if move == Draw() else "stopping"


def _actor(event: Event) -> int | None:
    return None if isinstance(event, Dealt | Reshuffled | HandsPassed) else event.seat


def _turns(events: Iterable[Event]) -> list[tuple[int | None, list[Event]]]:
    turns: list[tuple[int | None, list[Event]]] = []
    for event in events:
        actor, turn = turns[-1] if turns else (None, [])
        if actor is None or not (isinstance(event, HandsPassed) or _actor(event) == actor):
            turns.append((_actor(event), [event]))
        elif isinstance(event, Drew) and isinstance(last := turn[-1], Drew):
            cards = None if last.cards is None else last.cards + (event.cards or ())
            turn[-1] = replace(last, count=last.count + event.count, cards=cards)
        else:
            turn.append(event)
    return turns


@dataclass(frozen=True, slots=True)
class _Teller:
    names: Sequence[str]
    seat: int | None

    def name(self, seat: int, you: str = "you") -> str:
        return you if seat == self.seat else self.names[seat]

    def sentence(self, actor: int | None, clauses: Sequence[str]) -> str:
        words = listed(clauses)
        if actor is not None:
            words = f"{self.name(actor, 'You')} {words}"
        return words if words.endswith("!") else f"{words}."

    def clause(self, event: Event, actor: int | None = None) -> str:
        """What the event's seat did; or a whole sentence, for an event of the table's."""
        match event:
            case Dealt(None):
                return "Play picks up from a set position"
            case Dealt(int(dealer), pile=pile):
                return f"{self.name(dealer, 'You')} dealt, and turned up {pile[-1].label}"
            case Reshuffled():
                return "The pile was shuffled into a new deck"
            case HandsPassed(direction):
                way = "left" if direction is Direction.CW else "right"
                return f"{'Every hand passed' if actor is None else 'sent every hand'} to the {way}"
            case Played():
                return _played(event)
            case Drew():
                return _drew(event)
            case TookBell(giver=giver):
                return f"took the COWBELL from {'the pile' if giver is None else self.name(giver)}"
            case FoundNoBell(held=True):
                return say("cowbell-had-bell")
            case FoundNoBell():
                return "got no COWBELL from anyone"
            case Called(scene=scene):
                return f"called {scene}"
            case Stopped(phase=Phase.TURN):
                return "passed, with nothing to draw"
            case Stopped(phase=Phase.COVER):
                return "left the magnet uncovered, with nothing to draw"
            case Stopped():
                return "ended the combo"
            case Won():
                return "rang the COWBELL to win!"
        raise ValueError(f"{event!r} is not a COWBELL event.")


def _played(event: Played) -> str:
    card = event.card
    if event.drawn:
        return f"had to play the drawn {card.label}"
    if event.phase is Phase.COVER:
        return f"covered the magnet with {card.label}"
    if event.phase is Phase.MILK and card.kind is Kind.MILK_IT:
        return f"passed the penalty on with {card.label}"
    return f"{'played' if event.phase is Phase.TURN else 'added'} {card.label}"


def _drew(event: Drew) -> str:
    if not event.count:
        return "found nothing left to draw for the Milk It"
    what = "a card" if event.count == 1 else f"{event.count} cards"
    if event.cards:
        what = listed([f"{'the ' * (c.kind is Kind.COWBELL)}{c.label}" for c in event.cards])
    return f"drew {what}{' for the Milk It' * (event.phase is Phase.MILK)}"
