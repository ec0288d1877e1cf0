"""Statements that SQLite and PostgreSQL spell differently."""

import sqlite3
from collections.abc import Mapping, Sequence
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

Rows = Sequence[Mapping[str, Any]]


def lock_for_writing(db: sa.Connection) -> None:
    """SQLite ignores FOR UPDATE, so this keeps a host's command from writing in between."""
    driver = db.connection.driver_connection
    if isinstance(driver, sqlite3.Connection) and not driver.in_transaction:
        db.exec_driver_sql("BEGIN IMMEDIATE")


def insert_missing(db: sa.Connection, table: sa.Table, rows: Rows) -> None:
    if rows:
        db.execute(_insert(db, table).on_conflict_do_nothing(), rows)


def add_to_sums(db: sa.Connection, table: sa.Table, rows: Rows) -> None:
    """Adds each row's `played` and `won` to those of the row with its key."""
    insert = _insert(db, table)
    sums = {name: table.c[name] + insert.excluded[name] for name in ("played", "won")}
    if rows:
        db.execute(insert.on_conflict_do_update(index_elements=table.primary_key, set_=sums), rows)


def _insert(db: sa.Connection, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if db.dialect.name == "sqlite" else postgresql.insert(table)
