"""The search for the bots and the coach. It uses only a view that has passed `checked_to_act`.

It lists every way to play the turn, and the network rates each way's last position, its ending. The
most promising endings are then played on in deals that fit what the seat has seen.
"""

from array import array
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from operator import add, mul, sub

from cowcards.cowbell._bots.inference import Holding, holdings
from cowcards.cowbell._bots.known import has_drawn_enough, known_game
from cowcards.cowbell._bots.recall import Recall
from cowcards.cowbell._bots.weights import weights_in
from cowcards.cowbell._core.bot_layout import CERTAIN, EXPERT, FACTS, KINDS_OF_RIVAL
from cowcards.cowbell._core.layout import DRAW
from cowcards.cowbell._core.search import Search
from cowcards.cowbell._masks import MOVE_MASKS
from cowcards.cowbell._moves import MOVES, Move
from cowcards.cowbell._view import View

START = 0
"""The position that the search begins from."""

_TURNS = {2: 3, 3: 2, 4: 2}
"""By player count: how many of its turns a seat plays out before the network rates the position."""
_NETWORK_DEALS = 100
"""How many deals the network's own rating of an ending counts for."""
_ROLLOUTS_AN_ENDING = 150
"""One more ending is tried for each this many rollouts."""
_TOO_FAR_BEHIND = CERTAIN // 12
_FIRST_DEALS = 32
_MOST_DEALS_AT_ONCE = 2000
_STANDARD_ERRORS = 2
"""An ending that is this many standard errors behind the best is dropped."""
_TOO_CLOSE_TO_MATTER = CERTAIN // 1000


@dataclass(slots=True)
class Trial:
    """An ending, with the network's `rating` and its `results` in each deal, out of `CERTAIN`.

    `counts` are what `bot_layout` lists as `FACTS`, over the same deals.
    """

    ending: int
    rating: int
    results: "array[int]" = field(default_factory=lambda: array("i"), repr=False)
    counts: Sequence[int] = (0,) * FACTS
    total: int = field(init=False)

    def __post_init__(self) -> None:
        self.total = self.rating * _NETWORK_DEALS

    @property
    def chance(self) -> float:
        return self.total / (len(self.results) + _NETWORK_DEALS) / CERTAIN

    def lead_over(self, other: "Trial") -> float:
        """How much more often this ending wins than `other`, over the deals that both share."""
        deals = min(len(self.results), len(other.results))
        lead = (self.rating - other.rating) * _NETWORK_DEALS
        lead += sum(map(sub, self.results, other.results))
        return lead / (deals + _NETWORK_DEALS) / CERTAIN


