"""A night's games, which are played at ordinary tables and scored on ordinary pads."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import NamedTuple

from cowcards._runtime import names, tokens
from cowcards._runtime.games import Json
from cowcards._runtime.nights.formats import FORMATS
from cowcards._runtime.nights.night import Grant, Night, Score, Sitting
from cowcards._runtime.pads.pad import Pad
from cowcards._runtime.players import pad_games
from cowcards._runtime.tables import lobby, series
from cowcards._runtime.tables.change import Change
from cowcards._runtime.tables.duties import STAND_IN
from cowcards._runtime.tables.holding import Owner
from cowcards._runtime.wire.commands import NewTable


class Progress(NamedTuple):
    by_seat: list[int]
    turn: int | None


class Outcome(NamedTuple):
    score: Score
    walked_off: list[str]
    """The entrants who left the night, or for whom a bot made most of the moves."""


def new_table(
    night: Night, sitting: Sitting, owners: Mapping[str, Owner], table_id: str, now: float
) -> Change:
    """Makes a table with everyone seated and dealt in. It has no host, as the night runs it."""
    seats = ["human"] * len(sitting.entrants)
    request = NewTable(
        game=night.game, seats=seats, rules=night.rules, clock=night.clock, wait_for_host=True
    )
    unheld = tokens.digest(tokens.new_token())
    change = lobby.create(table_id, request, unheld, now)
    change.record("night", night=night.id)
    for seat, entrant in enumerate(night.entrants[each] for each in sitting.entrants):
        who: Json = {"face": entrant.face} if entrant.face else {}
        if player := entrant.role.player:
            revocations = owners[player].revocations if player in owners else 0
            who |= {"player": player, "edits": entrant.edits, "revocations": revocations}
        change.record("join", seat=seat, name=entrant.name, token=unheld, host=False, **who)
    series.deal(change)
    return change


def run_table(night: Night, sitting: Sitting, change: Change) -> Outcome | Progress:
    """Applies the night's decisions to a table of this round, and returns its score or progress."""
    table, night_format = change.table, FORMATS[night.game]
    assert table.game is not None
    walked_off = [
        entrant
        for entrant, stake in zip(sitting.entrants, table.stakes.seats, strict=True)
        if night.entrants[entrant].away or stake.other_moves > stake.own_moves
    ]
    if table.results:
        return Outcome(Score(table.results[0].scores, [table.results[0].winner]), walked_off)
    if not table.ended and (sitting.deck or night.rounds[-1].time_called):
        change.record("end")
    if table.ended:
        return Outcome(night_format.at_time(table.game), walked_off)
    for seat, entrant in enumerate(sitting.entrants):
        if night.entrants[entrant].away and not table.seats[seat].stand_in:
            change.record("stand_in", seat=seat, level=STAND_IN, imposed=True)
    return Progress(night_format.progress(table.game), table.turn)


def admit(seat: int, token: str, grant: Grant, change: Change) -> None:
    """Gives an entrant's seat to a token digest. A token from a pass revokes the older tokens."""
    if change.table.holder(token):
        return
    if grant.by_pass:
        revocations = change.table.seats[seat].revocations
        change.record("shut_out", seat=seat, keep=[], guard=False, revocations=revocations)
    device = {"device": grant.device} if grant.device else {}
    change.record("token", seat=seat, token=token, **device)


def new_pad(night: Night, sitting: Sitting) -> Json:
    """Makes a scorepad's document. It has no write tokens, as the night decides who may write."""
    called: list[str] = []
    for entrant in sitting.entrants:
        called.append(names.unused(night.entrants[entrant].name, called))
    pad = Pad(FORMATS[night.game].pad(called, night.rules))
    return {"pad": asdict(pad), "request": None, "tokens": [], "keys": [], "version": 1}


def pad_score(pad: Pad) -> Score | None:
    for game in pad_games.finished_games(pad, [None] * len(pad.setup.names), 0):
        return Score([side.score for side in game.sides], game.winners)
    return None
