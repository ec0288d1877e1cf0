"""Turns requests to a night into log entries. Every token here is a digest."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, assert_never

from cowcards._runtime import games, names, tokens
from cowcards._runtime.nights import access, entries, seating
from cowcards._runtime.nights.access import Visitor
from cowcards._runtime.nights.entries import Entry
from cowcards._runtime.nights.formats import FORMATS, best_of
from cowcards._runtime.nights.night import Entrant, Night, Role, Sitting
from cowcards._runtime.refusals import InvalidError, NotAllowedError, NotNowError, WrongTokenError
from cowcards._runtime.tables import holding
from cowcards._runtime.tables.change import Receipt
from cowcards._runtime.tables.holding import Holder, Owner
from cowcards._runtime.tables.seating import PASS_SECONDS
from cowcards._runtime.wire import nights as wire
from cowcards._text import message

FEWEST_ENTRANTS = 3
_MOST_ENTRIES = 3000
_KEPT_FOR_ORGANISER = 1000
"""The last entries of the log are reserved, so that nobody else can fill it and stop the night."""


@dataclass
class Change:
    """One request's work on a night."""

    night: Night
    now: float
    visitor: Visitor = field(default_factory=Visitor)
    receipt: Receipt | None = None
    owners: Mapping[str, Owner] = field(default_factory=dict)
    removed: set[str] = field(default_factory=set)

    def record(self, kind: str, /, **fields: Any) -> None:
        entry = {"type": kind, "at": round(self.now, 3), **fields}
        if self.receipt and self.receipt.key not in self.night.receipts:
            entry["key"], entry["request"] = self.receipt
        entries.apply(self.night, entry)

    def earlier(self) -> Entry | None:
        """Returns the entry that this request made earlier, if the request is a repeat."""
        if self.receipt is None or (entry := self.night.receipts.get(self.receipt.key)) is None:
            return None
        if entry["request"] != self.receipt.request:
            raise InvalidError(message("refusal-key-reused"))
        return entry

    def require_room(self) -> None:
        most = _MOST_ENTRIES - (0 if self.visitor.host else _KEPT_FOR_ORGANISER)
        if len(self.night.log) >= most:
            raise NotNowError(message("organiser-log-full"))

    def require_unfinished(self) -> None:
        if self.night.status == "finished":
            raise NotNowError(message("organiser-finished"))

    def require_host(self, unless: bool = False) -> None:
        if not self.visitor.is_known:
            raise WrongTokenError(message("organiser-no-role"))
        if not (self.visitor.host or unless):
            raise NotAllowedError(message("organiser-only"))
        if not unless:
            self.require_not_removed()

    def require_not_removed(self) -> None:
        """The group keeps the night's results, so a removed member may not decide them."""
        own = self.visitor.entrant
        if self.is_removed(own.role if own else self.night.host):
            raise NotAllowedError(message("account-removed"))

    def is_removed(self, role: Role) -> bool:
        owner = self.owners.get(role.player or "")
        return owner is not None and owner.id in self.removed

    def entrant(self, entrant_id: str | None, *, or_self: bool = False) -> Entrant:
        """Returns the entrant, if the caller may act for them. An id of None means the caller."""
        own = self.visitor.entrant
        entrant = own if entrant_id is None else self.night.entrants.get(entrant_id)
        self.require_host(unless=or_self and entrant is own)
        if entrant is None or entrant.erased:
            raise InvalidError(message("organiser-no-entrant"))
        return entrant

    def pad_sitting(self, pad_id: str) -> Sitting:
        """Returns the real-deck sitting that has this pad, if the caller may score it."""
        sitting, own = deck_sitting(self.night, pad_id), self.visitor.entrant
        self.require_host(unless=own is not None and own.id in sitting.entrants)
        self.require_not_removed()
        return sitting


def deck_sitting(night: Night, pad_id: str) -> Sitting:
    for sitting in night.sittings:
        if sitting.deck and sitting.pad_id == pad_id:
            return sitting
    raise InvalidError(message("organiser-no-deck"))


def first_entry(request: wire.NewNight, now: float, /, **more: Any) -> Entry:
    definition = games.named(request.game)
    if definition.name not in FORMATS or request.rules.get("solo"):
        raise InvalidError(message("organiser-no-format"))
    return {
        "type": "created",
        "at": round(now, 3),
        "format": entries.FORMAT,
        **{name: getattr(request, name) for name in wire.NewNight.__annotations__},
        "rules": games.checked_rules(definition, FORMATS[definition.name].rules(request.rules)),
        **more,
    }


