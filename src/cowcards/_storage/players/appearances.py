"""An index of where each player's name is stored outside their journal."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

import sqlalchemy as sa

from cowcards._storage.schema import appearances
from cowcards._storage.statements import insert_missing

Kind = Literal["table", "replay", "pad", "challenge", "night"]


def note(db: sa.Connection, kind: Kind, item: str, players: Mapping[Any, str | None]) -> None:
    """Records that these players' names are in an item. `players` is keyed by place in the item."""
    rows = [
        {"person": player, "kind": kind, "item": item, "place": str(place), "due": False}
        for place, player in players.items()
        if player
    ]
    insert_missing(db, appearances, rows)


def due(db: sa.Connection, most: int) -> Sequence[sa.Row[Any]]:
    """Some of the places that still have a deleted player's name."""
    return db.execute(appearances.select().filter_by(due=True).limit(most)).all()


def done(db: sa.Connection, row: sa.Row[Any]) -> None:
    db.execute(appearances.delete().filter_by(**row._asdict()))
