"""The log's entries, and what each does to a table.

An entry is a JSON object with a `type` and a time, `at`. It records a decision already made, so
applying it checks no permission and uses no randomness: stored logs replay the same for ever.
Entries are a stored format. Add types and optional fields, but never change what one means.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from cowcards._runtime.games import GAMES
from cowcards._runtime.games.ladders import rivals_in
from cowcards._runtime.names import ERASED, bot_names
from cowcards._runtime.tables.stakes import Stake, Stakes
from cowcards._runtime.tables.table import (
    Access,
    Claim,
    FormerName,
    Notice,
    Outcome,
    PlayedMove,
    Seat,
    Settings,
    Table,
)

FORMAT = 1
_MOST_TOKENS = 32
_MOST_CLAIMS = 8
_MOST_NOTICES = 10

Entry = dict[str, Any]
Effect = Callable[[Table, Entry], None]
_EFFECTS: dict[str, Effect] = {}


def created(table_id: str, entry: Entry) -> Table:
    if entry["format"] != FORMAT:
        raise ValueError(f"The log has format {entry['format']}, and not {FORMAT}.")
    seats = [_seat_for(player) for player in entry["seats"]]
    definition, settings = GAMES[entry["game"]], Settings(**entry["settings"])
    table = Table(table_id, definition, settings, seats, entry["code"])
    table.updated = table.used = entry["at"]
    _name_bots(table)
    _grant(table.host, entry)
    if "key" in entry:
        table.receipts[entry["key"]] = entry["request"]
    return table


def apply(table: Table, entry: Entry) -> None:
    """Advance the table by one version. An illegal move raises, and changes nothing."""
    is_move = entry["type"] == "move"
    _EFFECTS[entry["type"]](table, entry)
    table.version += 1
    table.updated = entry["at"]
    if "upkeep" not in entry:
        table.used = table.updated
    if not is_move:
        table.details_changed = table.version
    if table.game is not None:
        table.history_lengths.append(table.game.history_length)
    if "key" in entry:
        (table.move_receipts if is_move else table.receipts)[entry["key"]] = entry["request"]


def _effect(function: Effect) -> Effect:
    _EFFECTS[function.__name__.lstrip("_")] = function
    return function


def _seat_for(player: str, bot_name: str = "") -> Seat:
    return Seat(level=None if player == "human" else player, bot_name=bot_name)


def _name_bots(table: Table) -> None:
    """Names any new bots. Bots keep their names, unless a person now has one of those names."""
    people = [seat.name for seat in table.seats]
    bots = [seat for seat in table.seats if seat.level]
    if any(bot.bot_name in people for bot in bots):
        for bot in bots:
            bot.bot_name = ""
    for bot in bots:
        if rival := rivals_in(table.definition.name).get(bot.level or ""):
            bot.face = rival.face
            if rival.name not in (*people, *(other.bot_name for other in bots)):
                bot.bot_name = bot.bot_name or rival.name
    spare = bot_names([*people, *(bot.bot_name for bot in bots)])
    for bot in bots:
        bot.bot_name = bot.bot_name or next(spare)


def _end_occupancy(table: Table, seat: int) -> None:
    """Marks a change of occupant,
    so that the seat's earlier play is not credited to the newcomer."""
    if table.game is not None:
        name = table.stored_names()[seat]
        table.former_names.append(FormerName(table.game.history_length, seat, name))
        table.uncredited.append(seat)
        table.final_moves = len(table.played)


def _grant(access: Access, entry: Entry) -> None:
    access.tokens.append(entry["token"])
    del access.tokens[:-_MOST_TOKENS]
    if "key" in entry and entry["key"] not in access.keys:
        access.keys.append(entry["key"])


def _grant_seat(seat: Seat, entry: Entry) -> None:
    _grant(seat.access, entry)
    _note_device(seat, entry)


def _note_device(seat: Seat, entry: Entry) -> None:
    if "device" in entry:
        seat.devices[entry["token"]] = entry["device"]
    seat.devices = {token: d for token, d in seat.devices.items() if token in seat.access.tokens}


def _set_player(table: Table, seat: Seat, entry: Entry) -> None:
    seat.player, seat.face = entry.get("player"), entry.get("face")
    seat.edits, seat.revocations = entry.get("edits", 0), entry.get("revocations", 0)
    seat.named_for = seat.player
    table.had_players |= seat.player is not None
    _note_name(table, seat)


