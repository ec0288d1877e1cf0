"""The news that a device gets about its players. With nothing new, it takes two SQL statements."""

from collections.abc import Collection
from typing import Any, Literal, NamedTuple

import sqlalchemy as sa

from cowcards._runtime.wire import players as wire
from cowcards._storage.players import accounts, facts, groups, totals
from cowcards._storage.players.accounts import Account
from cowcards._storage.schema import devices, ended_tokens, players, ratings

Ended = Literal["left", "shut_out", "deleted"]


class KnownToken(NamedTuple):
    account: Account
    summary: wire.PlayerSummary
    cursor: str
    """The cursor at the end of the player's journal."""


def look_up(db: sa.Connection, tokens: Collection[str]) -> dict[str, KnownToken | Ended]:
    """Looks up tokens by digest. A token that this database has never seen is left out."""
    query = accounts.ACCOUNTS.add_columns(devices.c.token, *players.c["serial", "mark", "phrase"])
    query = query.add_columns(*ratings.c["game", "played", "won", "rated", "mu"])
    query = query.outerjoin(ratings, ratings.c.player_id == players.c.id)
    by_token: dict[str, list[sa.Row[Any]]] = {}
    for row in db.execute(query.where(devices.c.token.in_(tokens))) if tokens else ():
        by_token.setdefault(row.token, []).append(row)
    joined = groups.of_players(db, {rows[0].id for rows in by_token.values()}) if by_token else {}
    found: dict[str, KnownToken | Ended] = {}
    for token, (row, *more) in by_token.items():
        account = Account(*row[: len(Account._fields)])
        summary = wire.PlayerSummary(
            **account.person(),
            games=totals.by_game(each for each in (row, *more) if each.game),
            groups=joined.get(account.id, []),
            has_phrase=row.phrase is not None,
        )
        found[token] = KnownToken(account, summary, facts.cursor_at(row.serial, row.mark))
    if others := set(tokens) - found.keys():
        ended = ended_tokens.select().where(ended_tokens.c.token.in_(others))
        found |= {row.token: row.reason for row in db.execute(ended)}
    return found
