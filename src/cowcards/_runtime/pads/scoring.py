"""What a scorepad's entries add up to. An impossible entry is refused, with its cause."""

from dataclasses import dataclass

from cowcards import chickens
from cowcards._errors import IllegalMoveError
from cowcards._runtime.pads import chips
from cowcards._runtime.pads.pad import (
    CardsLeft,
    ClueEntry,
    GameEntry,
    Pad,
    PadEdit,
    PutEntry,
    RowEntry,
)
from cowcards._runtime.refusals import InvalidError
from cowcards._text import say
from cowcards._words import counted
from cowcards.chickens.internal import MAX_GUESSES, check_answer

_CARD_WORDS = ("cows", "magnets and Milk Its", "wilds")


@dataclass(frozen=True, slots=True)
class Scores:
    games: list[GameEntry]
    chips: list[list[int]]
    """By game, then by seat."""
    totals: list[int]
    next_dealer: int
    champions: list[int]


def cowbell_scores(pad: Pad) -> Scores:
    names, games = pad.setup.names, [e for e in pad.entries if isinstance(e, GameEntry)]
    if len(games) > pad.setup.games:
        raise InvalidError(
            f"A series of {counted(pad.setup.games, 'game')} has no game {len(games)}. "
            "Make the series longer."
        )
    by_game = [_chips(game, names) for game in games]
    totals = [sum(game[seat] for game in by_game) for seat in range(len(names))]
    best = [seat for seat, total in enumerate(totals) if total == min(totals)]
    over = len(games) == pad.setup.games
    return Scores(games, by_game, totals, len(games) % len(names), best if over else [])


def _chips(game: GameEntry, names: list[str]) -> list[int]:
    if len(game.hands) != len(names) or game.winner >= len(names):
        raise InvalidError(f"Give a hand for each of the {len(names)} players, and one winner.")
    choices = [_hands(hand, name) for hand, name in zip(game.hands, names, strict=True)]
    totals = [hands[0].chips for hands in choices]
    for seat, (name, total) in enumerate(zip(names, totals, strict=True)):
        if seat == game.winner and total:
            raise InvalidError(f"{name} went out, so they have no cards left and score 0.")
        if seat != game.winner and not total:
            raise InvalidError(f"{name} didn't go out, so they hold at least one card.")
    if not chips.fit_one_deck(choices):
        raise InvalidError("One deck doesn't have the cards for all of those hands. Count again.")
    return totals


def _hands(hand: CardsLeft | int, name: str) -> list[chips.Cards]:
    """Every hand that the entry could stand for."""
    if isinstance(hand, int):
        if hands := list(chips.hands_worth(hand)):
            return hands
        why = f"the whole deck is worth {chips.DECK.chips}"
        if hand < chips.DECK.chips:
            why = "cards are worth 5, 15 or 25"
        raise InvalidError(f"No hand makes {name}'s {hand} cow chips: {why}.")
    cards = chips.Cards(hand.cows, hand.actions, hand.wilds)
    for held, most, words in zip(cards, chips.DECK, _CARD_WORDS, strict=True):
        if held > most:
            raise InvalidError(f"{name} can't hold {held} {words}: the deck has {most}.")
    return [cards]


def refereed(pad: Pad, edit: PadEdit | None = None) -> chickens.Match:
    """`edit` is what has just been done to the pad, and decides how a refusal is explained."""
    match = chickens.Match(pad.setup.scoring, pad.setup.equal_rounds)
    moves = [f"{entry.type} {entry.row}" for entry in pad.entries if isinstance(entry, RowEntry)]
    for index, move in enumerate(moves):
        try:
            match.play(move)
        except IllegalMoveError as error:
            if isinstance(edit, PutEntry) and edit.entry and edit.index == index:
                raise InvalidError(str(error)) from None
            raise InvalidError(
                say("pad-would-end-match" if match.over else "pad-would-move-round-end")
            ) from None
    return match


def clues(pad: Pad) -> list[chickens.Clue]:
    entries = [entry for entry in pad.entries if isinstance(entry, ClueEntry)]
    if len(entries) > MAX_GUESSES:
        raise InvalidError("That's more guesses than a round has. Start a new round.")
    try:
        return [chickens.Clue(each.row, check_answer(each.red, each.blue)) for each in entries]
    except ValueError as error:
        raise InvalidError(str(error)) from None
