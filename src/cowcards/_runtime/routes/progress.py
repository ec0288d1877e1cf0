"""A player's past games: their reviews and replays, and their mistakes as exercises."""

import re
from contextlib import suppress
from functools import partial
from typing import TypeVar

from cowcards import records
from cowcards._errors import DataError
from cowcards._runtime.players import exercises, journal, reviews
from cowcards._runtime.players.finished import place_of
from cowcards._runtime.refusals import InvalidError, NotFoundError, NotNowError
from cowcards._runtime.replays import MOST_MOVES
from cowcards._runtime.routes import journals, replays
from cowcards._runtime.routes.caller import Caller
from cowcards._runtime.routes.router import Router
from cowcards._runtime.tables.archive import Excerpt
from cowcards._runtime.tables.holding import Holder
from cowcards._runtime.wire import facts
from cowcards._runtime.wire import progress as wire
from cowcards._runtime.wire.answers import Found
from cowcards._text import message

F = TypeVar("F", bound=facts.BaseFact)

router = Router("Progress", "/api/players/{id}")

_MOST_SKIPPED = 20
_TABLES_GAME = re.compile("[^/]+/[1-9][0-9]{0,8}")


@router.post("/reviews")
async def review_own_game(id: str, body: wire.OwnGame, caller: Caller) -> wire.Reviewed:
    """Reviews one of the player's games when the host is idle,
    and adds the review to their journal."""
    await caller.player(id)
    result = await _require(caller, id, facts.ResultFact, f"result/{body.result}")
    if await _find(caller, id, facts.ReviewFact, f"review/{body.result}"):
        return wire.Reviewed(done=True)
    try:
        table_id, excerpt, seat = await _at_table(caller, id, body.result)
    except NotFoundError:
        # The host that has the table may still review it.
        if result.reported or caller.on_device:
            raise
        seat = None
    except NotNowError:  # a resignation decided the game
        seat = None
    if seat is None or excerpt.until - excerpt.after > MOST_MOVES:
        made = reviews.unreviewable(result)
    else:
        text = await caller.table_record(table_id, excerpt)
        review = await caller.review_when_idle(body.result, reviews.people_only(text))
        if review is None:
            return wire.Reviewed(done=False)
        made = await caller.work_on_record(partial(reviews.facts_of, result, text, seat, review))
    await caller.add_facts(id, made)
    return wire.Reviewed(done=True)


@router.post("/replays", 201)
async def replay_own_game(id: str, body: wire.OwnGame, caller: Caller) -> Found:
    """A game's replay id. The replay is from its table, or from the journal once reviewed."""
    me = await caller.player(id)
    await _require(caller, id, facts.ResultFact, f"result/{body.result}")
    with suppress(NotFoundError):
        table_id, excerpt, _ = await _at_table(caller, id, body.result)
        return await replays.share(caller, table_id, excerpt)
    moves = await _require(caller, id, facts.MovesFact, f"moves/{body.result}")
    text = await caller.work_on_record(
        lambda: records.dumps(reviews.record_in(moves, me.owner.name))
    )
    return Found(id=await caller.store_record(text, {moves.seat: id}))


@router.get("/exercises")
async def next_exercise(id: str, caller: Caller) -> wire.Exercises:
    """Returns the next of the player's mistakes to try again."""
    me = await caller.player(id)
    known = await caller.read_facts(id, "mistake/", "exercise/")
    due, later = await caller.work(partial(exercises.schedule, known, caller.now()))
    for skipped, each in enumerate(due[:_MOST_SKIPPED]):
        # A loaded file may be damaged, and a device may not have all of a game's facts yet.
        with suppress(DataError, InvalidError, NotFoundError):
            exercise = (await _position(caller, me, each.mistake)).exercise(each.rounds)
            return wire.Exercises(next=exercise, due=len(due) - skipped, later=later)
    return wire.Exercises(next=None, due=0, later=later)


@router.post("/exercises")
async def answer_exercise(
    id: str, body: wire.ExerciseAnswer, caller: Caller
) -> wire.ExerciseVerdict:
    """Judges a move. Only a round's first answer decides whether the mistake comes back."""
    me, place = await caller.player(id), f"{body.result}/{body.step}"
    mistake = await _require(caller, id, facts.MistakeFact, f"mistake/{place}")
    position, move = await _position(caller, me, mistake), body.move
    verdict = await caller.search(
        lambda effort: position.answer(effort) if move is None else position.judge(move)
    )
    answer = facts.ExerciseFact(
        at=caller.now(),
        result=body.result,
        step=body.step,
        round=body.round,
        how="solved" if verdict["solved"] else "missed",
    )

    def keep_if_first(known: list[facts.AnyFact]) -> tuple[list[facts.AnyFact], None]:
        now = exercises.standing(mistake, journal.of_kind(facts.ExerciseFact, known))
        return [answer] if now.rounds == body.round and now.due is not None else [], None

    await journals.change(caller, id, [f"exercise/{place}/"], keep_if_first)
    return verdict


async def _find(caller: Caller, player: str, kind: type[F], fact_id: str) -> F | None:
    found = journal.of_kind(kind, await caller.read_facts(player, fact_id))
    return next((fact for fact in found if fact.id == fact_id), None)


async def _require(caller: Caller, player: str, kind: type[F], fact_id: str) -> F:
    if fact := await _find(caller, player, kind, fact_id):
        return fact
    raise NotFoundError(message("runtime-game-not-kept"))


async def _at_table(caller: Caller, player: str, result: str) -> tuple[str, Excerpt, int | None]:
    """A game's table, its part of the log, and the player's seat in it."""
    if not _TABLES_GAME.fullmatch(result):
        raise NotFoundError(message("runtime-game-not-kept"))
    table_id, number = place_of(result)
    async with caller.tables.visit(table_id) as held:
        table = held.live.table
        excerpt = Excerpt(table, number)
        seats = [*excerpt.players.items(), *enumerate(seat.player for seat in table.seats)]
    return table_id, excerpt, next((seat for seat, whose in seats if whose == player), None)


async def _position(caller: Caller, me: Holder, mistake: facts.MistakeFact) -> exercises.Position:
    moves = await _require(caller, me.player, facts.MovesFact, f"moves/{mistake.result}")
    return await caller.work_on_record(partial(exercises.Position, mistake, moves, me.owner.name))
