"""Rebuilds one of the games that `play_games` played inside the core, which kept no moves."""

from cowcards.cowbell._cards import DECK, Card
from cowcards.cowbell._core.baselines import greedy_options, random_options
from cowcards.cowbell._core.layout import ALL_CARDS, DRAW, HAND_SIZE, OVER, WORD
from cowcards.cowbell._core.state import State
from cowcards.cowbell._game import Game
from cowcards.cowbell._masks import cards_of, new_state
from cowcards.cowbell._moves import MOVES
from cowcards.cowbell._rules import Rules


def baseline_game(greedy_seats: list[bool], rules: Rules, seed: int, move_cap: int) -> Game:
    """The game whose `seed` is that of `play_games` plus the game's number.

    The core picks each card as it is drawn, so the decks' orders are known only at the end.
    """
    players = len(greedy_seats)
    state = new_state(players, rules)
    state.rng = seed & WORD
    state.rng = state.random_bits()
    decks = _Decks()
    decks.foresee(state, HAND_SIZE * players + 1)
    state.deal(players - 1)
    moves: list[int] = []
    while state.phase != OVER and len(moves) < move_cap:
        legal, hand = state.legal(), state.hands[state.turn]
        options = greedy_options(legal, hand) if greedy_seats[state.turn] else random_options(legal)
        moves.append(state.any_of(options))
        if moves[-1] == DRAW:
            decks.foresee(state, max(state.penalty, 1))
        state.play(moves[-1])

    orders = iter(decks.orders())
    game = Game.from_deck(next(orders), players, players - 1, rules, seed)
    for move in map(MOVES.__getitem__, moves):
        game.play(move, reshuffle=next(orders) if game.reshuffles_on(move) else None)
    return game


class _Decks:
    """The cards in the order that the core picks them, with a new deck at each reshuffle."""

    def __init__(self) -> None:
        self._drawn: list[list[Card]] = [[]]
        self._left = ALL_CARDS

    def foresee(self, state: State, cards: int) -> None:
        """Records the next cards that `state` will draw, and leaves `state` unchanged."""
        rng, buried = state.rng, state.buried
        for _ in range(cards):
            if buried and not self._left:
                self._left, buried = buried, 0
                self._drawn.append([])
            if self._left:
                card = state.any_of(self._left)
                self._left ^= 1 << card
                self._drawn[-1].append(DECK[card])
        state.rng = rng

    def orders(self) -> list[list[Card]]:
        return [*self._drawn[:-1], [*self._drawn[-1], *cards_of(self._left)]]
