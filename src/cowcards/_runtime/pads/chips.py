"""What a real COWBELL hand is worth, and whether one deck could leave a game's hands."""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from operator import add, le, mul

from cowcards import cowbell
from cowcards._runtime.refusals import InvalidError
from cowcards._runtime.wire.pads import CardsLeft, GameEntry
from cowcards._text import message

Counts = tuple[int, ...]
"""The number of cards of each kind in `_KINDS`."""

_KINDS = ("cows", "actions", "wilds")
_WORTH, _DECK = zip(*sorted(Counter(c.chips for c in cowbell.DECK if c.chips).items()), strict=True)


def worth(hand: CardsLeft | int) -> int:
    return hand if isinstance(hand, int) else _chips((hand.cows, hand.actions, hand.wilds))


def check_game(game: GameEntry, names: Sequence[str]) -> None:
    if len(game.hands) != len(names) or game.winner >= len(names):
        raise InvalidError(message("refusal-pad-hands", players=len(names)))
    choices = [_possible_hands(hand, name) for hand, name in zip(game.hands, names, strict=True)]
    for seat, (name, hand) in enumerate(zip(names, game.hands, strict=True)):
        if seat == game.winner and worth(hand):
            raise InvalidError(message("refusal-pad-winner-has-cards", name=name))
        if seat != game.winner and not worth(hand):
            raise InvalidError(message("refusal-pad-loser-has-none", name=name))
    held: set[Counts] = {(0, 0, 0)}
    for hands in choices:
        sums = {tuple(map(add, so_far, hand)) for so_far in held for hand in hands}
        held = {counts for counts in sums if all(map(le, counts, _DECK))}
    if not held - {_DECK}:  # the winner's last card is in nobody's hand
        raise InvalidError(message("refusal-pad-one-deck"))


def _possible_hands(hand: CardsLeft | int, name: str) -> list[Counts]:
    if isinstance(hand, CardsLeft):
        for kind, most in zip(_KINDS, _DECK, strict=True):
            if (held := getattr(hand, kind)) > most:
                raise InvalidError(
                    message(f"refusal-pad-too-many-{kind}", name=name, held=held, most=most)
                )
        return [(hand.cows, hand.actions, hand.wilds)]
    every_hand = product(*(range(most + 1) for most in _DECK))
    if hands := [counts for counts in every_hand if _chips(counts) == hand]:
        return hands
    if hand < (most := _chips(_DECK)):
        raise InvalidError(message("refusal-pad-chips-odd", name=name, chips=hand))
    raise InvalidError(message("refusal-pad-chips-high", name=name, chips=hand, most=most))


def _chips(counts: Counts) -> int:
    return int(sum(map(mul, counts, _WORTH)))
