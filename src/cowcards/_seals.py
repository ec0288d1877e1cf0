"""Commitments to a game's shuffles and to hidden rows.

An opening reads `SALT:SUBJECT`: 256 random bits in hex, then the secret that a COWBELL game is
shuffled from, or the hidden row. Its commitment is the SHA-256 of that text. Stored records depend
on this, so it must never change.
"""

import secrets
from hashlib import sha256

from cowcards import chickens, cowbell
from cowcards._errors import DataError
from cowcards._text import say
from cowcards.cowbell.internal import shuffled
from cowcards.records import Record


def new_opening(subject: str) -> str:
    return f"{secrets.token_hex(32)}:{subject}"


def subject_of(opening: str) -> str:
    return opening.partition(":")[2]


def commitment_to(opening: str) -> str:
    return sha256(opening.encode(errors="backslashreplace")).hexdigest()


def check(record: Record) -> int:
    """Verify a record's seals, and count them. A `DataError` names the first that fails."""
    if not record.seals:
        return 0
    play = record.play
    if isinstance(play, cowbell.Series):
        for game, (place, secret) in zip(play.games, _opened(record, len(play.games)), strict=True):
            _check_shuffles(game, secret, place)
    else:
        rows = [move.row for move in play.moves if isinstance(move, chickens.Set)]
        for row, (place, sealed) in zip(rows, _opened(record, len(rows)), strict=True):
            if sealed != row:
                raise DataError(place, say("data-seal-row"))
    return len(record.seals)


def _opened(record: Record, count: int) -> list[tuple[str, str]]:
    """Each seal's place in the record, and its subject."""
    if len(record.seals) != count:
        raise DataError("seals", say("data-seal-count", count=count, found=len(record.seals)))
    seals = {f"seals[{index}]": seal for index, seal in enumerate(record.seals)}
    for place, seal in seals.items():
        if commitment_to(seal["opening"]) != seal["commitment"]:
            raise DataError(place, say("data-seal-opening"))
    return [(place, subject_of(seal["opening"])) for place, seal in seals.items()]


def _check_shuffles(game: cowbell.Game, secret: str, place: str) -> None:
    if game.to_record().get("deck") != shuffled(cowbell.DECK, secret, 0):
        raise DataError(place, say("data-seal-deal"))
    for number, order in enumerate(game.reshuffles, 1):
        if list(order) != shuffled(order, secret, number):
            raise DataError(place, say("data-seal-reshuffle", number=number))