def _note_name(table: Table, seat: Seat) -> None:
    if seat.named_for and seat.name not in (used := table.names_of.setdefault(seat.named_for, [])):
        used.append(seat.name or "")


def _announce(table: Table, key: str, seat: int | None = None) -> None:
    table.notices.append(
        Notice(table.version + 1, key, "" if seat is None else table.stored_names()[seat])
    )
    del table.notices[:-_MOST_NOTICES]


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
    """Sets a seat, or adds one if its number is just past the last. A bot may have a `name`."""
    seat = _seat_for(entry["player"], entry.get("name", ""))
    table.seats[entry["seat"] : entry["seat"] + 1] = [seat]
    _name_bots(table)


@_effect
def _remove_seat(table: Table, entry: Entry) -> None:
    del table.seats[entry["seat"]]
    table.claims.clear()
    first = table.settings.first
    if first is not None and first >= entry["seat"]:
        table.settings = replace(table.settings, first=first - 1 if first > entry["seat"] else None)


@_effect
def _night(table: Table, entry: Entry) -> None:
    table.night = entry["night"]


# Seats, tokens and roles


@_effect
def _join(table: Table, entry: Entry) -> None:
    seat = table.seats[entry["seat"]]
    _end_occupancy(table, entry["seat"])
    _rename(table, entry)
    _set_player(table, seat, entry)
    _grant_seat(seat, entry)
    seat.program = entry.get("program", False)
    if entry.get("host"):
        table.host_seat = seat
    if table.game is not None:
        _dismiss_stand_in(table, entry)
        _announce(table, "notice-joined", entry["seat"])


@_effect
def _token(table: Table, entry: Entry) -> None:
    """Adds another token for a seat, a claim or the host."""
    if "seat" in entry:
        _grant_seat(table.seats[entry["seat"]], entry)
    else:
        _grant(table.claims[entry["claim"]].access if "claim" in entry else table.host, entry)


@_effect
def _adopt(table: Table, entry: Entry) -> None:
    """Gives a guest's seat to a player. The guest's earlier hints may not have been logged."""
    seat = table.seats[entry["seat"]]
    _set_player(table, seat, entry)
    _note_device(seat, entry)
    stakes = table.stakes
    if stakes.seats and all(stake.player != seat.player for stake in stakes.seats):
        stake = stakes.seats[entry["seat"]]
        if stake.player is None and not stake.freed and not table.practice:
            stake.player, stake.name, stake.adopted, stake.aided = seat.player, None, True, True


@_effect
def _shut_out(table: Table, entry: Entry) -> None:
    seat = table.seats[entry["seat"]]
    seat.access, seat.pass_secret = Access(list(entry["keep"])), None
    seat.guarded |= entry.get("guard", True)
    seat.revocations = entry.get("revocations", 0)
    _note_device(seat, entry)
    table.claims = {n: claim for n, claim in table.claims.items() if claim.seat != entry["seat"]}
    if table.host_seat is seat:
        table.host = Access()


@_effect
def _rename(table: Table, entry: Entry) -> None:
    seat = table.seats[entry["seat"]]
    seat.name = entry["name"]
    if "edits" in entry:
        seat.edits, seat.face = entry["edits"], entry.get("face")
    _note_name(table, seat)
    _name_bots(table)


@_effect
def _merge(table: Table, entry: Entry) -> None:
    """Moves the seat to the player into whom its player was merged."""
    seat = table.seats[entry["seat"]]
    for stake in table.stakes.seats:
        stake.player = entry["player"] if stake.player == seat.player else stake.player
    seat.player = seat.named_for = entry["player"]
    _note_name(table, seat)


@_effect
def _erase(table: Table, entry: Entry) -> None:
    """Erases a deleted player's names. Earlier entries are rewritten when this entry is stored."""
    gone = table.names_of.pop(entry["player"], [])

    def erased(name: str) -> str:
        return ERASED if name in gone else name

    for seat in table.seats:
        if seat.named_for == entry["player"]:
            seat.name, seat.player, seat.named_for, seat.face = ERASED, None, None, None
    for result in table.results:
        result.names[:] = map(erased, result.names)
    table.notices = [each._replace(name=erased(each.name)) for each in table.notices]
    table.former_names = [each._replace(name=erased(each.name)) for each in table.former_names]