def create_again(token: str, holder: Holder | None, change: Change) -> None:
    """Gives the organiser a new token when the request that created the night is repeated."""
    change.require_room()
    if not change.earlier() or any(entry["type"] == "host" for entry in change.night.log):
        raise NotNowError(message("organiser-handed-on"))
    change.record("token", token=token, **access.holder_fields(holder))


def join(request: wire.NewEntrant, token: str, holder: Holder | None, change: Change) -> str:
    """Returns the entrant's id. A player who has already joined gets an extra token."""
    night, who = change.night, access.holder_fields(holder)
    change.require_room()
    if earlier := change.earlier():
        return _token_again(change, earlier, token=token, **who)
    if holder and (known := access.visitor(night, change.owners, None, holder).entrant):
        change.record("token", entrant=known.id, token=token, **who)
        _attend(change, known, "return")
        return known.id
    change.require_unfinished()
    if night.final:
        raise NotNowError(message("organiser-final-begun"))
    _require_place(night)
    entrant, beside = secrets.token_hex(6), change.visitor.entrant
    name = holding.name_for(request.name, holder)
    change.record(
        "join",
        entrant=entrant,
        name=names.unused(name, [each.name for each in night.listed]),
        token=token,
        household=beside.household if beside and request.phone else entrant,
        phone=request.phone,
        **holding.join_fields(holder, request.face),
    )
    return entrant


def issue_pass(entrant_id: str, secret: str, change: Change) -> float:
    """Issues a pass, which moves the entrant to a new phone, and returns its expiry time."""
    entrant, expires = change.entrant(entrant_id, or_self=True), round(change.now) + PASS_SECONDS
    change.require_room()
    change.record("issue_pass", entrant=entrant.id, secret=secret, expires=expires)
    return expires


def redeem_pass(secret: str, token: str, change: Change) -> str:
    night, earlier = change.night, change.earlier()
    for entrant in night.entrants.values():
        owner = change.owners.get(entrant.role.player or "")
        grant = {"token": token, "revocations": owner.revocations if owner else 0}
        is_repeat = earlier is not None and entrant.household == secret
        if is_repeat or (entrant.pass_secret == secret and change.now < entrant.pass_expires):
            change.require_room()
            change.record("redeem_pass", entrant=entrant.id, household=secret, **grant)
            return entrant.id
    raise NotAllowedError(message("refusal-pass-spent"))


def run(command: wire.AnyNightCommand, change: Change) -> None:
    if change.earlier():
        return
    change.require_room()
    if not isinstance(command, wire.ScoreTable):
        change.require_host(unless=isinstance(command, wire.Attendance | wire.SetPhone))
        # Shortening the plan can finish the night at one tap, so that can be taken back.
        if change.night.ended or not isinstance(command, wire.PlanNight):
            change.require_unfinished()
    match command:
        case wire.NextRound():
            _next_round(change)
        case wire.StopPlay(type=how):
            _stop_play(change, ends=how == "end")
        case wire.PlanNight():
            _plan(change, command)
        case wire.Attendance(type=how, entrant=entrant):
            _attend(change, change.entrant(entrant, or_self=True), how)
        case wire.SetPhone(entrant=entrant, phone=phone):
            change.record("phone", entrant=change.entrant(entrant, or_self=True).id, phone=phone)
        case wire.PassNight(entrant=entrant):
            _pass_host(change, change.entrant(entrant))
        case wire.UseDeck(table=table):
            _use_deck(change, table)
        case wire.ScoreTable():
            _score(change, command)
        case _:
            assert_never(command)


def follow_players(change: Change) -> None:
    """Brings each entrant up to date with their player's name, face and merges."""
    night, seen = change.night, set()
    for entrant in night.entrants.values():
        if (owner := change.owners.get(entrant.role.player or "")) is None:
            continue
        if owner.id != entrant.role.player or owner.edits != entrant.edits:
            taken = [each.name for each in night.listed if each is not entrant]
            label = {"name": names.unused(owner.name or entrant.name, taken), "face": owner.face}
            change.record("follow", entrant=entrant.id, player=owner.id, edits=owner.edits, **label)
        if owner.id in seen and not entrant.away:
            change.record("leave", entrant=entrant.id)  # two players were merged into one
        seen.add(owner.id)


