"""What the other packages of cowcards need of COWBELL. It is not public, and may change."""

from cowcards.cowbell._bots import BASELINES, live_rollouts, live_share
from cowcards.cowbell._core import layout
from cowcards.cowbell._core.batch import play_games
from cowcards.cowbell._core.herd import step_all
from cowcards.cowbell._events import event_to_dict
from cowcards.cowbell._game import history_length
from cowcards.cowbell._masks import PHASES, SCENES, new_state
from cowcards.cowbell._moves import MOVES
from cowcards.cowbell._reasons import why_not
from cowcards.cowbell._replay import read_game
from cowcards.cowbell._rules import read_rules
from cowcards.cowbell._series import standing
from cowcards.cowbell._shuffle import shuffled
from cowcards.cowbell._story import story

__all__ = [
    "BASELINES",
    "MOVES",
    "PHASES",
    "SCENES",
    "event_to_dict",
    "history_length",
    "layout",
    "live_rollouts",
    "live_share",
    "new_state",
    "play_games",
    "read_game",
    "read_rules",
    "shuffled",
    "standing",
    "step_all",
    "story",
    "why_not",
]
