"""Adds facts to a player's journal, and updates everything that is derived from them.

Both happen in one transaction, so totals, names, devices, scorepads and challenges never lag.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

import sqlalchemy as sa

from cowcards._runtime import tokens
from cowcards._runtime.challenges.challenge import Challenge, document_name, fact_prefixes
from cowcards._runtime.challenges.hidden_row import IN_LINK
from cowcards._runtime.pads import journal as pad_journal
from cowcards._runtime.pads import requests as pads
from cowcards._runtime.players import journal
from cowcards._runtime.players.limits import MOST_FACTS
from cowcards._runtime.players.ratings import NEWCOMER
from cowcards._runtime.refusals import NotFoundError, NotNowError
from cowcards._runtime.wire import facts as wire
from cowcards._runtime.wire.facts import AnyFact, ResultFact
from cowcards._storage import document_rows
from cowcards._storage.players import accounts, appearances, devices, facts, group_pads
from cowcards._storage.schema import ratings
from cowcards._storage.statements import add_to_sums
from cowcards._text import message

_AT_ONCE, _DOCUMENTS_AT_ONCE = 500, 5


class Added(NamedTuple):
    new: list[AnyFact]
    known: list[AnyFact]
    """The journal's own copies of the sent facts that it already had."""


def batches(sent: Sequence[AnyFact]) -> Iterator[list[AnyFact]]:
    """Splits facts so that each transaction is short,
    and within an old SQLite's limit on values."""
    batch: list[AnyFact] = []
    touched: set[str] = set()
    for fact in sorted(sent, key=lambda fact: fact.id):
        batch.append(fact)
        if isinstance(fact, wire.PadFact | wire.ChallengeFact):
            touched.add(fact.id.rpartition("/")[0])
        if len(batch) == _AT_ONCE or len(touched) == _DOCUMENTS_AT_ONCE:
            yield batch
            batch, touched = [], set()
    if batch:
        yield batch


def add(db: sa.Connection, player: str, sent: Sequence[AnyFact], now: float) -> Added:
    """Adds one of the `batches`. The player must already be locked."""
    kept = facts.by_ids(db, player, {fact.id for fact in sent}) if sent else {}
    changed = {fact.id: fact for fact in journal.changes(kept, sent)}
    if changed:
        replaced = [kept[fact_id] for fact_id in changed if fact_id in kept]
        facts.write(db, player, list(changed.values()), [fact.id for fact in replaced])
        count_results(db, player, journal.of_kind(ResultFact, changed.values()), replaced)
        follow(db, player, list(changed.values()), now)
    # Follow known facts too, or a device could block its revocation with a false fact of that id.
    devices.follow(db, player, journal.of_kind(wire.DeviceFact, sent), now)
    new = [fact for fact in changed.values() if fact.id not in kept]
    return Added(new, [fact for fact in kept.values() if fact.id not in changed])


def require_room(db: sa.Connection, player: str) -> None:
    """Call this after adding facts.
    It raises, which rolls back, if the journal is now too large."""
    if accounts.read(db, player).serial > MOST_FACTS:
        raise NotNowError(message("account-journal-full", most=MOST_FACTS))


def replace(db: sa.Connection, player: str, better: Sequence[AnyFact], now: float | None) -> None:
    for some in batches(better):
        facts.write(db, player, some, [fact.id for fact in some])
    for pad_id in sorted({fact.pad for fact in journal.of_kind(wire.PadFact, better)}):
        copy_pad(db, player, pad_id, now)


def count_results(
    db: sa.Connection, player: str, added: Sequence[AnyFact], removed: Sequence[AnyFact]
) -> None:
    played, won = Counter[str](), Counter[str]()
    for sign, some in ((1, added), (-1, removed)):
        for result in journal.of_kind(ResultFact, some):
            played[result.game] += sign
            won[result.game] += sign * result.won
    first = {"player_id": player, "rated": 0, **NEWCOMER._asdict()}
    rows = [first | {"game": game, "played": played[game], "won": won[game]} for game in played]
    add_to_sums(db, ratings, rows)


def follow(db: sa.Connection, player: str, new: Sequence[AnyFact], now: float) -> None:
    if any(isinstance(fact, wire.NameFact | wire.FaceFact) for fact in new):
        person = journal.person(player, facts.read(db, player, "name/", "face/"))
        accounts.change(db, player, name=person.name, face=person.face, edits=person.edits)
    steps = journal.of_kind(wire.PadFact, new)
    for pad_id in sorted({fact.pad for fact in steps if fact.how != "dismiss"}):
        copy_pad(db, player, pad_id, now)
    for challenge_id in sorted({f.challenge for f in journal.of_kind(wire.ChallengeFact, new)}):
        _copy_challenge(db, player, challenge_id, now)


def copy_pad(db: sa.Connection, player: str, pad_id: str, now: float | None) -> None:
    """Copies a pad from the journal to its shared document,
    unless someone else owns that document."""
    if not tokens.is_public_id(pad_id):
        return
    old = document_rows.locked(db, "pad", pad_id)
    owner = old.body.get("owner", "") if old.body else player
    if accounts.present_ids(db, [owner])[owner] != player or not (old.version or now):
        return
    if sheet := pad_journal.fold(facts.read(db, player, pad_journal.prefix(pad_id))):
        body = old.body or {"owner": player, "revocations": 0, "tokens": []}
        document_rows.rewrite(db, "pad", pad_id, old, body | pads.copy_of(sheet), now)
        group_pads.note_owner(db, pad_id, player)
        group_pads.follow(db, pad_id, sheet.pad, now)


def _copy_challenge(db: sa.Connection, player: str, challenge_id: str, now: float) -> None:
    name = document_name(challenge_id)
    if not (tokens.is_public_id(challenge_id) or challenge_id.startswith(IN_LINK)):
        return
    old = document_rows.locked(db, "challenge", name)
    with suppress(NotFoundError):  # it was made at another server
        challenge = Challenge.read(challenge_id, old)
        challenge.catch_up(player, facts.read(db, player, *fact_prefixes(challenge_id)), "")
        document_rows.rewrite(db, "challenge", name, old, challenge.body(), now)
        marks = [mark for mark, each in challenge.players.items() if each == player]
        appearances.note(db, "challenge", name, dict.fromkeys(marks, player))