def replace_lost_organiser(change: Change) -> None:
    """Hands on a night whose organiser was deleted, or was removed from the night's group."""
    night, host = change.night, change.night.host
    is_deleted = host.player not in change.owners if host.player else not host.grants
    if (is_deleted or change.is_removed(host)) and night.status != "finished":
        for heir in night.entrants.values():
            is_known = heir.role.player is None or heir.role.player in change.owners
            if heir.phone and not heir.away and is_known and not change.is_removed(heir.role):
                change.record("host", entrant=heir.id)
                return


def _token_again(change: Change, earlier: Entry, **grant: Any) -> str:
    entrant = change.night.entrants[earlier["entrant"]]
    if earlier["token"] not in entrant.role.grants:
        raise NotNowError(message("refusal-seat-gone"))
    change.record("token", entrant=entrant.id, **grant)
    return entrant.id


def _require_place(night: Night) -> None:
    if len(night.listed) >= wire.MOST_ENTRANTS:
        raise NotNowError(message("organiser-full", most=wire.MOST_ENTRANTS))


def _attend(change: Change, entrant: Entrant, how: str) -> None:
    if entrant.away != (how == "leave"):
        if entrant not in change.night.listed:
            _require_place(change.night)
        change.record(how, entrant=entrant.id)


def _pass_host(change: Change, heir: Entrant) -> None:
    if heir.away or not heir.phone:
        raise NotNowError(message("organiser-heir-unfit", name=names.shown(heir.name)))
    if change.is_removed(heir.role):
        raise NotNowError(message("organiser-heir-removed", name=names.shown(heir.name)))
    change.record("host", entrant=heir.id)


def _next_round(change: Change) -> None:
    night = change.night
    if night.current and not night.current.over:
        raise NotNowError(message("organiser-round-unfinished"))
    fewest = 2 if night.rounds else FEWEST_ENTRANTS
    if sum(not each.away for each in night.entrants.values()) < fewest:
        raise NotNowError(message("organiser-too-few", least=fewest))
    is_final = len(night.rounds) >= night.length
    chance = Random(secrets.randbits(64))
    seated = seating.seat_final(night) if is_final else seating.seat_round(night, chance)
    tables = [{"key": tokens.new_token()[:24], **each._asdict()} for each in seated.tables]
    change.record("round", tables=tables, bye=seated.bye, final=is_final)


def _stop_play(change: Change, *, ends: bool) -> None:
    current = change.night.current
    if current and not current.over:
        change.record("time")
    elif not ends:
        raise NotNowError(message("organiser-nothing-in-play"))
    if ends:
        change.record("end")


def _plan(change: Change, plan: wire.PlanNight) -> None:
    night = change.night
    if night.final:
        raise NotNowError(message("organiser-final-begun"))
    if (rounds := plan.rounds or night.length) < len(night.rounds):
        raise InvalidError(message("organiser-rounds-played", count=len(night.rounds)))
    final = night.has_final if plan.final is None else plan.final
    decks = night.decks if plan.decks is None else plan.decks
    change.record("configure", rounds=rounds, final=final, decks=decks)


def _use_deck(change: Change, table_id: str) -> None:
    for sitting in change.night.current.sittings if change.night.current else ():
        if sitting.id == table_id and not sitting.deck and not sitting.score:
            change.record("deck", table=sitting.key)
            return
    raise NotNowError(message("organiser-table-not-in-play"))


def _score(change: Change, command: wire.ScoreTable) -> None:
    sitting, scores = change.pad_sitting(command.table), command.scores
    if len(scores) != len(sitting.entrants):
        raise InvalidError(message("organiser-scores-count", count=len(sitting.entrants)))
    winners = best_of(scores, lowest_wins=FORMATS[change.night.game].lowest_wins)
    if command.winner is not None:
        if command.winner not in winners:
            raise InvalidError(message("organiser-winner-behind"))
        winners = [command.winner]
    walked_off = (
        change.night.absent_from(sitting) if change.night.awaits(sitting) else sitting.walked_off
    )
    change.record("score", table=sitting.key, score=[scores, winners], walked_off=walked_off)
