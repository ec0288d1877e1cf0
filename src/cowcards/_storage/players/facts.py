"""The rows of the players' journals. `journal.add` is the way to write them."""

import json
import secrets
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from cowcards._runtime.players import journal
from cowcards._runtime.wire.facts import AnyFact
from cowcards._storage.players import accounts
from cowcards._storage.schema import facts

_PAGE_FACTS, _PAGE_BYTES = 2000, 1_000_000


class Page(NamedTuple):
    facts: list[AnyFact]
    cursor: str
    more: bool
    restarted: bool


def beginning_with(prefix: str) -> sa.ColumnElement[bool]:
    # No id has a "~" or a later character. PostgreSQL's BETWEEN would not take the collation.
    return sa.and_(facts.c.id >= prefix, facts.c.id < prefix + "~")


def parsed(bodies: Iterable[str]) -> list[AnyFact]:
    return [journal.from_stored(json.loads(body)) for body in bodies]


def read(db: sa.Connection, player: str, *prefixes: str) -> list[AnyFact]:
    own = sa.select(facts.c.body).filter_by(player_id=player)
    return parsed(db.scalars(sa.union_all(*(own.where(beginning_with(p)) for p in prefixes))))


def count(db: sa.Connection, player: str, *prefixes: str) -> int:
    own = sa.select(sa.func.count()).where(facts.c.player_id == player)
    return sum(db.scalars(sa.union_all(*(own.where(beginning_with(p)) for p in prefixes))))


def by_ids(db: sa.Connection, player: str, ids: Iterable[str]) -> dict[str, AnyFact]:
    query = sa.select(facts.c.body).where(facts.c.player_id == player, facts.c.id.in_(ids))
    return {fact.id: fact for fact in parsed(db.scalars(query))}


def write(db: sa.Connection, player: str, new: Sequence[AnyFact], replaced: Sequence[str]) -> None:
    """Appends facts. A replacement also goes at the end, so that every device receives it."""
    if replaced:
        db.execute(facts.delete().where(facts.c.player_id == player, facts.c.id.in_(replaced)))
    last, mark = accounts.read(db, player).serial, secrets.token_hex(4)
    rows = [
        {"player_id": player, "id": fact.id, "serial": serial, "mark": mark, "body": encoded(fact)}
        for serial, fact in enumerate(new, last + 1)
    ]
    db.execute(facts.insert(), rows)
    accounts.change(db, player, serial=last + len(rows), mark=mark)


def encoded(fact: AnyFact) -> str:
    return json.dumps(vars(fact), separators=(",", ":"))


def stored_size(some: Iterable[AnyFact]) -> int:
    """Estimates the facts' size in bytes, including each row's key and index."""
    return sum(len(encoded(fact)) + 2 * len(fact.id) + 80 for fact in some)


def cursor_at(serial: int, mark: str) -> str:
    return f"{serial}.{mark}"


def page_after(db: sa.Connection, player: str, cursor: str) -> Page:
    number = cursor.partition(".")[0]
    after = int(number) if number.isdecimal() and len(number) < 10 else 0
    own = facts.select().filter_by(player_id=player).order_by(facts.c.serial)
    at = db.execute(own.filter_by(serial=after)).first() if after else None
    restarted = bool(cursor) and (at is None or cursor_at(at.serial, at.mark) != cursor)
    rows = db.execute(
        own.where(facts.c.serial > (0 if restarted else after)).limit(_PAGE_FACTS + 1)
    ).all()
    taken = size = 0
    while taken < min(len(rows), _PAGE_FACTS) and size < _PAGE_BYTES:
        size, taken = size + len(rows[taken].body), taken + 1
    if taken:
        cursor = cursor_at(rows[taken - 1].serial, rows[taken - 1].mark)
    return Page(parsed(row.body for row in rows[:taken]), cursor, taken < len(rows), restarted)
