"""A night's log, and what each entry does to the night.

As in a table's log, an entry records a decision already made, so applying it checks nothing. The
log is stored as the document `{"log": [...]}`, whose version settles races. It is a stored format:
add types and optional fields, but never change what one means.
"""

from typing import Any

from cowcards._runtime.documents import Document
from cowcards._runtime.names import ERASED
from cowcards._runtime.nights.night import Entrant, Grant, Night, Role, Round, Score, Sitting
from cowcards._runtime.refusals import NotFoundError
from cowcards._text import message

FORMAT = 1
Entry = dict[str, Any]


def read(night_id: str, document: Document) -> Night:
    if not document.version:
        raise NotFoundError(message("organiser-no-night"))
    first, *rest = document.body["log"]
    night = created(night_id, first)
    for entry in rest:
        apply(night, entry)
    return night


def body(night: Night) -> dict[str, Any]:
    return {"log": night.log}


def created(night_id: str, entry: Entry) -> Night:
    if entry["format"] != FORMAT:
        raise ValueError(f"The log has format {entry['format']}, and not {FORMAT}.")
    night = Night(
        id=night_id,
        game=entry["game"],
        name=entry["name"],
        rules=entry["rules"],
        clock=entry["clock"],
        length=entry["rounds"],
        has_final=entry["final"],
        decks=entry["decks"],
        code=entry["code"],
        group=entry["group"],
        created_at=entry["at"],
        host=Role(entry.get("player")),
        log=[],
    )
    _grant(night.host, entry)
    _append(night, entry)
    return night


def apply(night: Night, entry: Entry) -> None:
    match entry["type"]:
        case "join":
            night.entrants[entry["entrant"]] = entrant = Entrant(
                id=entry["entrant"],
                name=entry["name"],
                face=entry.get("face"),
                role=Role(entry.get("player")),
                edits=entry.get("edits", 0),
                household=entry["household"],
                phone=entry["phone"],
                has_device=entry["phone"] or "player" in entry,
            )
            _grant(entrant.role, entry)
        case _ if "entrant" in entry:
            _change_entrant(night, night.entrants[entry["entrant"]], entry)
        case "token":
            _grant(night.host, entry)
        case "configure":
            night.length, night.has_final = entry["rounds"], entry["final"]
            night.decks = entry["decks"]
        case "round":
            sittings = [
                Sitting(each["key"], each["entrants"], each["deck"], dealt=not each["deck"])
                for each in entry["tables"]
            ]
            night.rounds.append(Round(sittings, entry["bye"], entry["final"]))
        case "time":
            night.rounds[-1].time_called = True
        case "end":
            night.ended = True
        case _:
            _change_sitting(next(s for s in night.sittings if s.key == entry["table"]), entry)
    _append(night, entry)


def erase(night: Night, entrant: str) -> None:
    """Erases a deleted player's name from the log. Read the night again before using it."""
    for index, entry in enumerate(night.log):
        if entry.get("entrant") == entrant and "name" in entry:
            night.log[index] = entry | {"name": ERASED, "face": None}
    night.log.append({"type": "erase", "at": night.log[-1]["at"], "entrant": entrant})


def _append(night: Night, entry: Entry) -> None:
    night.log.append(entry)
    if "key" in entry:
        night.receipts[entry["key"]] = entry


def _grant(role: Role, entry: Entry) -> None:
    by_pass = entry["type"] == "redeem_pass"
    role.grants[entry["token"]] = Grant(entry.get("device"), entry.get("revocations", 0), by_pass)


def _change_entrant(night: Night, entrant: Entrant, entry: Entry) -> None:
    match entry["type"]:
        case "token":
            _grant(entrant.role, entry)
        case "leave" | "return":
            entrant.away = entry["type"] == "leave"
        case "phone":
            entrant.phone = entry["phone"]
        case "follow":
            if entrant is night.organiser:
                night.host.player = entry["player"]
            entrant.name, entrant.face = entry["name"], entry["face"]
            entrant.role.player, entrant.edits = entry["player"], entry["edits"]
        case "host":
            night.host = entrant.role
        case "issue_pass":
            entrant.pass_secret, entrant.pass_expires = entry["secret"], entry["expires"]
        case "redeem_pass":
            entrant.pass_secret, entrant.household = None, entry["household"]
            entrant.phone, entrant.has_device, entrant.away = True, True, False
            entrant.role.grants.clear()
            _grant(entrant.role, entry)
        case "erase":
            entrant.away = entrant.erased = True
            entrant.role.player = entrant.pass_secret = None
            entrant.role.grants.clear()
            if night.host is entrant.role:
                heirs = [each for each in night.entrants.values() if each.phone and not each.away]
                night.host = heirs[0].role if heirs else night.host
        case kind:
            raise KeyError(kind)


def _change_sitting(sitting: Sitting, entry: Entry) -> None:
    match entry["type"]:
        case "deck":
            sitting.deck = True
        case "result":
            sitting.score = sitting.reported = entry["score"] and Score(*entry["score"])
            sitting.walked_off = entry["walked_off"]
        case "score":
            sitting.score = Score(*entry["score"])
            sitting.walked_off = entry.get("walked_off", sitting.walked_off)
        case kind:
            raise KeyError(kind)
