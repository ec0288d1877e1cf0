"""Commitments to a game's shuffles and to hidden rows.

An opening reads `SALT:SUBJECT`: 256 random bits in hex, then the secret that a COWBELL game is
shuffled from, or the hidden row. Its commitment is the SHA-256 of that text. Stored records depend
on this, so it must never change.
"""

import secrets
from collections.abc import Mapping, Sequence
from hashlib import sha256

from cowcards import chickens, cowbell
from cowcards._errors import DataError
from cowcards.cowbell.internal import shuffled
from cowcards.records import Record


def new_opening(subject: str) -> str:
    return f"{secrets.token_hex(32)}:{subject}"


def subject_of(opening: str) -> str:
    return opening.partition(":")[2]


def commitment_to(opening: str) -> str:
    return sha256(opening.encode(errors="backslashreplace")).hexdigest()


def check(record: Record) -> int:
    """How many seals the record has, all sound. A `DataError` names the first that is not.

    A sound seal proves that the shuffles, or the row, were fixed before whoever saw its commitment
    made a move. It does not prove that the server drew the secret fairly, or told nobody.
    """
    if not record.seals:
        return 0
    if isinstance(record.play, cowbell.Series):
        games = record.play.games
        for place, secret, game in zip(*_opened(record.seals, len(games)), games, strict=True):
            _check_shuffles(game, secret, place)
    else:
        rows = [move.row for move in record.play.moves if isinstance(move, chickens.Set)]
        for place, sealed, row in zip(*_opened(record.seals, len(rows)), rows, strict=True):
            if sealed != row:
                raise DataError(place, "The row that was played is not the one that was sealed.")
    return len(record.seals)


def _opened(seals: Sequence[Mapping[str, str]], count: int) -> tuple[list[str], list[str]]:
    """Each seal's place in the record, and its subject."""
    if len(seals) != count:
        raise DataError("seals", f"Expected {count}, but found {len(seals)}.")
    places = [f"seals[{index}]" for index in range(count)]
    for place, seal in zip(places, seals, strict=True):
        if commitment_to(seal["opening"]) != seal["commitment"]:
            raise DataError(place, "The opening does not match its commitment.")
    return places, [subject_of(seal["opening"]) for seal in seals]


def _check_shuffles(game: cowbell.Game, secret: str, place: str) -> None:
    if game.to_record().get("deck") != shuffled(cowbell.DECK, secret, 0):
        raise DataError(place, "The deal does not follow from the sealed secret.")
    for number, order in enumerate(game.reshuffles, 1):
        if list(order) != shuffled(order, secret, number):
            raise DataError(place, f"Reshuffle {number} does not follow from the sealed secret.")