@_effect
def _share(table: Table, entry: Entry) -> None:
    table.shared_tokens = [*dict.fromkeys([*table.shared_tokens, *entry["tokens"]])]
    del table.shared_tokens[: -_MOST_TOKENS * len(table.seats)]
    table.last_shared = entry["tokens"]


@_effect
def _release(table: Table, entry: Entry) -> None:
    """One device gives up a seat that another device also holds."""
    seat = table.seats[entry["seat"]]
    seat.access.tokens = [token for token in seat.access.tokens if token not in entry["tokens"]]
    seat.released += entry["devices"]
    _note_device(seat, entry)


@_effect
def _dismiss(table: Table, entry: Entry) -> None:
    table.seats[entry["seat"]].dismissed = True


@_effect
def _issue_pass(table: Table, entry: Entry) -> None:
    seat = table.seats[entry["seat"]]
    seat.pass_secret, seat.pass_expires = entry["secret"], entry["expires"]


@_effect
def _redeem_pass(table: Table, entry: Entry) -> None:
    seat = table.seats[entry["seat"]]
    seat.pass_secret, seat.released = None, []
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
    if not entry["allow"]:
        return
    seat, by = table.seats[claim.seat], entry.get("by")
    by_host = not entry.get("unanswered") and (by is None or table.seats[by] is table.host_seat)
    _announce(table, "notice-host-moved-seat" if by_host else "notice-seat-moved", claim.seat)
    if entry.get("unanswered") or entry.get("same_player"):
        claim.access.tokens[:0] = seat.access.tokens
    seat.name, seat.access, seat.pass_secret = seat.name or claim.name, claim.access, None
    if not entry.get("same_player"):
        seat.player, seat.devices = None, {}
    elif by not in (None, claim.seat) and table.stakes.seats:
        # An opponent may have allowed their own claim to see the hand, so their win is not rated.
        table.stakes.seats[by].aided = True
    # The claimant has only a spectator's history so far, so the seat's whole history must be sent.
    table.history_lengths = [0] * len(table.history_lengths)


@_effect
def _vacate(table: Table, entry: Entry) -> None:
    number, seat = entry["seat"], table.seats[entry["seat"]]
    _announce(table, "notice-freed" if entry["freed"] else "notice-left", number)
    _end_occupancy(table, number)
    table.stakes.give_up_seat(number, freed=True)
    seat.name = seat.pass_secret = seat.player = seat.named_for = seat.face = None
    seat.devices, seat.released, seat.missed = {}, [], 0
    seat.guarded = seat.dismissed = seat.program = seat.helped = False
    seat.access, seat.ready, seat.titles = Access(), False, 0
    for result in table.results:
        result.credited[:] = [other for other in result.credited if other != number]
    table.claims = {n: claim for n, claim in table.claims.items() if claim.seat != number}
    if table.host_seat is seat:
        table.host_seat, table.host_left = None, True


@_effect
def _host(table: Table, entry: Entry) -> None:
    table.host_seat, table.host = table.seats[entry["seat"]], Access()
    _announce(table, "notice-host", entry["seat"])


@_effect
def _stand_in(table: Table, entry: Entry) -> None:
    seat = table.seats[entry["seat"]]
    if table.turn == entry["seat"] and not seat.stand_in and not table.timed_out:
        table.waiting_since, table.repeating = entry["at"], False
    seat.stand_in = entry["level"]
    stake = table.stakes.seats[entry["seat"]]
    stake.stand_in_imposed = entry.get("imposed", False)
    stake.unasked &= stake.stand_in_imposed
    if entry.get("left"):
        table.stakes.give_up_seat(entry["seat"], freed=False)
    key = "notice-left-to-stand-in" if entry.get("left") else "notice-stand-in"
    _announce(table, key, entry["seat"])


@_effect
def _take_back(table: Table, entry: Entry) -> None:
    _dismiss_stand_in(table, entry)
    _announce(table, "notice-back", entry["seat"])


def _dismiss_stand_in(table: Table, entry: Entry) -> None:
    table.seats[entry["seat"]].stand_in = None
    if table.turn == entry["seat"] and not entry.get("same_clock"):
        _restart_clocks(table, entry)


