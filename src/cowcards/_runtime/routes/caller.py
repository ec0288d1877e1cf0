"""What a route needs of its host."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import Any, ClassVar, Literal, NamedTuple, Protocol, TypeVar

from cowcards._runtime.documents import Document
from cowcards._runtime.games.interface import Json, ReviewPart
from cowcards._runtime.refusals import NotAllowedError, WrongTokenError
from cowcards._runtime.replays import Replays
from cowcards._runtime.sender import Sender
from cowcards._runtime.tables.archive import Excerpt
from cowcards._runtime.tables.change import Change, Receipt
from cowcards._runtime.tables.holding import Holder, Owner
from cowcards._runtime.tables.live import LiveTable
from cowcards._runtime.wire.commands import Reaction
from cowcards._runtime.wire.facts import AnyFact
from cowcards._runtime.wire.players import PlayerState
from cowcards._runtime.wire.replays import Replay, ReviewProgress
from cowcards._runtime.wire.requests import MoveRequest
from cowcards._text import message

T = TypeVar("T")

DocumentKind = Literal["pad", "daily", "challenge", "night", "secret"]


PLAYER_PREFIX = "player."
"""Marks a token as a player's, so a host that doesn't know it won't take it for a guest's."""


class Seen(NamedTuple):
    """The number of facts with these prefixes that a journal had when it was read."""

    prefixes: Sequence[str]
    facts: int


class Held(Protocol):
    """A table in the host's memory."""

    @property
    def live(self) -> LiveTable: ...


class Tables(Protocol):
    @property
    def held(self) -> Mapping[str, Held]: ...

    def visit(self, table_id: str) -> AbstractAsyncContextManager[Held]:
        """Loads the table and holds its lock."""

    async def change(
        self,
        held: Any,
        decide: Callable[[Change], T],
        token: str | None = None,
        receipt: Receipt | None = None,
    ) -> T:
        """Stores and pushes the entries that `decide` records, and returns its result.
        Call it inside a `visit`."""

    async def follow_players(self, held: Any) -> None:
        """Runs `upkeep.follow_players` on the table. Call it inside a `visit`."""

    async def move(
        self, table_id: str, request: MoveRequest, token: str | None, receipt: Receipt | None
    ) -> int:
        """Makes a person's move, and returns the table's version."""

    async def create(
        self,
        make: Callable[[str, float], Change],
        again: Callable[[Change], object],
        receipt: Receipt | None,
    ) -> str:
        """Stores the new table from `make(id, now)`.
        A repeated request runs `again` on that table."""


class Caller(Sender, ABC):
    """The sender of one request, and the host's services that the request may use."""

    id_prefix: ClassVar[str] = ""
    """The prefix of this host's table and replay ids, so that a link shows which host has it."""
    on_device: ClassVar[bool] = False
    """Whether the host is the player's own browser, which has no secrets and no other users."""

    @property
    @abstractmethod
    def tables(self) -> Tables: ...

    @abstractmethod
    def now(self) -> float: ...

    @abstractmethod
    def count_creation(self) -> None:
        """Counts a creation, and refuses a client
        that has recently made too many tables or documents."""

    async def holder(self, token: str | None) -> Holder | None:
        """Returns the token's player and device, or None for no token. An unknown token raises."""
        if token is None:
            return None
        if found := await self.find_holder(token):
            return found
        raise WrongTokenError(message("account-unknown"))

    async def player_or_guest(self) -> Holder | None:
        """Returns the sender's player, or None for a guest, who may have any made-up token."""
        if not self.raw_token or self.raw_token.startswith(PLAYER_PREFIX):
            return await self.holder(self.raw_token)
        return await self.find_holder(self.raw_token)

    async def player(self, player_id: str) -> Holder:
        """Returns the sender's player and device. Raises unless the sender is this player."""
        if (me := await self.holder(self.raw_token)) is None:
            raise WrongTokenError(message("account-no-token"))
        if me.player != player_id:
            raise NotAllowedError(message("account-not-yours"))
        return me

    @abstractmethod
    async def find_holder(self, token: str) -> Holder | None: ...

    @abstractmethod
    async def owners(self, players: Collection[str], /) -> Mapping[str, Owner]:
        """Looks up players by id, even an id from before a merge. Deleted players are left out."""

    @abstractmethod
    async def read_facts(self, player: str, *prefixes: str) -> list[AnyFact]:
        """The player's facts whose ids begin with any of these."""

    @abstractmethod
    async def add_facts(
        self,
        player: str,
        facts: Sequence[AnyFact],
        *,
        after: Seen | None = None,
        receipt: Receipt | None = None,
    ) -> list[AnyFact] | None:
        """The facts that were new. Adds nothing and returns None if `after` is out of date."""

    @abstractmethod
    async def replace_facts(self, player: str, facts: Sequence[AnyFact]) -> None:
        """Overwrites stored facts. Use it only to erase a name."""

    @abstractmethod
    async def player_state(self, player: str) -> PlayerState: ...

    async def about_player(self, me: Holder) -> Mapping[str, Any]:
        """For a download: what the host keeps about the player besides their journal."""
        return {"name": me.owner.name, "face": me.owner.face}

    async def diary_of(self, player: str) -> str:
        """The id by which links lead to the player's daily rows."""
        return player

    async def player_of_diary(self, diary: str) -> str | None:
        return None

    async def removed_from(self, group: str) -> set[str]:
        """Returns the players whom an owner has removed from the group, and not yet let back."""
        return set()

    @abstractmethod
    def react(self, held: Any, seat: int, reaction: Reaction) -> None:
        """Shows the reaction to the table's viewers. Call it inside a `visit`."""

    @abstractmethod
    async def upload(self) -> bytes:
        """Returns the request's raw body, for an uploaded file."""

    @abstractmethod
    async def work(self, task: Callable[[], T]) -> T:
        """Runs a task that takes milliseconds, without blocking any table."""

    def queue_for(self, document: str) -> AbstractAsyncContextManager[object]:
        """Makes this process's writers of a document take turns. It only saves retries."""
        return nullcontext()

    async def work_on_record(self, task: Callable[[], T]) -> T:
        """Like `work`, for a task on a game record, which may take much longer."""
        return await self.work(task)

    @abstractmethod
    async def search(self, search: Callable[[float], T]) -> T:
        """Runs a search with the effort that the host can spare."""

    @abstractmethod
    async def read_document(self, kind: DocumentKind, name: str) -> Document: ...

    @abstractmethod
    async def write_document(self, kind: DocumentKind, name: str, old: Document, body: Any) -> bool:
        """Writes the document. Returns False if someone else has written since `old` was read."""

    @abstractmethod
    async def table_record(self, table_id: str, excerpt: Excerpt) -> str:
        """The record of a table's finished games."""

    @abstractmethod
    async def store_record(self, text: str, players: Mapping[int, str]) -> str:
        """Stores a record, and returns its replay id.
        `players` maps its named seats to player ids."""

    @abstractmethod
    async def read_record(self, replay_id: str) -> str: ...

    @abstractmethod
    async def open_replays(self, replay_id: str) -> Replays: ...

    @abstractmethod
    async def lay_out(self, replay_id: str, number: int, seat: int | None) -> Replay:
        """The replay. Use it only as a response, as the host may return it already encoded."""

    @abstractmethod
    async def review(self, replay_id: str, number: int) -> ReviewProgress:
        """Starts the review of a game, or says how far it has got."""

    @abstractmethod
    async def review_when_idle(self, name: str, parts: Iterator[ReviewPart]) -> Json | None:
        """Returns the review if done, and otherwise None at once. Ask again by the same `name`."""
