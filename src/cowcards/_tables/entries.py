"""The log's entries, and what each does to a table.

An entry is a JSON object with a `type` and a time, `at`. It records a decision already made, so
applying it checks no permission and draws on no chance: stored logs replay the same for ever.
Entries are a stored format. Add types and optional fields, but never change what one means.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from cowcards._tables.games import KINDS
from cowcards._tables.names import bot_names
from cowcards._tables.table import Access, Claim, FormerName, Result, Seat, Settings, Table

FORMAT = 1
_MOST_TOKENS = 32
_MOST_CLAIMS = 8

Entry = dict[str, Any]
Effect = Callable[[Table, Entry], None]
_EFFECTS: dict[str, Effect] = {}


def replay(table_id: str, entries: Iterable[Entry]) -> Table:
    first, *rest = entries
    table = created(table_id, first)
    for entry in rest:
        apply(table, entry)
    return table


def created(table_id: str, entry: Entry) -> Table:
    if entry["format"] != FORMAT:
        raise ValueError(f"The log has format {entry['format']}, and not {FORMAT}.")
    seats = [_seat_for(player) for player in entry["seats"]]
    kind, settings = KINDS[entry["game"]], Settings(**entry["settings"])
    table = Table(table_id, kind, settings, seats, entry["code"], updated=entry["at"])
    _name_bots(table)
    _grant(table.host, entry)
    _keep_receipt(table, entry)
    return table


def apply(table: Table, entry: Entry) -> None:
    """Advance the table by one version. An illegal move raises, and changes nothing."""
    _EFFECTS[entry["type"]](table, entry)
    table.version += 1
    table.updated = entry["at"]
    if entry["type"] != "move":
        table.framed = table.version
    if table.play is not None:
        table.history_lengths[table.version] = table.play.history_length
    _keep_receipt(table, entry)


def _effect(function: Effect) -> Effect:
    _EFFECTS[function.__name__.lstrip("_")] = function
    return function


def _keep_receipt(table: Table, entry: Entry) -> None:
    if "key" in entry:
        table.receipts[entry["key"]] = entry["request"]


def _seat_for(player: Any) -> Seat:
    return Seat(level=None if player == "human" else player)


def _name_bots(table: Table) -> None:
    """Bots keep their names, unless a person has been given one of them."""
    people = [seat.name for seat in table.seats]
    bots = [seat for seat in table.seats if seat.level]
    if any(bot.bot_name in people for bot in bots):
        for bot in bots:
            bot.bot_name = ""
    spare = bot_names([*people, *(bot.bot_name for bot in bots)])
    for bot in bots:
        bot.bot_name = bot.bot_name or next(spare)


def _end_occupancy(table: Table, number: int) -> None:
    """What was done in the seat so far is not its next occupant's."""
    if table.play is not None:
        name = table.names()[number]
        table.former_names.append(FormerName(table.play.history_length, number, name))
        table.uncredited.add(number)


def _grant(access: Access, entry: Entry) -> None:
    access.tokens.append(entry["token"])
    del access.tokens[:-_MOST_TOKENS]
    if "key" in entry and entry["key"] not in access.keys:
        access.keys.append(entry["key"])


def _announce(table: Table, text: str, seat: int | None = None) -> None:
    name = "" if seat is None else table.names()[seat]
    table.notices.append((table.version + 1, text.replace("{name}", name, 1)))


def _restart_clocks(table: Table, entry: Entry) -> None:
    table.waiting_since = table.turn_began = entry["at"]
    table.timed_out = False


def _shift_clocks(table: Table, seconds: float) -> None:
    table.waiting_since += seconds
    table.turn_began += seconds
    table.paused_at += seconds


# The lobby


@_effect
def _configure(table: Table, entry: Entry) -> None:
    table.settings = replace(table.settings, **entry["settings"])


