"""The ladder's rivals. Each follows a habit first, and uses its skill among the moves left."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from cowcards.cowbell._bots.known import candidates, ranked_without_memory
from cowcards.cowbell._bots.levels import Bot, bot, live_rollouts
from cowcards.cowbell._bots.search import ranked_moves
from cowcards.cowbell._cards import Kind, Scene
from cowcards.cowbell._moves import Call, Done, Draw, Move, Play
from cowcards.cowbell._shuffle import Seed
from cowcards.cowbell._view import View, checked_to_act
from cowcards.cowbell._view_fields import holds_last_card

Habit = Callable[[View, Move], bool]
"""Whether a rival likes a move. It makes a move that it dislikes only if it likes none."""


def _plays(*kinds: Kind) -> Habit:
    return lambda view, move: isinstance(move, Play) and move.card.kind in kinds


def _saves(*kinds: Kind) -> Habit:
    return lambda view, move: isinstance(move, Play) and move.card.kind not in kinds


def _gives_way(view: View, move: Move) -> bool:
    return isinstance(move, Draw | Done)


def _scene_after(move: Move) -> Scene | None:
    if isinstance(move, Play):
        return move.card.scene
    return move.scene if isinstance(move, Call) else None


def _heads_for_the_barn(view: View, move: Move) -> bool:
    return _scene_after(move) is Scene.BARN


def _changes_scene(view: View, move: Move) -> bool:
    return _scene_after(move) not in (None, view.scene)


def _keeps_scene(view: View, move: Move) -> bool:
    return view.scene is not None and _scene_after(move) is view.scene


@dataclass(frozen=True, slots=True)
class Style:
    likes: Habit
    skill: float
    """The chance of picking its best liked move, or if negative its worst.
    Otherwise it picks any."""
    rollouts: int = 0
    """The rollouts for each decision. With more than 0, the rival also remembers the history."""


_WILDS = (Kind.DONT_HAVE_A_COW, Kind.BEEF_IT_UP, Kind.TIPPIN)

STYLES = {
    "puddle": Style(_gives_way, -1, rollouts=30),
    "willow": Style(_saves(Kind.MILK_IT, Kind.MAGNET), -0.9),
    "hopper": Style(_plays(Kind.TIPPIN), -0.7),
    "henrietta": Style(_heads_for_the_barn, -0.5),
    "truffle": Style(_plays(*_WILDS), -0.2),
    "buzz": Style(_changes_scene, 0.1),
    "rufus": Style(_plays(Kind.MAGNET), 0.3),
    "dobbin": Style(_keeps_scene, 0.7),
    "gruff": Style(_plays(Kind.MILK_IT), 0.85),
    "nibbles": Style(_saves(Kind.DONT_HAVE_A_COW), 1),
    "rusty": Style(_plays(Kind.BEEF_IT_UP), 1, rollouts=50),
}
CHAMPION = "duchess"
"""The top rung, which is `expert` itself."""


class _Rival:
    def __init__(self, style: Style, seed: Seed) -> None:
        self._style = style
        self._random = Random(seed)

    def choose(self, view: View) -> Move:
        view, style = checked_to_act(view), self._style
        moves = candidates(view)
        cards: list[Move] = [move for move in moves if isinstance(move, Play)]
        if cards and holds_last_card(view):
            return cards[0]
        if view.rules.free_draw:
            moves = cards or moves  # a rival that liked to draw would never run out of cards
        moves = [move for move in moves if style.likes(view, move)] or moves
        if len(moves) == 1 or self._random.random() >= abs(style.skill):
            return self._random.choice([move for move in moves if move in cards] or moves)
        if style.rollouts:
            moves = ranked_moves(view, self._random.getrandbits(64), style.rollouts, moves)
        else:
            moves = ranked_without_memory(view, moves)
        return moves[0 if style.skill > 0 else -1]


def rival(name: str, seed: Seed = None, effort: float = 1) -> Bot:
    if name == CHAMPION:
        return bot("expert", seed, live_rollouts("expert", effort))
    return _Rival(STYLES[name], seed)
