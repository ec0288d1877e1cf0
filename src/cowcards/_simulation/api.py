"""`cowcards.simulate` and `cowcards.league`."""

import secrets
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from cowcards import cowbell
from cowcards._errors import DataError
from cowcards._fields import Field, plain_int
from cowcards._simulation.archive import Archive
from cowcards._simulation.definitions import GAMES
from cowcards._simulation.entrants import Entrant, check_entrant
from cowcards._simulation.games import MOVE_CAP, Batch, Tournament
from cowcards._simulation.league import League, pairings
from cowcards._simulation.rows import Rows
from cowcards._simulation.runner import play_all
from cowcards._simulation.simulation import Simulation
from cowcards._text import say

__all__ = ["League", "Simulation", "league", "simulate"]

MOST_IN_LEAGUE = 64
RuleChoices = cowbell.Rules | Mapping[str, Any] | None


def simulate(
    bots: Iterable[Entrant],
    games: int = 1000,
    seed: int | str | None = None,
    jobs: int | None = None,
    *,
    game: str = "cowbell",
    rules: RuleChoices = None,
    move_cap: int = MOVE_CAP,
    on_rows: Callable[[Rows], object] | None = None,
) -> Simulation:
    """Play `games` between some bots, with the seats rotated.

    A bot is a name such as `"hard"`, an object with `choose(view)`, or a class of such objects.
    Each game gets its own copy of an object, or its own instance of a class. `jobs` is joblib's
    `n_jobs`, and a `seed` gives the same results for any number of jobs. `on_rows` is given the
    rows of each batch of games, in order, as they finish. A bot that fails raises `BotError`.
    """
    whole = _tournament(bots, games, seed, game, rules, move_cap)
    _check_count(whole, whole.definition.most_players)
    (result,) = _play([whole], jobs, on_rows, None)
    return result


def league(
    bots: Iterable[Entrant],
    games: int = 200,
    seed: int | str | None = None,
    jobs: int | None = None,
    *,
    game: str = "cowbell",
    rules: RuleChoices = None,
    move_cap: int = MOVE_CAP,
    on_rows: Callable[[Rows], object] | None = None,
    on_pair: Callable[[Simulation], object] | None = None,
) -> League:
    """Play `games` for each pair of some bots, as `simulate` does, and rate them all.

    `on_pair` is given each pair's results as its games end.
    """
    whole = _tournament(bots, games, seed, game, rules, move_cap)
    _check_count(whole, MOST_IN_LEAGUE)
    return League(whole, _play(pairings(whole), jobs, on_rows, on_pair))


def _tournament(
    bots: Iterable[Entrant], games: int, seed: object, game: str, rules: RuleChoices, move_cap: int
) -> Tournament:
    if isinstance(bots, str | Mapping) or not isinstance(bots, Iterable):
        raise DataError("bots", say("simulation-bots-list", found=type(bots).__name__))
    definition = GAMES[Field(game, "game").one_of(GAMES)]
    return Tournament(
        tuple(map(check_entrant, bots)),
        Field(games, "games").number(1, 10**12),
        str(secrets.randbelow(10**9) if seed is None else seed),
        definition.read_rules({} if rules is None else rules),
        Field(move_cap, "move_cap").number(1, 10**9),
        game,
    )


def _check_count(whole: Tournament, most: int) -> None:
    if not 2 <= len(whole.bots) <= most:
        raise DataError("bots", say("simulation-bot-count", most=most, found=len(whole.bots)))


def _play(
    tournaments: list[Tournament],
    jobs: int | None,
    on_rows: Callable[[Rows], object] | None,
    on_result: Callable[[Simulation], object] | None,
) -> list[Simulation]:
    if jobs is not None and (type(jobs := plain_int(jobs)) is not int or not jobs):
        raise DataError("jobs", say("simulation-jobs"))
    archive = Archive()
    results = [Simulation(tournament, archive) for tournament in tournaments]

    def add(index: int, batch: Batch, seconds: float) -> None:
        result = results[index]
        result._add(batch, seconds)
        if on_rows:
            on_rows(Rows(tournaments[index].names, batch))
        if on_result and result.games == tournaments[index].games:
            on_result(result)

    play_all(tournaments, jobs, add)
    return results
