"""One game of COWBELL: the core's rules in the public types, with a history for each seat."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from typing import Any, Self

from cowcards._errors import IllegalMoveError
from cowcards._fields import Field, plain_int
from cowcards._text import say
from cowcards.cowbell import _masks
from cowcards.cowbell._cards import DECK
from cowcards.cowbell._core.layout import ALL_CARDS, NO_SEAT, OVER
from cowcards.cowbell._core.observed_game import ObservedGame
from cowcards.cowbell._display import display
from cowcards.cowbell._events import Cards, as_json
from cowcards.cowbell._masks import NAMES
from cowcards.cowbell._moves import MOVES, Draw, Move, parse_move
from cowcards.cowbell._position import Position, check_same_cards, read_cards, read_position
from cowcards.cowbell._reasons import why_not
from cowcards.cowbell._rules import Rules
from cowcards.cowbell._shuffle import Seed, core_seed, first_dealer, secret_from, shuffled_numbers
from cowcards.cowbell._view import BLANK, View, checked
from cowcards.cowbell._view_fields import Standing

_USUAL_RULES = Rules()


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
        self._deal(shuffled_numbers(ALL_CARDS, secret, 0), players, dealer, rules, secret)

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
        game._deal(_masks.numbers_for(cards), players, dealer, rules, secret_from(seed))
        return game

    @classmethod
    def from_position(cls, position: Mapping[str, Any], seed: Seed = None) -> Self:
        """Play on from a `position()`. The history starts here, and `seed` fixes reshuffles."""
        game = cls.__new__(cls)
        game._take_up(read_position(Field(position)), secret_from(seed))
        return game

    @classmethod
    def from_view(cls, view: View, seed: Seed = None) -> Self:
        """A game that fits all that the view's seat has seen, with the other cards dealt by `seed`.

        That seat keeps its history. Everyone else's starts here.
        """
        from cowcards.cowbell._worlds import sample_world  # late, as it loads the bots' code

        view, secret = checked(view), secret_from(seed)
        game = cls.__new__(cls)
        game._take_up(sample_world(view, core_seed(secret, "world")), secret)
        if view.bell is not None:
            game._game.show_bell(view.bell)
        bell_seen = NO_SEAT if view.bell_seen is None else view.bell_seen
        game._game.recall(game._game.viewer_for(view.seat), view.history, bell_seen)
        return game

    def _deal(
        self, deck: list[int], players: int, dealer: int | None, rules: Rules | None, secret: str
    ) -> None:
        players, dealer = plain_int(players), plain_int(dealer)
        if type(players) is not int:
            raise ValueError(say("reason-players"))
        rules = rules or _USUAL_RULES
        self._begin(ObservedGame(_masks.new_state(players, rules)), rules, secret)
        self._dealer: int | None = first_dealer(players, secret) if dealer is None else dealer
        if self._game.viewer_for(self._dealer) < 0:
            raise self._no_such_seat(dealer)
        self._game.deal(deck, self._dealer)
        self._start: list[int] | ObservedGame = deck

    def _take_up(self, position: Position, secret: str) -> None:
        self._begin(ObservedGame(position.state), position.rules, secret)
        self._dealer = None
        self._game.place(position.hands, position.deck, position.pile)
        self._start = self._game.copy()

    def _begin(self, game: ObservedGame, rules: Rules, secret: str) -> None:
        self._game = game
        self._state = game.state
        self._rules = rules
        self._secret = secret
        self._reshuffles: tuple[list[int], ...] = ()

    def __copy__(self) -> Self:
        """Copies the game, sharing only immutable parts such as events."""
        game = type(self).__new__(type(self))
        vars(game).update(vars(self))
        game._game = self._game.copy()
        game._state = game._game.state
        return game

    def copy(self) -> Self:
        """Returns an independent copy of the game, whose future shuffles are the same."""
        return copy(self)

    def __setstate__(self, state: Any) -> None:
        values, slots = state if isinstance(state, tuple) else (state, {})
        vars(self).update(_replayed(values) if "_histories" in values else values)
        for name, value in slots.items():  # a subclass may have slots
            setattr(self, name, value)

    def __repr__(self) -> str:
        """Shows public facts only, as a repr may end up in a log."""
        status = f"winner={self.turn}" if self.over else f"turn={self.turn}"
        return f"<{type(self).__name__} players={self.players} moves={len(self.moves)} {status}>"

    def __str__(self) -> str:
        """Shows what a spectator sees, as the text may end up in a log."""
        return str(self.view(None))

    def _repr_html_(self) -> str:
        """A notebook shows every hand."""
        return self._html(None)

    def _html(self, series: Standing | None) -> str:
        hands = [self.view(seat).hand for seat in range(self.players)]
        return display(self._view(None, series), hands).html()

    @property
    def players(self) -> int:
        return self._state.players

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def dealer(self) -> int | None:
        """The dealer's seat, or None for a game that began from a position."""
        return self._dealer

    @property
    def turn(self) -> int:
        """The seat to act; once the game is over, the winner."""
        return self._state.turn

    @property
    def over(self) -> bool:
        return self._state.phase == OVER

    @property
    def winner(self) -> int | None:
        return self.turn if self.over else None

    @property
    def moves(self) -> tuple[Move, ...]:
        return NAMES.moves_in(self._game.moves)

    @property
    def reshuffles(self) -> tuple[Cards, ...]:
        """The order that each reshuffle gave, top card first."""
        return tuple(map(NAMES.cards_in, self._reshuffles))

    def legal_moves(self) -> list[Move]:
        return self._game.legal_moves(MOVES)

    def reshuffles_on(self, move: Move | str) -> bool:
        """Whether a legal move would need the pile shuffled into a new deck (T4)."""
        return self._game.must_reshuffle() and parse_move(move) == Draw()

    def play(self, move: Move | str, *, reshuffle: Sequence[str] | None = None) -> None:
        """Make a move for the seat to act. If it is refused, nothing changes.

        A replay passes `reshuffle`: the order to use, should this move need one.
        """
        if self._game.play(move, MOVES):
            return
        move = parse_move(move)
        if not self._state.legal() & _masks.MOVE_MASKS[move]:
            raise IllegalMoveError(why_not(self.view(self.turn), move))
        if self.reshuffles_on(move):
            self._reshuffle(reshuffle)
        self._game.play(move, MOVES)

    def _reshuffle(self, given: Sequence[str] | None) -> None:
        buried = self._state.buried
        if given is None:
            order = shuffled_numbers(buried, self._secret, len(self._reshuffles) + 1)
        else:
            field = Field(given, "reshuffle")
            cards = read_cards(field)
            check_same_cards(field, cards, NAMES.cards_in(self._game.pile[:-1]))
            order = _masks.numbers_for(cards, buried)
        self._game.reshuffle(order)
        self._reshuffles += (order,)

    def playout(self, seed: Seed = None) -> int:
        """The winner if `random` bots played on from here, with this deck. Nothing changes."""
        return self._game.playout(core_seed(secret_from(seed), "playout"))

    def chips(self) -> list[int]:
        """The cow chips in each seat's hand."""
        return list(self._game.chips(NAMES))

    def position(self) -> dict[str, Any]:
        """The whole state, hidden cards included, as JSON."""
        return _position_of(self._game, self._rules)

    def view(self, seat: int | None) -> View:
        """All that `seat` has seen. None is a spectator."""
        view: View | None = self._game.view(seat, self._rules, NAMES, View, BLANK)
        if view is None:  # The core takes only an `int`. Converting first would slow every view.
            view = self._game.view(plain_int(seat), self._rules, NAMES, View, BLANK)
        if view is None:
            raise self._no_such_seat(plain_int(seat))
        return view

    def _view(self, seat: int | None, series: Standing | None) -> View:
        view = Game.view(self, seat)
        vars(view)["series"] = series
        return view

    def _no_such_seat(self, seat: object) -> ValueError:
        return ValueError(say("reason-seat", found=repr(seat), last=self.players - 1))

    def to_record(self) -> dict[str, Any]:
        """The deal, the reshuffles and the moves, as one of a record's `games`."""
        start: dict[str, Any]
        if isinstance(self._start, list):
            start = {"dealer": self._dealer, "deck": as_json(NAMES.cards_in(self._start))}
        else:
            start = {"position": _position_of(self._start, self._rules)}
        return start | {"reshuffles": as_json(self.reshuffles), "moves": list(map(str, self.moves))}


def _replayed(old: dict[str, Any]) -> dict[str, Any]:
    """Rebuilds a game's attributes from the attributes that an earlier release pickled."""
    start, secret, orders = old["_start"], old["_secret"], iter(old["_reshuffles"])
    if "position" in start:
        game = Game.from_position(start["position"], secret)
    else:
        players = old["_state"].players
        game = Game.from_deck(start["deck"], players, start["dealer"], old["_rules"], secret)
    for move in old["_moves"]:
        game.play(move, reshuffle=next(orders) if game.reshuffles_on(move) else None)
    dropped = ("_histories", "_deck", "_pile", "_moves")
    return {name: value for name, value in old.items() if name not in dropped} | vars(game)


def _position_of(game: ObservedGame, rules: Rules) -> dict[str, Any]:
    fields = {
        "hands": tuple(map(_masks.cards_of, game.state.hands[: game.state.players])),
        "deck": NAMES.cards_in(game.deck()),
        "pile": NAMES.cards_in(game.pile),
        **_masks.public_fields(game.state),
    }
    return {"rules": rules.to_dict()} | {name: as_json(value) for name, value in fields.items()}


def history_length(game: Game) -> int:
    """Returns the number of events, which is the same for every seat, without building a view."""
    return game._game.events
