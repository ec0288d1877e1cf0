"""The browser's implementation of `Caller`."""

import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeVar

from cowcards import records
from cowcards._hosts.browser import players
from cowcards._hosts.browser.review import Review
from cowcards._hosts.browser.store import Store
from cowcards._hosts.browser.tables import ID_PREFIX, LocalTable, LocalTables
from cowcards._runtime import tokens
from cowcards._runtime.documents import Document
from cowcards._runtime.games.interface import Json, ReviewPart
from cowcards._runtime.players import journal
from cowcards._runtime.refusals import NotFoundError
from cowcards._runtime.replays import Replays
from cowcards._runtime.routes.caller import PLAYER_PREFIX, Caller, DocumentKind, Seen
from cowcards._runtime.tables.archive import Excerpt
from cowcards._runtime.tables.change import Receipt
from cowcards._runtime.tables.holding import Holder, Owner
from cowcards._runtime.wire.commands import Reaction
from cowcards._runtime.wire.facts import AnyFact
from cowcards._runtime.wire.players import PlayerState
from cowcards._runtime.wire.replays import Replay, ReviewProgress
from cowcards._text import message

T = TypeVar("T")

_MANY_FACTS = 20


@dataclass(frozen=True)
class LocalCaller(Caller):
    body: bytes
    store: Store
    local_tables: LocalTables

    id_prefix = ID_PREFIX
    on_device = True

    @property
    def tables(self) -> LocalTables:
        return self.local_tables

    def now(self) -> float:
        return time.time()

    def count_creation(self) -> None:
        """Does nothing, as a device needs no rate limit against its own player."""

    async def find_holder(self, token: str) -> Holder | None:
        key = token.removeprefix(PLAYER_PREFIX)
        owner = (await self.owners([key])).get(key) if key != token else None
        return Holder(owner, players.DEVICE) if owner else None

    async def owners(self, ids: Collection[str], /) -> Mapping[str, Owner]:
        return await players.owners(self.store, ids)

    async def read_facts(self, player: str, *prefixes: str) -> list[AnyFact]:
        return await players.read_facts(self.store, player, *prefixes)

    async def add_facts(
        self,
        player: str,
        facts: Sequence[AnyFact],
        *,
        after: Seen | None = None,
        receipt: Receipt | None = None,
    ) -> list[AnyFact] | None:
        """Adds facts. If two tabs write at once, their facts are merged, as two devices' are."""
        prefixes = [fact.id for fact in facts] if len(facts) < _MANY_FACTS else [""]
        kept = {fact.id: fact for fact in await self.read_facts(player, *prefixes)}
        changed = journal.changes(kept, facts)
        await self.replace_facts(player, changed)
        return [fact for fact in changed if fact.id not in kept]

    async def replace_facts(self, player: str, facts: Sequence[AnyFact]) -> None:
        await self.store.write(players.fact_writes(player, facts))

    async def player_state(self, player: str) -> PlayerState:
        """Returns just the name and face. Only a server has ratings and groups."""
        owner = (await self.owners([player]))[player]
        return PlayerState(
            id=player,
            name=owner.name,
            face=owner.face,
            games={},
            groups=[],
            has_phrase=False,
            profile={},
            serial=0,
        )

    def react(self, held: LocalTable, seat: int, reaction: Reaction) -> None:
        for viewer in held.live.viewers:
            version = viewer.sent.version or 0
            viewer.send(
                {"type": "reaction", "version": version, "seat": seat, "reaction": reaction}
            )

    async def upload(self) -> bytes:
        return self.body

    async def work(self, task: Callable[[], T]) -> T:
        return task()

    async def search(self, search: Callable[[float], T]) -> T:
        return search(1)

    async def read_document(self, kind: DocumentKind, name: str) -> Document:
        return await self.store.read_document(kind, name)

    async def write_document(self, kind: DocumentKind, name: str, old: Document, body: Any) -> bool:
        return await self.store.write_document(kind, name, old, body)

    async def table_record(self, table_id: str, excerpt: Excerpt) -> str:
        log = await self.store.read_log(table_id, excerpt.after)
        return records.dumps(excerpt.record(log[: excerpt.until - excerpt.after]))

    async def store_record(self, text: str, players: Mapping[int, str]) -> str:
        replay_id = ID_PREFIX + tokens.public_id("replay", text)
        # The id is derived from the text, so a lost race means that the same record is stored.
        await self.store.write_document("replay", replay_id, Document(), text)
        return replay_id

    async def read_record(self, replay_id: str) -> str:
        if (text := (await self.store.read_document("replay", replay_id)).body) is None:
            raise NotFoundError(message("browser-no-replay"))
        return str(text)

    async def open_replays(self, replay_id: str) -> Replays:
        return _replays(replay_id, await self.read_record(replay_id))

    async def lay_out(self, replay_id: str, number: int, seat: int | None) -> Replay:
        return (await self.open_replays(replay_id)).lay_out(number, seat)

    async def review(self, replay_id: str, number: int) -> ReviewProgress:
        replays = await self.open_replays(replay_id)
        if (key := (replay_id, replays.index(number))) not in _reviews:
            _reviews[key] = Review(replays.definition.review(replays.record, key[1], 1))
        try:
            return await _reviews[key].work_on()
        except Exception:
            _reviews.pop(key, None)
            raise

    async def review_when_idle(self, name: str, parts: Iterator[ReviewPart]) -> Json | None:
        """Works on the review at once, as the page asks only while it is at no table."""
        review = _reviews.pop((name, 0), None) or Review(parts)
        done: Json | None = (await review.work_on())["review"]
        if done is None:
            _reviews[name, 0] = review
        return done


_reviews: dict[tuple[str, int], Review] = {}


@lru_cache(maxsize=2)
def _replays(replay_id: str, text: str) -> Replays:
    return Replays(replay_id, records.loads(text))