@_effect
def _set_seat(table: Table, entry: Entry) -> None:
    """A seat just past the last is added."""
    table.seats[entry["seat"] : entry["seat"] + 1] = [_seat_for(entry["player"])]
    _name_bots(table)


@_effect
def _remove_seat(table: Table, entry: Entry) -> None:
    del table.seats[entry["seat"]]
    table.claims.clear()
    first = table.settings.first
    if first is not None and first >= entry["seat"]:
        table.settings = replace(table.settings, first=first - 1 if first > entry["seat"] else None)


# Who holds what


@_effect
def _join(table: Table, entry: Entry) -> None:
    seat = table.seats[entry["seat"]]
    _end_occupancy(table, entry["seat"])
    seat.name = entry["name"]
    _name_bots(table)
    _grant(seat.access, entry)
    if entry.get("host"):
        table.host_seat = seat
    if table.play is not None:
        _dismiss_stand_in(table, entry)
        _announce(table, "{name} took the open seat.", entry["seat"])


@_effect
def _token(table: Table, entry: Entry) -> None:
    """A further token for a seat, a claim or else the host."""
    if "seat" in entry:
        _grant(table.seats[entry["seat"]].access, entry)
    else:
        _grant(table.claims[entry["claim"]].access if "claim" in entry else table.host, entry)


@_effect
def _rename(table: Table, entry: Entry) -> None:
    table.seats[entry["seat"]].name = entry["name"]
    _name_bots(table)


@_effect
def _issue_pass(table: Table, entry: Entry) -> None:
    table.seats[entry["seat"]].carry = (entry["secret"], entry["expires"])


@_effect
def _redeem_pass(table: Table, entry: Entry) -> None:
    table.seats[entry["seat"]].carry = None
    _token(table, entry)


@_effect
def _claim(table: Table, entry: Entry) -> None:
    claim = table.claims[table.version + 1] = Claim(entry["seat"], entry["name"], entry["at"])
    _grant(claim.access, entry)
    if len(table.claims) > _MOST_CLAIMS:
        del table.claims[min(table.claims)]


@_effect
def _answer_claim(table: Table, entry: Entry) -> None:
    claim = table.claims.pop(entry["claim"])
    if entry["allow"]:
        seat = table.seats[claim.seat]
        if entry.get("unanswered"):
            # Nobody vouched for the claimant, so the old device keeps the seat too.
            claim.access.tokens[:0] = seat.access.tokens
        by_host = entry.get("by") is None or table.seats[entry["by"]] is table.host_seat
        if by_host and not entry.get("unanswered"):
            _announce(table, "The host moved {name}'s seat to another device.", claim.seat)
        else:
            _announce(table, "{name}'s seat moved to another device.", claim.seat)
        seat.name, seat.access, seat.carry = seat.name or claim.name, claim.access, None
        table.history_lengths.clear()  # what the claimant has seen so far was a spectator's history


@_effect
def _vacate(table: Table, entry: Entry) -> None:
    seat = table.seats[entry["seat"]]
    text = "The host freed {name}'s seat." if entry["freed"] else "{name} left the table."
    _announce(table, text, entry["seat"])
    _end_occupancy(table, entry["seat"])
    seat.name, seat.access, seat.carry, seat.ready, seat.titles = None, Access(), None, False, 0
    for result in (*table.earlier_results, *table.results):
        result.credited[:] = [other for other in result.credited if other != entry["seat"]]
    table.claims = {n: claim for n, claim in table.claims.items() if claim.seat != entry["seat"]}
    if table.host_seat is seat:
        table.host_seat, table.host_left = None, True


@_effect
def _host(table: Table, entry: Entry) -> None:
    table.host_seat, table.host = table.seats[entry["seat"]], Access()
    _announce(table, "{name} is now the host.", entry["seat"])


