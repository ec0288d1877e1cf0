"""How each game is played as a night: its tables, its scores and its tie-breaks."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from cowcards._runtime.games import RunningGame
from cowcards._runtime.games.chickens import RunningChickens
from cowcards._runtime.games.cowbell import RunningCowbell
from cowcards._runtime.nights.night import Score, Sitting
from cowcards._runtime.wire.nights import TieBreak
from cowcards._runtime.wire.pads import NewPad


class NightFormat(Protocol):
    lowest_wins: bool
    swiss: bool
    """Whether pairing is Swiss: two at a table, against an entrant with the same score."""
    tie_breaks: tuple[TieBreak, ...]
    game_tie_break: TieBreak
    """Why one game has a winner although its scores are equal."""

    def rules(self, choices: Mapping[str, Any]) -> dict[str, Any]: ...

    def table_sizes(self, people: int) -> list[int]:
        """The table sizes, largest first. If they seat one person too few, someone has a bye."""

    def finalists(self, people: int) -> int: ...

    def pad(self, names: list[str], rules: Mapping[str, Any]) -> NewPad: ...

    def progress(self, game: RunningGame) -> list[int]:
        """Returns each seat's progress in an unfinished game, from public information only."""

    def at_time(self, game: RunningGame) -> Score:
        """Scores a game that was stopped before its end."""

    def earned(self, sitting: Sitting, score: Score, seat: int) -> float:
        """Returns what the game adds to the night's score of an entrant who played to the end."""

    def for_missing(self, earned: Sequence[float]) -> float:
        """Returns the score for a missed round, which is no better than any score earned in it."""


def best_of(scores: Sequence[Any], *, lowest_wins: bool) -> list[int]:
    best = min(scores) if lowest_wins else max(scores)
    return [seat for seat, score in enumerate(scores) if score == best]


class CowbellNight:
    lowest_wins, swiss = True, False
    tie_breaks: tuple[TieBreak, ...] = ("missed", "wins", "latest", "lot")
    game_tie_break: TieBreak = "wins"

    def rules(self, choices: Mapping[str, Any]) -> dict[str, Any]:
        return dict(choices)

    def table_sizes(self, people: int) -> list[int]:
        # Twelve people get four tables, as with three tables some would meet again in round two.
        count = max(-(-people // 4), min(people // 3, 4))
        return [people // count + (table < people % count) for table in range(count)]

    def finalists(self, people: int) -> int:
        return 4 if people > 4 else min(people, 3)

    def pad(self, names: list[str], rules: Mapping[str, Any]) -> NewPad:
        return NewPad(kind="cowbell", names=names, games=1)

    def progress(self, game: RunningGame) -> list[int]:
        assert isinstance(game, RunningCowbell)
        return list(game.view(None).hand_sizes)

    def at_time(self, game: RunningGame) -> Score:
        assert isinstance(game, RunningCowbell)
        hands = [game.view(seat).hand for seat in range(game.game.players)]
        chips = [sum(card.chips for card in hand) for hand in hands]
        return Score(chips, best_of(chips, lowest_wins=True))

    def earned(self, sitting: Sitting, score: Score, seat: int) -> float:
        return score.scores[seat]

    def for_missing(self, earned: Sequence[float]) -> float:
        return max(earned, default=0)


class ChickensNight:
    lowest_wins, swiss = False, True
    tie_breaks: tuple[TieBreak, ...] = ("missed", "rivals", "latest", "lot")
    game_tie_break: TieBreak = "guesses"

    def rules(self, choices: Mapping[str, Any]) -> dict[str, Any]:
        return {"target": 2, **choices, "equal_rounds": True}

    def table_sizes(self, people: int) -> list[int]:
        return [2] * (people // 2)

    def finalists(self, people: int) -> int:
        return 2

    def pad(self, names: list[str], rules: Mapping[str, Any]) -> NewPad:
        return NewPad(kind="referee", names=names, **rules)

    def progress(self, game: RunningGame) -> list[int]:
        return game.scores()

    def at_time(self, game: RunningGame) -> Score:
        """Only whole pairs of rounds count, so that both have guessed equally often."""
        assert isinstance(game, RunningChickens)
        rounds = game.match.rounds[: len(game.match.rounds) // 2 * 2]
        by_seat = [[each for each in rounds if each.guesser == seat] for seat in range(2)]
        found = [sum(each.found for each in own) for own in by_seat]
        guesses = [sum(len(each.rows) for each in own) for own in by_seat]
        merits = [(rows, -used) for rows, used in zip(found, guesses, strict=True)]
        return Score(found, best_of(merits, lowest_wins=False))

    def earned(self, sitting: Sitting, score: Score, seat: int) -> float:
        if sitting.walked_off or score.winners == [seat]:
            return 1
        return 0.5 if seat in score.winners else 0

    def for_missing(self, earned: Sequence[float]) -> float:
        return 0


FORMATS: dict[str, NightFormat] = {"cowbell": CowbellNight(), "chickens": ChickensNight()}