# Play


@_effect
def _deal(table: Table, entry: Entry) -> None:
    rematch = bool(table.champions)
    if rematch:
        table.match += 1
        table.series_start, table.champions = len(table.results), []
    table.game = table.definition.begin(entry["setup"], len(table.seats), table.settings.rules)
    table.setup, table.played, table.final_moves = entry["setup"], [], 0
    table.game_number += 1
    table.skipping = False
    table.practice = entry.get("practice", False)
    table.first = entry["first"]
    if not entry.get("keep_code"):
        table.code = None
    table.dealt = table.moved = table.version + 1
    table.history_lengths, table.uncredited, table.former_names = [], [], []
    table.earlier_move_receipts, table.move_receipts = table.move_receipts, {}
    table.repeating = False
    table.aided_earlier = [] if rematch else table.aided_in_series
    table.stakes = _stakes_at_deal(table, rematch=rematch)
    for seat in table.seats:
        seat.ready = seat.dismissed = False
    _restart_clocks(table, entry)
    if table.game.winner is not None:  # a game resumed from a record may be over already
        _finish_game(table, table.game.winner, table.game.scores())


def _stakes_at_deal(table: Table, *, rematch: bool) -> Stakes:
    seats = [
        Stake(
            player=None if table.practice else seat.player,
            name=None if seat.player else name,
            level=seat.level,
            program=seat.program and not seat.player,
            out=seat.open or bool(seat.stand_in),
            unasked=rematch and not seat.ready,
        )
        for seat, name in zip(table.seats, table.stored_names(), strict=True)
    ]
    players = sum(bool(seat.player) and not seat.out for seat in seats)
    known = players + sum(bool(seat.level) for seat in seats)
    helped = any(seat.helped for seat in table.seats)
    may_rate = players > 0 and known > 1 and not helped
    return Stakes(seats, may_rate and table.definition.is_fair(table.settings.rules))


@_effect
def _move(table: Table, entry: Entry) -> None:
    """The one way in which a game advances, for people, bots and clocks alike.

    A new move's entry gets its notation and its random outcomes here.
    """
    game = table.game
    assert game is not None
    mover, turn_key, seals = game.turn, game.turn_key, game.seals()
    entry["move"], entry["chance"] = game.move(entry["move"], entry.get("chance"))
    _note_played(table, entry, mover, revealed=game.revealed)

    table.moved, table.waiting_since = table.version + 1, entry["at"]
    table.skipping = table.skipping and entry["by"] == "bot"
    if entry["by"] == "player":
        seat = table.seats[mover]
        seat.missed = 0
        if seat.dismissed:
            seat.dismissed, table.details_changed = False, table.moved
    elif mover not in table.uncredited:
        table.uncredited.append(mover)
    stake = table.stakes.seats[mover]
    changes_stakes = stake.calls_off or not (stake.own_moves or stake.other_moves)
    table.stakes.note_move(mover, entry["by"])
    winner = game.winner
    same_turn = game.turn_key == turn_key and winner is None
    asked = same_turn and entry.get("until_playable", False)
    table.repeating = asked and game.repeatable_move == entry["move"]
    if not same_turn:
        _restart_clocks(table, entry)
    if winner is not None:
        _finish_game(table, winner, game.scores())
    if winner is not None or game.seals() != seals or (changes_stakes and table.stakes.rated):
        table.details_changed = table.moved


def _note_played(table: Table, entry: Entry, seat: int, *, revealed: bool) -> None:
    played, chosen = table.played, entry["by"] == "player" and not table.repeating
    if revealed or not chosen:
        table.final_moves = len(played) + 1
    elif played and played[-1].seat != seat:
        table.final_moves = len(played)
    clock_used = entry["at"] - table.turn_began
    played.append(PlayedMove(seat, entry["move"], entry["chance"], chosen, clock_used))