@_effect
def _stand_in(table: Table, entry: Entry) -> None:
    seat = table.seats[entry["seat"]]
    if table.turn == entry["seat"] and not seat.stand_in and not table.timed_out:
        table.waiting_since, table.drawing = entry["at"], False
    seat.stand_in = entry["level"]
    text = (
        "{name} left, so a bot stands in." if entry.get("left") else "A bot stands in for {name}."
    )
    _announce(table, text, entry["seat"])


@_effect
def _take_back(table: Table, entry: Entry) -> None:
    _dismiss_stand_in(table, entry)
    _announce(table, "{name} is back.", entry["seat"])


def _dismiss_stand_in(table: Table, entry: Entry) -> None:
    table.seats[entry["seat"]].stand_in = None
    if table.turn == entry["seat"] and not entry.get("same_clock"):
        _restart_clocks(table, entry)


# Play


@_effect
def _deal(table: Table, entry: Entry) -> None:
    if table.champions:
        table.match += 1
        table.earlier_results += table.results
        table.play, table.results, table.champions = None, [], []
    rules, games = table.settings.rules, table.settings.games
    table.play = table.kind.open(entry["setup"], len(table.seats), rules, games, table.play)
    table.game_number += 1
    table.practice = entry.get("practice", False)
    table.first, table.code = entry["first"], None
    table.moved, table.history_lengths, table.drawing = table.version + 1, {}, False
    table.uncredited, table.former_names = set(), []
    for seat in table.seats:
        seat.ready = False
    _restart_clocks(table, entry)


@_effect
def _move(table: Table, entry: Entry) -> None:
    """The one way in which a game advances, for people, bots and clocks alike.

    A new move is completed here with its notation and whatever chance decided during it.
    """
    play = table.play
    assert play is not None
    mover, turn, seals = play.turn, play.turn_key, play.seals()
    entry["move"], entry["chance"] = play.move(entry["move"], entry.get("chance"))

    table.moved, table.waiting_since = table.version + 1, entry["at"]
    if entry["by"] != "player":
        table.uncredited.add(mover)
    same_turn = play.turn_key == turn and play.winner is None
    table.drawing = same_turn and entry.get("until_playable", False) and play.must_draw
    if not same_turn:
        _restart_clocks(table, entry)
    if play.winner is not None:
        credited = [n for n, s in enumerate(table.seats) if s.name and n not in table.uncredited]
        table.results.append(
            Result(
                table.game_number,
                play.winner,
                play.scores(),
                table.practice,
                table.moved,
                table.match,
                table.names(),
                credited,
            )
        )
        table.champions = play.champions()
        for seat in table.champions:
            table.seats[seat].titles += not table.seats[seat].open
    if play.winner is not None or play.seals() != seals:
        table.framed = table.version + 1


@_effect
def _timeout(table: Table, entry: Entry) -> None:
    _announce(table, "{name} ran out of time, so a bot plays this turn.", table.turn)
    table.timed_out, table.drawing, table.waiting_since = True, False, entry["at"]


@_effect
def _hint(table: Table, entry: Entry) -> None:
    _announce(table, "{name} took a hint.", entry["seat"])


@_effect
def _ready(table: Table, entry: Entry) -> None:
    table.seats[entry["seat"]].ready = True


@_effect
def _pause(table: Table, entry: Entry) -> None:
    table.paused, table.paused_at = True, entry["at"]
    _announce(table, "The host paused the game.")


@_effect
def _resume(table: Table, entry: Entry) -> None:
    table.paused = False
    if entry.get("same_clock"):
        _shift_clocks(table, entry["at"] - table.paused_at)
    else:
        _restart_clocks(table, entry)
    _announce(table, "The game goes on.")


@_effect
def _shift(table: Table, entry: Entry) -> None:
    _shift_clocks(table, entry["seconds"])


@_effect
def _end(table: Table, entry: Entry) -> None:
    table.ended, table.paused, table.code = True, False, None
    table.timed_out = table.drawing = False
    table.claims.clear()
    _announce(table, "The host ended the table.")
