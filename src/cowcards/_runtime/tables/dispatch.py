"""Carries out a table's commands."""

from typing import assert_never

from cowcards._runtime.refusals import InvalidError, NotNowError
from cowcards._runtime.tables import (
    claims,
    holding,
    lobby,
    moves,
    resigning,
    seating,
    series,
    undoing,
)
from cowcards._runtime.tables.change import Change
from cowcards._runtime.tables.duties import STAND_IN
from cowcards._runtime.wire import commands
from cowcards._text import message


def run(command: commands.AnyCommand, change: Change) -> None:
    if change.is_repeat():
        return
    match command:
        case _ if isinstance(command, commands.LobbyCommand):
            lobby.arrange(change, command)
        case commands.Rename(name=name):
            seating.rename(change, name)
        case commands.SetPace(pace=pace):
            change.member()
            change.record("configure", settings={"pace": pace})
        case commands.Skip():
            _skip(change)
        case commands.Ready(now=now, rules=rules):
            series.ready(change, rules, now=now)
        case commands.StandIn(seat=seat, level=level):
            _stand_in(change, seat, level)
        case commands.TakeBack():
            moves.take_back(change, change.own_seat())
        case commands.Undo(version=version):
            undoing.undo(change, version)
        case commands.HelpingHand(seat=seat, on=on):
            _set_helping_hand(change, seat, on=on)
        case commands.Leave(lobby_only=lobby_only):
            _leave(change, lobby_only=lobby_only)
        case commands.Release():
            holding.release(change)
        case commands.Dismiss():
            holding.dismiss(change)
        case commands.CallOff(agree=agree):
            resigning.call_off(change, agree=agree)
        case commands.Halt(type=how):
            _halt(change, how)
        case commands.FreeSeat(seat=seat):
            _free_seat(change, seat)
        case commands.PassHost(seat=seat):
            change.require_host()
            _require_person(change, seat)
            change.record("host", seat=seat)
        case commands.AnswerClaim(claim=claim, allow=allow):
            _answer_claim(change, claim, allow=allow)
        case commands.WithdrawClaim():
            claims.withdraw(change)
        case _:
            assert_never(command)
    series.go_on_if_ready(change)


def pass_host_on(change: Change) -> None:
    """Makes another person the host, preferring someone who is present and playing."""
    table = change.table
    heirs = [n for n, seat in enumerate(table.seats) if seat.name and seat is not table.host_seat]
    if heirs:
        heir = min(heirs, key=lambda n: (n not in change.present, bool(table.seats[n].stand_in)))
        change.record("host", seat=heir)


def _skip(change: Change) -> None:
    """Hurries the bots. Does nothing if it has meanwhile become a person's turn."""
    change.own_seat()
    table = change.table
    if table.turn is not None and table.seats[table.turn].bot and not table.skipping:
        change.record("skip")


def _stand_in(change: Change, number: int, level: str) -> None:
    actor, seat = change.member(), change.seat(number)
    if change.table.game is None or change.table.ended:
        raise NotNowError(message("refusal-stand-in-early"))
    if seat.level:
        raise InvalidError(message("refusal-stand-in-bot"))
    imposed = number != actor.seat
    if imposed and number in change.present and not resigning.is_stalling(change, number):
        raise NotNowError(message("refusal-stand-in-present", name=change.table.names()[number]))
    if imposed and seat.name and change.table.slow:
        raise NotNowError(message("refusal-stand-in-slow", name=change.table.names()[number]))
    lobby.check_level(change.table.definition, level)
    if not imposed:
        change.record("stand_in", seat=number, level=level)
        return
    stakes = change.table.stakes
    if stakes.rated and not stakes.settled:
        level = STAND_IN  # an opponent must not pick a weak bot to play against
    change.record("stand_in", seat=number, level=level, imposed=True)


def _set_helping_hand(change: Change, number: int, *, on: bool) -> None:
    """Only the host may turn the helping hand on. The seat that has it may also turn it off."""
    table = change.table
    if on or change.member().seat != number:
        change.require_host()
    change.require_not_ended()
    if change.seat(number).level:
        raise InvalidError(message("refusal-helping-bot"))
    if change.seat(number).helped == on:
        return
    # A win with help is not rated, so a losing host could otherwise save their own rating.
    if on and table.several_people and table.stakes.rated and not table.stakes.settled:
        raise NotNowError(message("refusal-helping-rated"))
    change.record("helping_hand", seat=number, on=on)


def _leave(change: Change, *, lobby_only: bool) -> None:
    actor, table = change.member(), change.table
    if lobby_only and table.game is not None:
        raise NotNowError(message("refusal-started"))
    if actor.host:
        pass_host_on(change)
    if actor.seat is None:
        return
    if table.game is None:
        change.record("vacate", seat=actor.seat, freed=False)
    elif not table.ended:
        resigning.before_leaving(change, actor.seat)
        change.record("stand_in", seat=actor.seat, level=STAND_IN, left=True)


def _halt(change: Change, how: str) -> None:
    table = change.table
    if how == "resume" and not change.member().host and resigning.may_overrule_pause(change):
        change.record("resume", same_clock=True, overruled=True)
        return
    change.require_host()
    if how == "end":
        if not table.ended:
            resigning.before_stopping_others(change, None)
            change.record("end")
    elif table.status != "playing":
        raise NotNowError(message(f"refusal-nothing-to-{how}"))
    elif how == "pause" and table.stakes.binding and table.stakes.pause_overruled:
        raise NotNowError(message("refusal-pause-overruled"))
    elif table.paused != (how == "pause"):
        change.record(how, same_clock=True)


def _free_seat(change: Change, seat: int) -> None:
    change.require_host()
    _require_person(change, seat)
    if change.seat(seat) is change.table.host_seat:
        resigning.before_leaving(change, seat)
        pass_host_on(change)
    elif seat in change.table.stakes.in_play:
        resigning.before_stopping_others(change, None)
    change.record("vacate", seat=seat, freed=True)


def _answer_claim(change: Change, number: int, *, allow: bool) -> None:
    """Answers a claim. Giving away a connected guest's seat counts as freeing that seat."""
    table, actor = change.table, change.member()
    claim = table.claims.get(number)
    guest = claim.seat if claim and not table.seats[claim.seat].player else None
    if allow and guest is not None and guest in change.present and guest in table.stakes.in_play:
        answerer = table.seats[actor.seat] if actor.seat is not None else table.host_seat
        if actor.host and answerer is not table.seats[guest]:
            resigning.before_stopping_others(change, actor.seat)
    claims.answer(change, number, allow=allow)


def _require_person(change: Change, seat: int) -> None:
    if not change.seat(seat).name:
        raise NotNowError(message("refusal-no-person"))
