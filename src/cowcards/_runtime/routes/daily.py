"""The daily row. It takes a player's token, or any long random one that a guest makes up."""

from collections.abc import Callable
from datetime import date
from typing import Any, TypeVar

from cowcards._runtime.attempts import Attempt
from cowcards._runtime.daily import facts, links
from cowcards._runtime.daily.diary import Diary, diary_id
from cowcards._runtime.daily.requests import DailyRows, OpenPuzzle
from cowcards._runtime.daily.rows import PUBLIC_DEALER, PUBLIC_SEED
from cowcards._runtime.documents import Document
from cowcards._runtime.routes import documents, journals
from cowcards._runtime.routes.attempts import describe
from cowcards._runtime.routes.caller import Caller
from cowcards._runtime.routes.router import Router
from cowcards._runtime.wire import daily as wire
from cowcards._runtime.wire.facts import AnyFact, DailyFact
from cowcards.chickens import RoundReview

T = TypeVar("T")

router = Router("Daily row", "/api/daily")


@router.post("")
async def open_daily(caller: Caller) -> wire.Daily:
    """Opens today's puzzle, or yesterday's if your streak still needs it."""
    return await open_daily_puzzle(wire.DailyRequest(), caller)


@router.post("/puzzles")
async def open_daily_puzzle(body: wire.DailyRequest, caller: Caller) -> wire.Daily:
    """Opens a daily puzzle, with a choice of time zone, row size and day."""
    return await _show(caller, body.zone, lambda you: you.open(body.size, body.day))


@router.post("/guesses")
async def guess_daily(body: wire.DailyGuess, caller: Caller) -> wire.Daily:
    return await _show(caller, body.zone, lambda you: you.guess(body))


@router.get("/history")
async def read_daily_history(caller: Caller) -> wire.DailyHistory:
    """Lists every day for which you have a result."""
    return await _ask(caller, DailyRows.history)


@router.get("/{day}/{player}")
async def read_daily_result(day: date, player: str, caller: Caller) -> RoundReview:
    """Returns another player's finished puzzle. 403 until you have finished that day's puzzle."""
    return await read_sized_daily_result("usual", day, player, caller)


@router.get("/{size}/{day}/{player}")
async def read_sized_daily_result(
    size: wire.Size, day: date, player: str, caller: Caller
) -> RoundReview:
    """Another player's finished puzzle of either size. 403 until you have finished it too."""
    seed = await seed_of(caller)
    diary, is_for_day = links.read(seed, player, size, day)
    if owner := await caller.player_of_diary(diary):
        found = await caller.read_facts(owner, f"daily/{size}/{day}/")
        shown = [f for f in found if is_for_day or (isinstance(f, DailyFact) and f.by_plain_link)]
        theirs = facts.diary_of(shown, seed)
    else:
        theirs = await guest_diary(caller, diary)
    attempt = await _ask(caller, lambda you: you.see_result(size, day, theirs))
    return await describe(caller, attempt, Attempt.review)


async def seed_of(caller: Caller) -> str:
    return PUBLIC_SEED if caller.on_device else await documents.secret(caller, "daily")


async def guest_diary(caller: Caller, name: str) -> Diary:
    return Diary.read(await caller.read_document("daily", name), await _old_seed(caller))


async def _old_seed(caller: Caller) -> str | None:
    """Returns the seed from older releases, in which each browser had its own secret seed."""
    return (await caller.read_document("secret", "daily")).body if caller.on_device else None


async def _ask(caller: Caller, question: Callable[[DailyRows], T]) -> T:
    seed, now = await seed_of(caller), caller.now()
    if me := await caller.player_or_guest():
        known = await caller.read_facts(me.player, *facts.PREFIXES)
        return await caller.work(
            lambda: question(DailyRows(seed, now, facts.diary_of(known, seed)))
        )
    diary = await guest_diary(caller, diary_id(caller))
    return await caller.work(lambda: question(DailyRows(seed, now, diary)))


async def _show(
    caller: Caller, zone: int | None, act: Callable[[DailyRows], OpenPuzzle]
) -> wire.Daily:
    seed, old_seed = await seed_of(caller), await _old_seed(caller)

    def as_player(known: list[AnyFact]) -> tuple[list[AnyFact], OpenPuzzle]:
        now = caller.now()
        puzzle = act(you := DailyRows(seed, now, facts.diary_of(known, seed), zone))
        return facts.changes(known, you.diary, seed, now), puzzle

    def as_guest(old: Document) -> tuple[Any, OpenPuzzle]:
        puzzle = act(you := DailyRows(seed, caller.now(), Diary.read(old, old_seed), zone))
        return you.diary.body(), puzzle

    if me := await caller.player_or_guest():
        diary = await caller.diary_of(me.player)
        puzzle = await journals.change(caller, me.player, facts.PREFIXES, as_player)
    else:
        diary = diary_id(caller)
        puzzle = await documents.change(caller, "daily", diary, as_guest)
    attempt = await describe(caller, puzzle.attempt, Attempt.state)
    return {
        **attempt,
        "size": puzzle.size,
        "day": str(puzzle.day),
        "today": str(puzzle.today),
        "player": links.for_day(seed, diary, puzzle.size, puzzle.day) if me else diary,
        "streak": puzzle.streak,
        "streak_then": puzzle.streak_then,
        "tally": puzzle.tally,
        "late": puzzle.late,
        "offline": puzzle.dealer == PUBLIC_DEALER if puzzle.dealer else caller.on_device,
        "on_device": caller.on_device,
        "owed": puzzle.owed,
    }
