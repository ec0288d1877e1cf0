"""COWBELL's puzzles. Each request sends all the moves so far.
With a player's token, progress is kept."""

from cowcards._runtime import puzzles
from cowcards._runtime.routes import journals
from cowcards._runtime.routes.caller import Caller
from cowcards._runtime.routes.router import Router
from cowcards._runtime.wire.facts import PuzzleFact, RunFact
from cowcards._runtime.wire.puzzles import DailyPuzzleRequest, PuzzleState, RunPuzzleRequest
from cowcards.cowbell import internal

router = Router("Puzzles", "/api/puzzles")


@router.post("/daily")
async def follow_daily_puzzle(body: DailyPuzzleRequest, caller: Caller) -> PuzzleState:
    """Returns a day's puzzle, which is the same for everyone, with the player's moves applied."""
    state = puzzles.follow(internal.daily_puzzle(body.day), body.moves)
    is_solved = state["view"]["winner"] is not None
    if (is_solved or body.helped) and (me := await caller.holder(caller.raw_token)):
        fact = PuzzleFact(
            at=caller.now(), day=str(body.day), how="shown" if body.helped else "solved"
        )
        # Only the day's first outcome counts, whether solved or shown.
        await journals.change(
            caller,
            me.player,
            [f"puzzle/{body.day}/"],
            lambda known: ([] if known else [fact], None),
        )
    return state


@router.post("/run")
async def follow_run_puzzle(body: RunPuzzleRequest, caller: Caller) -> PuzzleState:
    """A puzzle of an endless run, with the player's moves applied. Later ones are harder."""
    state = puzzles.follow(internal.run_puzzle(body.seed, body.number), body.moves)
    at, seed, number, facts = caller.now(), body.seed, body.number, []
    if body.helped or state["mistake"]:
        facts.append(RunFact(at=at, seed=seed, number=number, how="missed"))
    if state["view"]["winner"] is not None:
        facts.append(RunFact(at=at, seed=seed, number=number, how="finished"))
    if facts and (me := await caller.holder(caller.raw_token)):
        await caller.add_facts(me.player, facts)
    return state