@_effect
def _undo(table: Table, entry: Entry) -> None:
    """Undoes all but the first `keep` moves of this game.

    The stakes still count every move, so that after an undo, leaving still counts as resigning.
    """
    seat, keep, same_turn = entry["seat"], entry["keep"], table.turn == entry["seat"]
    clock_used = table.played[keep].clock_used
    del table.played[keep:]
    game = table.game = table.definition.begin(table.setup, len(table.seats), table.settings.rules)
    for each in table.played:
        game.move(each.move, each.chance)

    events = game.history_length
    table.history_lengths = [min(length, events) for length in table.history_lengths]
    table.former_names = [f._replace(events=min(f.events, events)) for f in table.former_names]
    table.moved = table.undone = table.version + 1
    table.repeating = table.skipping = False
    table.stakes.seats[seat].aided = True
    if not table.several_people:
        _restart_clocks(table, entry)
    elif not same_turn:
        # The turn goes on with the time that it had left, so that undoing can't stall a rival.
        table.waiting_since, table.turn_began = entry["at"], entry["at"] - clock_used
    _announce(table, "notice-undo", seat)


def _finish_game(table: Table, winner: int, scores: list[int]) -> None:
    people = [number for number, seat in enumerate(table.seats) if seat.name]
    result = Outcome(
        number=table.game_number,
        match=table.match,
        winner=winner,
        scores=scores,
        practice=table.practice,
        rules=table.settings.rules,
        names=table.stored_names(),
        credited=[seat for seat in people if seat not in table.uncredited],
        dealt=table.dealt,
        ended=table.moved,
    )
    table.results.append(result)
    table.stakes.settle(winner, table.moved)
    _, table.champions = table.standing()
    for seat in table.champions:
        table.seats[seat].titles += not table.seats[seat].open


@_effect
def _resign(table: Table, entry: Entry) -> None:
    """Records a resignation, which decides how the game counts. Play itself may go on."""
    table.stakes.resign(entry["seat"], table.version + 1, final=entry.get("final", False))
    _announce(table, "notice-resigned", entry["seat"])


@_effect
def _call_off(table: Table, entry: Entry) -> None:
    table.stakes.seats[entry["seat"]].calls_off = True
    _announce(table, "notice-call-off", entry["seat"])


@_effect
def _play_on(table: Table, entry: Entry) -> None:
    for stake in table.stakes.seats:
        stake.calls_off = False
    _announce(table, "notice-play-on", entry["seat"])


@_effect
def _timeout(table: Table, entry: Entry) -> None:
    _announce(table, "notice-timeout", table.turn)
    if table.turn is not None:
        table.seats[table.turn].missed += 1
    table.timed_out, table.repeating, table.waiting_since = True, False, entry["at"]


@_effect
def _skip(table: Table, entry: Entry) -> None:
    table.skipping = True


@_effect
def _hint(table: Table, entry: Entry) -> None:
    table.stakes.seats[entry["seat"]].aided = True
    if not entry.get("quiet"):
        _announce(table, "notice-hint", entry["seat"])


@_effect
def _helping_hand(table: Table, entry: Entry) -> None:
    table.seats[entry["seat"]].helped = entry["on"]
    _announce(table, "notice-helped" if entry["on"] else "notice-unhelped", entry["seat"])


@_effect
def _ready(table: Table, entry: Entry) -> None:
    table.seats[entry["seat"]].ready = True


@_effect
def _rematch_rules(table: Table, entry: Entry) -> None:
    """Changes the rematch's rules. Everyone must ask for the rematch again, to agree to them."""
    table.settings = replace(table.settings, rules=entry["rules"])
    for seat in table.seats:
        seat.ready = False
    _announce(table, "notice-rematch-rules")


@_effect
def _pause(table: Table, entry: Entry) -> None:
    table.paused, table.paused_at = True, entry["at"]
    _announce(table, "notice-paused")


@_effect
def _resume(table: Table, entry: Entry) -> None:
    table.paused = False
    table.stakes.pause_overruled |= entry.get("overruled", False)
    if entry.get("same_clock"):
        _shift_clocks(table, entry["at"] - table.paused_at)
    else:
        _restart_clocks(table, entry)
    _announce(table, "notice-resumed")


@_effect
def _shift(table: Table, entry: Entry) -> None:
    _shift_clocks(table, entry["seconds"])


@_effect
def _end(table: Table, entry: Entry) -> None:
    table.ended, table.paused, table.code = True, False, None
    table.timed_out = table.repeating = False
    table.claims.clear()
    table.stakes.settle(None, table.version + 1)
    ended = "notice-night-stopped" if table.night else "notice-ended"
    _announce(table, "notice-called-off" if entry.get("agreed") else ended)
