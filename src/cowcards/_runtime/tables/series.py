"""From one game to the next: the first deal, the rest of a series, and rematches."""

from functools import partial
from typing import Any

from cowcards._runtime import games
from cowcards._runtime.refusals import NotNowError
from cowcards._runtime.tables import moves
from cowcards._runtime.tables.change import Change
from cowcards._text import message


def deal(change: Change) -> None:
    table = change.table
    players = len(table.seats)
    if table.first is not None:
        first = (table.first + 1) % players
    elif table.settings.first is not None:
        first = table.settings.first
    else:
        people = [number for number, seat in enumerate(table.seats) if not seat.level]
        first = table.definition.usual_first(players, people, in_lobby=table.settings.wait_for_host)
    seed = partial(change.seeds.for_next_deal, table)
    setup = table.definition.deal(players, table.settings.rules, first, seed)
    # Friends who came by the table's code may need it again, on another device.
    flags = {"practice": table.settings.rules.get("solo"), "keep_code": table.several_people}
    change.record("deal", first=first, setup=setup, **{name: True for name in flags if flags[name]})


def go_on_if_ready(change: Change) -> None:
    """Deals if every seat is now filled, or everyone is ready for the next game."""
    table = change.table
    if table.status == "waiting":
        if not table.settings.wait_for_host and not any(seat.open for seat in table.seats):
            deal(change)
    elif table.game_over and not table.paused and not table.ended:
        people = [seat for seat in table.seats if seat.name]
        if any(seat.ready for seat in people) and all(seat.ready or seat.bot for seat in people):
            deal(change)


def _change_rules(change: Change, choices: dict[str, Any]) -> None:
    table = change.table
    if not table.champions:
        raise NotNowError(message("refusal-rules-mid-series"))
    rules = games.checked_rules(table.definition, table.settings.rules | choices)
    if rules != table.settings.rules:
        change.record("rematch_rules", rules=rules)


def ready(change: Change, choices: dict[str, Any], *, now: bool) -> None:
    table = change.table
    if now:
        change.require_host()
    seat = None if now else change.own_seat()
    change.require_not_ended()
    if table.night:
        raise NotNowError(message("organiser-no-rematch"))
    if not table.game_over:
        raise NotNowError(message("refusal-ready-early"))
    if choices:
        _change_rules(change, choices)
    if seat is None:
        if table.paused:
            change.record("resume", same_clock=True)
        deal(change)
        return
    change.record("ready", seat=seat)
    moves.take_back(change, seat)
