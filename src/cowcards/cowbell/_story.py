"""Tells events as sentences. The result is plain text, names included: escape it to show it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from cowcards._text import Argument, Message, listed, message, say
from cowcards.cowbell import _events
from cowcards.cowbell._cards import Kind, Phase, label_of, name_of, noun_for
from cowcards.cowbell._events import Event

# What a player did: the end of a key in story.ftl and turn.ftl, and its arguments.
_Action = tuple[str, dict[str, Argument]]
_STOPS = {Phase.TURN: "passed", Phase.COVER: "left-uncovered"}


def story(events: Iterable[Event], names: Sequence[str], seat: int | None) -> list[Message]:
    """A message for each event. `seat` is "you"."""
    return [_sentence(event, names, seat) for event in _as_told(events)]


def tell(events: Iterable[Event], names: Sequence[str], seat: int | None = None) -> list[str]:
    """A sentence for each event. `seat` is "you"."""
    return [str(line) for line in story(events, names, seat)]


def tell_turns(events: Iterable[Event], names: Sequence[str], seat: int | None = None) -> list[str]:
    """A sentence for each player's turn. `seat` is "you"."""
    lines = []
    for actor, turn in _turns(_as_told(events)):
        if actor is None:
            lines.append(str(_sentence(turn[0], names, seat)))
            continue
        actions = [_action(event, names, seat) for event in turn]
        you = "you-" if actor == seat else ""
        did = listed([message(f"turn-{you}{action}", **args) for action, args in actions])
        whose = "yours" if actor == seat else "theirs"
        lines.append(say(f"turn-{whose}", name=names[actor], did=did, last=actions[-1][0]))
    return lines


def _as_told(events: Iterable[Event]) -> list[Event]:
    """A winning Milk It passes no penalty on (W2), so it is told as an ordinary play."""
    told = list(events)
    match told[-2:]:
        case [_events.Played(phase=Phase.MILK) as last_card, _events.Won()]:
            told[-2] = replace(last_card, phase=Phase.TURN)
    return told


def _turns(events: Iterable[Event]) -> list[tuple[int | None, list[Event]]]:
    """Groups the events by turn, with draws merged. An event with no player is its own group."""
    turns: list[tuple[int | None, list[Event]]] = []
    for event in events:
        actor, turn = turns[-1] if turns else (None, [])
        own = getattr(event, "seat", None)
        if actor is None or not (isinstance(event, _events.HandsPassed) or own == actor):
            turns.append((own, [event]))
        elif isinstance(event, _events.Drew) and isinstance(last := turn[-1], _events.Drew):
            cards = None if last.cards is None else last.cards + (event.cards or ())
            turn[-1] = replace(last, count=last.count + event.count, cards=cards)
        else:
            turn.append(event)
    return turns


def _sentence(event: Event, names: Sequence[str], seat: int | None) -> Message:
    action, args = _action(event, names, seat)
    actor = event.dealer if isinstance(event, _events.Dealt) else getattr(event, "seat", None)
    if actor is None:
        return message(f"story-{action}")
    if actor == seat:
        return message(f"story-you-{action}", **args)
    return message(f"story-{action}", name=names[actor], **args)


def _action(event: Event, names: Sequence[str], seat: int | None) -> _Action:
    match event:
        case _events.Played():
            return _how_played(event), {"card": label_of(event.card)}
        case _events.Drew():
            return _drew(event)
        case _events.Dealt():
            if event.dealer is None:
                return "position", {}
            return "dealt", {"card": label_of(event.pile[-1])}
        case _events.Reshuffled():
            return "reshuffled", {}
        case _events.HandsPassed():
            return f"hands-{event.direction}", {}
        case _events.TookBell(giver=giver):
            if giver is None or giver == seat:
                return "took-pile-bell" if giver is None else "took-your-bell", {}
            return "took-bell", {"giver": names[giver]}
        case _events.FoundNoBell():
            return "had-bell" if event.held else "no-bell", {}
        case _events.Called():
            return "called", {"scene": name_of(event.scene)}
        case _events.Stopped():
            return _STOPS.get(event.phase, "ended-combo"), {}
        case _events.Won():
            return "won", {}
    raise ValueError(f"{event!r} is not a COWBELL event.")


def _how_played(event: _events.Played) -> str:
    if event.drawn:
        return "played-drawn"
    if event.phase is Phase.MILK and event.card.kind is Kind.MILK_IT:
        return "stacked"
    if event.phase is Phase.COVER:
        return "covered"
    return "played" if event.phase is Phase.TURN else "added"


def _drew(event: _events.Drew) -> _Action:
    action = "milked" if event.phase is Phase.MILK else "drew"
    if event.cards:
        return f"{action}-cards", {"cards": listed([noun_for(card) for card in event.cards])}
    return (action, {"count": event.count}) if event.count else ("milked-nothing", {})
