"""The games on a scorepad, and who among a group's members played them."""

from collections.abc import Mapping, Sequence

from cowcards._runtime import names
from cowcards._runtime.pads import scoring
from cowcards._runtime.pads.pad import Pad
from cowcards._runtime.players.finished import FinishedGame, Side
from cowcards._runtime.refusals import InvalidError
from cowcards._text import message

Seated = Sequence[str | None]
"""The player id for each seat of a pad, or None for a guest."""


def choose(pad: Pad, members: Mapping[str, str | None], chosen: Seated | None) -> Seated:
    """Maps a pad's seats to players: as `chosen`, or else by the members' current names."""
    if not pad.setup.names:
        raise InvalidError(message("account-pad-no-games"))
    seated = _suggested(pad, members) if chosen is None else chosen
    named = [player for player in seated if player is not None]
    if len(seated) != len(pad.setup.names) or len(members.keys() & named) != len(named):
        raise InvalidError(message("account-pad-players", count=len(pad.setup.names)))
    if len(named) < 2:
        raise InvalidError(message("account-pad-unmatched"))
    return seated


def finished_games(pad: Pad, seated: Seated, now: float) -> list[FinishedGame]:
    """Returns the pad's finished games. They have no ids, as a correction can reorder them."""
    game, outcomes = _outcomes(pad)
    games = []
    for winner, scores in outcomes:
        sides = [
            Side(player, None if player else name, score=score)
            for player, name, score in zip(seated, pad.setup.names, scores, strict=True)
        ]
        games.append(FinishedGame("", game, sides, winner, now))
    return games


def _suggested(pad: Pad, members: Mapping[str, str | None]) -> Seated:
    seated: list[str | None] = []
    for name in pad.setup.names:
        alike = [
            p for p, own in members.items() if own and names.match_key(own) == names.match_key(name)
        ]
        seated.append(alike[0] if len(alike) == 1 and alike[0] not in seated else None)
    return seated


def _outcomes(pad: Pad) -> tuple[str, list[tuple[int, list[int]]]]:
    if pad.setup.kind == "cowbell":
        sheet = scoring.chip_scores(pad)
        winners = [game.winner for game in sheet["games"]]
        return "cowbell", list(zip(winners, sheet["chips"], strict=True))
    match = scoring.match_of(pad)
    return "chickens", [] if match.winner is None else [(match.winner, match.scores)]
