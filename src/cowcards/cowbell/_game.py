"""One game of COWBELL: the core's rules in the public types, with a history for each seat."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy, deepcopy
from typing import Any, Self

from cowcards._errors import IllegalMoveError
from cowcards._fields import Field
from cowcards._text import say
from cowcards.cowbell import _masks
from cowcards.cowbell._cards import DECK, chips_in
from cowcards.cowbell._core import layout
from cowcards.cowbell._core.bits import lowest
from cowcards.cowbell._events import Cards, as_json
from cowcards.cowbell._histories import Histories
from cowcards.cowbell._moves import Draw, Move, parse_move
from cowcards.cowbell._position import Position, check_same_cards, read_cards, read_position
from cowcards.cowbell._reasons import why_not
from cowcards.cowbell._rules import Rules
from cowcards.cowbell._shuffle import Seed, first_dealer, secret_from, shuffled
from cowcards.cowbell._view import View, checked_view
from cowcards.cowbell._view_fields import Standing


class Game:
    """A game, hidden cards included. Hand players a `view`, never the game.

    The same `seed` gives the same game everywhere. With none, it is 256 fresh random bits.
    """

    def __init__(
        self,
        players: int = 2,
        seed: Seed = None,
        rules: Rules | None = None,
        dealer: int | None = None,
    ) -> None:
        secret = secret_from(seed)
        self._deal(tuple(shuffled(DECK, secret, 0)), players, dealer, rules, secret)

    @classmethod
    def from_deck(
        cls,
        names: Iterable[str],
        players: int = 2,
        dealer: int = 0,
        rules: Rules | None = None,
        seed: Seed = None,
    ) -> Self:
        """Deal from all 57 cards in a given order, top card first."""
        deck = Field(list(names), "deck")
        cards = read_cards(deck)
        check_same_cards(deck, cards, DECK)
        game = cls.__new__(cls)
        game._deal(cards, players, dealer, rules, secret_from(seed))
        return game

    @classmethod
    def from_position(cls, position: Mapping[str, Any], seed: Seed = None) -> Self:
        """Play on from a `position()`. The history starts here, and `seed` fixes reshuffles."""
        game = cls.__new__(cls)
        game._begin(read_position(Field(position)), secret_from(seed), dealer=None)
        game._histories.add_start(game._state, None, game._state.hands, tuple(game._pile))
        game._start = {"position": game.position()}
        return game

    def _deal(
        self, cards: Cards, players: int, dealer: int | None, rules: Rules | None, secret: str
    ) -> None:
        if type(players) is not int:
            raise ValueError(say("reason-players"))
        rules = rules or Rules()
        state = _masks.new_state(players, rules)
        if dealer is None:
            dealer = first_dealer(players, secret)
        numbers = _masks.numbers_for(cards)
        dealt = layout.HAND_SIZE * players
        pile = [] if numbers[dealt] == layout.BELL_CARD else [numbers[dealt]]
        self._begin(Position(rules, state, numbers[dealt + 1 :], pile), secret, dealer)
        self._check_seat(dealer)
        state.stack(numbers)
        state.deal(dealer)
        # The core's hands won't do here, as the opening card may have changed them already.
        firsts = [(seat - dealer - 1) % players for seat in range(players)]
        hands = [_masks.mask_of(numbers[first:dealt:players]) for first in firsts]
        self._histories.add_start(state, dealer, hands, (cards[dealt],))
        self._start: dict[str, Any] = {"dealer": dealer, "deck": as_json(cards)}

    def _begin(self, position: Position, secret: str, dealer: int | None) -> None:
        self._rules = position.rules
        self._dealer = dealer
        self._secret = secret
        self._state = position.state
        self._state.journaling = True
        self._state.stack(position.deck)
        self._deck = position.deck
        self._pile = [DECK[number] for number in position.pile]
        self._histories = Histories(self._state.players)
        self._moves: list[Move] = []
        self._reshuffles: list[Cards] = []

    def __copy__(self) -> Self:
        """A game that plays on by itself. It shares only what never changes, such as events."""
        game = type(self).__new__(type(self))
        vars(game).update(vars(self))
        game._state, game._histories = deepcopy(self._state), copy(self._histories)
        game._deck, game._pile = self._deck.copy(), self._pile.copy()
        game._moves, game._reshuffles = self._moves.copy(), self._reshuffles.copy()
        return game

    def __repr__(self) -> str:
        """Public facts only, as it may reach a log."""
        status = f"winner={self.turn}" if self.over else f"turn={self.turn}"
        return f"<{type(self).__name__} players={self.players} moves={len(self._moves)} {status}>"

    @property
    def players(self) -> int:
        return self._state.players

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def dealer(self) -> int | None:
        """None for a game that began from a position."""
        return self._dealer

    @property
    def turn(self) -> int:
        """The seat to act; once the game is over, the winner."""
        return self._state.turn

    @property
    def over(self) -> bool:
        return self._state.phase == layout.OVER

    @property
    def winner(self) -> int | None:
        return self.turn if self.over else None

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(self._moves)

    @property
    def reshuffles(self) -> tuple[Cards, ...]:
        """The order that each reshuffle gave, top card first."""
        return tuple(self._reshuffles)

    def legal_moves(self) -> list[Move]:
        return list(_masks.moves_of(self._state.legal()))

    def reshuffles_on(self, move: Move | str) -> bool:
        """Whether a legal move would need the pile shuffled into a new deck (T4)."""
        short = len(self._deck) < max(1, self._state.penalty)
        return short and len(self._pile) > 1 and parse_move(move) == Draw()

    def play(self, move: Move | str, *, reshuffle: Sequence[str] | None = None) -> None:
        """Make a move for the seat to act. If it is refused, nothing changes.

        A replay passes `reshuffle`: the order to use, should this move need one.
        """
        move = parse_move(move)
        state = self._state
        copies = state.legal() & _masks.MOVE_MASKS[move]
        if not copies:
            raise IllegalMoveError(why_not(self.view(self.turn), move))
        if self.reshuffles_on(move):
            self._reshuffle(reshuffle)
        seat, phase = state.turn, _masks.PHASES[state.phase]
        state.play(lowest(copies))
        self._moves.append(move)
        self._pile += self._histories.add_move(state, seat, phase, move)
        del self._deck[: len(self._deck) - state.deck.bit_count()]

    def _reshuffle(self, given: Sequence[str] | None) -> None:
        buried = self._pile[:-1]
        if given is None:
            order = tuple(shuffled(buried, self._secret, len(self._reshuffles) + 1))
        else:
            field = Field(given, "reshuffle")
            order = read_cards(field)
            check_same_cards(field, order, buried)
        self._deck += _masks.numbers_for(order, self._state.buried)
        self._state.stack(self._deck)
        self._reshuffles.append(order)
        del self._pile[:-1]
        self._histories.add_reshuffle(len(order))

    def chips(self) -> list[int]:
        """The cow chips in each seat's hand."""
        return [chips_in(hand) for hand in self._hands()]

    def _hands(self) -> list[Cards]:
        return [_masks.cards_of(hand) for hand in self._state.hands[: self.players]]

    def position(self) -> dict[str, Any]:
        """The whole state, hidden cards included, as JSON."""
        return {
            "rules": self._rules.to_dict(),
            "hands": as_json(tuple(self._hands())),
            "deck": [str(DECK[number]) for number in self._deck],
            "pile": as_json(tuple(self._pile)),
        } | {name: as_json(value) for name, value in _masks.public_fields(self._state).items()}

    def view(self, seat: int | None) -> View:
        """All that `seat` has seen. None is a spectator."""
        return self._view(seat, series=None)

    def _view(self, seat: int | None, series: Standing | None) -> View:
        if seat is not None:
            self._check_seat(seat)
        state, histories, over = self._state, self._histories, self.over
        hands = state.hands[: state.players]
        values = {
            "pile": tuple(self._pile),
            "seat": seat,
            "rules": self._rules,
            "winner": state.turn if over else None,
            "legal": _masks.moves_of(state.legal()) if seat == state.turn else (),
            "hand": () if seat is None else _masks.cards_of(hands[seat]),
            "hand_sizes": tuple(map(int.bit_count, hands)),
            "deck_size": len(self._deck),
            "bell": histories.bell[None],
            "bell_seen": histories.bell[seat],
            "chips": tuple(self.chips()) if over else None,
            "history": tuple(histories.events[seat]),
            "series": series,
            **_masks.public_fields(state),
        }
        return checked_view(View, values)

    def _check_seat(self, seat: int) -> None:
        if type(seat) is not int or not 0 <= seat < self.players:
            raise ValueError(say("reason-seat", found=repr(seat), last=self.players - 1))

    def to_record(self) -> dict[str, Any]:
        """The deal, the reshuffles and the moves, as one of a record's `games`."""
        return deepcopy(self._start) | {
            "reshuffles": as_json(self.reshuffles),
            "moves": [str(move) for move in self._moves],
        }


def history_length(game: Game) -> int:
    """How many events there have been, without building a view. Every seat has seen as many."""
    return len(game._histories.events[None])