class Lookahead:
    """The search of one turn. Its positions are numbered, and equal positions share a number.

    `kinds` gives each seat's kind of player, which is otherwise inferred from its habits. `hands`
    and `recall` replace a fresh reading of the history.
    """

    def __init__(
        self,
        view: View,
        seed: int,
        kinds: Sequence[int] | None = None,
        hands: Sequence[Holding] | None = None,
        recall: Recall | None = None,
    ) -> None:
        self.view, players = view, len(view.hand_sizes)
        hands = hands or holdings(view)
        recall = recall or Recall(view, learns_habits=not kinds).follow(view.history)
        self.core = Search(*known_game(view, hands, recall), weights_in("network"), seed)
        shares = [0] * (4 * KINDS_OF_RIVAL)
        for seat in range(players):
            at = seat * KINDS_OF_RIVAL
            if kinds or seat == view.turn:
                shares[at + (kinds[seat] if kinds else EXPERT)] = 256
            else:
                shares[at : at + KINDS_OF_RIVAL] = recall.shares(seat)
        self.core.shares = shares
        self.core.explore()
        self.turns = _TURNS[players]

        self._links: dict[int, dict[int, int]] = {}
        """Where each move leads, for each position but endings. Moves are the core's numbers."""
        for position, move, after in self.core.turn.links():
            self._links.setdefault(position, {})[move] = after
        if view.legal:  # a view may list only some of its moves
            allowed = sum(MOVE_MASKS[move] for move in set(view.legal))
            self._links[START] = {n: to for n, to in self._links[START].items() if allowed >> n & 1}
        self._ratings = {
            position: self.core.turn.rating(position)
            for position in range(self.core.turn.size)
            if position not in self._links
        }
        self._hoarding: dict[int, int] = {}
        """For each position, the ending of a hoarding draw, which is never advised."""
        if has_drawn_enough(view):
            for position, links in self._links.items():
                if DRAW in links and len(links) > 1:
                    self._hoarding[position] = links.pop(DRAW)
        self._best = self._best_endings(self._ratings.__getitem__)
        self.chances: dict[int, float] = {}
        """Each ending's chance of winning, which `race` fills in."""

    # The ways to play the turn

    @property
    def has_choice(self) -> bool:
        return len(self._ratings) > 1

    def moves_from(self, position: int) -> dict[Move, int]:
        """Where each move leads. An ending has no moves."""
        moves = {MOVES[move]: after for move, after in self._links.get(position, {}).items()}
        return (
            moves | {MOVES[DRAW]: self._hoarding[position]} if position in self._hoarding else moves
        )

    def path(self, moves: Iterable[Move]) -> list[int]:
        """The start and the position after each of `moves`, as far as the search reaches."""
        positions = [START]
        for move in moves:
            if (after := self.moves_from(positions[-1]).get(move)) is None:
                break
            positions.append(after)
        return positions

    def best_ending(self, position: int) -> int:
        return self._best.get(position, position)

    def best_way(self, position: int) -> tuple[Move, ...]:
        """The moves from `position` to its best ending."""
        moves, ending = [], self.best_ending(position)
        while position != ending:
            links = self._links[position].items()
            move, position = next(each for each in links if self.best_ending(each[1]) == ending)
            moves.append(MOVES[move])
        return tuple(moves)

    def ranked(self, position: int) -> dict[Move, int]:
        """Like `moves_from`, sorted best first. Call `race` first."""
        best = self.best_ending(position)

        def worth(link: tuple[Move, int]) -> tuple[float, bool]:
            ending = self.best_ending(link[1])
            return self.chances[ending], ending == best

        return dict(sorted(self.moves_from(position).items(), key=worth, reverse=True))

    def _best_endings(self, worth: Callable[[int], object]) -> dict[int, int]:
        best: dict[int, int] = {}
        for position, links in reversed(self._links.items()):  # a move leads to a later number
            endings = (best.get(after, after) for after in links.values())
            best[position] = max(endings, key=worth)  # type: ignore[arg-type]
        return best

    # Trying the endings

    def trial(self, ending: int) -> Trial:
        return Trial(ending, self._ratings[ending])

    def roll_out(self, trials: Sequence[Trial], deals: int) -> None:
        """Play on from each of `trials` in the same further deals."""
        endings, many = array("i", [trial.ending for trial in trials]), len(trials)
        for done in range(0, deals, _MOST_DEALS_AT_ONCE):
            now = min(_MOST_DEALS_AT_ONCE, deals - done)
            chances, counts = array("i", [0]) * (now * many), array("i", [0]) * (FACTS * many)
            self.core.compare(endings, now, self.turns, chances, counts)
            for index, trial in enumerate(trials):
                trial.results += (own := chances[index::many])
                trial.total += sum(own)
                trial.counts = list(map(add, trial.counts, counts[FACTS * index :]))

    def race(self, rollouts: int, least_deals: int = 0, also: Iterable[int] = ()) -> None:
        """Estimates every ending's chance, in at most `rollouts`. It stops once the best is clear.

        It tries each first move's best-rated ending, the endings in `also`, and the next best
        rated. If there are enough rollouts, each ending is tried in at least `least_deals` deals.
        """
        leaders = self._leaders()
        endings = dict.fromkeys([*leaders.values(), *(each for each in also if each in leaders)])
        by_rating = sorted(leaders, key=self._ratings.__getitem__, reverse=True)
        top = self._ratings[by_rating[0]]
        for ending in by_rating:
            full = len(endings) >= rollouts // _ROLLOUTS_AN_ENDING
            if full or top - self._ratings[ending] > _TOO_FAR_BEHIND:
                break
            endings[ending] = None
        trials = list(map(self.trial, endings))
        best = self._winner(trials, rollouts * (top < CERTAIN or least_deals > 0), least_deals)

        chances = {each.ending: best.chance - max(best.lead_over(each), 0) for each in trials}
        for ending, leader in leaders.items():
            if ending not in chances:
                behind = (self._ratings[leader] - self._ratings[ending]) / CERTAIN
                chances[ending] = chances[leader] - behind
        self.chances = {ending: max(chance, 0) for ending, chance in chances.items()}
        self._best = self._best_endings(lambda e: (self.chances.get(e, -1), e == best.ending))
        for position, ending in self._hoarding.items():
            ceiling = self.chances.get(self._best[position], 0)
            self.chances[ending] = min(self._ratings[ending] / CERTAIN, ceiling)

    def blind_chance(self) -> float:
        """The chance for a seat that plays this turn as `random` does. Call `race` first."""
        chances = dict(self.chances)
        for position, links in reversed(self._links.items()):
            picks = [after for move, after in links.items() if move < DRAW] or list(links.values())
            chances[position] = sum(chances[after] for after in picks) / len(picks)
        return chances[START]

    def _leaders(self) -> dict[int, int]:
        """For each ending, the best-rated ending of a first move that leads to it."""
        leaders, seen = {}, set()
        for first in self._links[START].values():
            leader, waiting = self.best_ending(first), [first]
            while waiting:
                if (position := waiting.pop()) not in seen:
                    seen.add(position)
                    if position in self._links:
                        waiting += self._links[position].values()
                    else:
                        leaders[position] = leader
            leaders[leader] = leader
        return leaders

    def _winner(self, trials: Sequence[Trial], rollouts: int, least_deals: int) -> Trial:
        """Finds the best trial.
        Each round doubles the deals, and drops clear losers and the worse half."""
        running = sorted(trials, key=lambda trial: -trial.total)
        deals = max(_FIRST_DEALS, min(least_deals, rollouts // (2 * len(running))))
        while (len(running) > 1 or least_deals) and (deals := min(deals, rollouts // len(running))):
            self.roll_out(running, deals)
            rollouts -= deals * len(running)
            best, *rest = sorted(running, key=lambda trial: -trial.total)
            rest = rest[: max(2, len(running) // 2)]
            running = [best, *(trial for trial in rest if _may_beat(trial, best))]
            deals = len(best.results)
            least_deals *= deals < least_deals
        return running[0]


def _may_beat(trial: Trial, best: Trial) -> bool:
    """Whether more deals could change which is better. Integers keep it equal on every machine."""
    gaps = list(map(sub, best.results, trial.results))
    counted = len(gaps) + _NETWORK_DEALS
    behind = best.total - trial.total + _TOO_CLOSE_TO_MATTER * counted
    return behind**2 < _STANDARD_ERRORS**2 * variance(gaps) * counted


def variance(gaps: Sequence[int]) -> int:
    return (sum(map(mul, gaps, gaps)) * len(gaps) - sum(gaps) ** 2) // len(gaps) ** 2


def ranked_moves(view: View, seed: int, rollouts: int, moves: Collection[Move]) -> list[Move]:
    """Returns `moves`, best first, each judged by its best continuation."""
    search = Lookahead(replace(view, legal=tuple(moves)), seed)
    search.race(rollouts)
    return list(search.ranked(START))
