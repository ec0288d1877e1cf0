"""What the other packages of cowcards need of COWBELL. It is not public, and may change."""

from cowcards.cowbell._baseline_games import baseline_game as baseline_game
from cowcards.cowbell._bots.inference import holdings as holdings
from cowcards.cowbell._bots.levels import BASELINES as BASELINES
from cowcards.cowbell._bots.levels import live_rollouts as live_rollouts
from cowcards.cowbell._bots.levels import live_share as live_share
from cowcards.cowbell._bots.rivals import rival as rival
from cowcards.cowbell._cards import CALLING_PHASES as CALLING_PHASES
from cowcards.cowbell._cards import label_of as label_of
from cowcards.cowbell._cards import name_of as name_of
from cowcards.cowbell._coach.chances import percent as percent
from cowcards.cowbell._coach.choices import Retry
from cowcards.cowbell._coach.review import review_in_parts as review_in_parts
from cowcards.cowbell._coach.rivals import known_levels as known_levels
from cowcards.cowbell._coach.rivals import levels_by_seat as levels_by_seat
from cowcards.cowbell._core import layout as layout
from cowcards.cowbell._core.baselines import play_games as play_games
from cowcards.cowbell._core.vector import step_all as step_all
from cowcards.cowbell._events import event_fields as event_fields
from cowcards.cowbell._game import history_length as history_length
from cowcards.cowbell._masks import PHASES as PHASES
from cowcards.cowbell._masks import SCENES as SCENES
from cowcards.cowbell._masks import new_state as new_state
from cowcards.cowbell._moves import MOVES as MOVES
from cowcards.cowbell._puzzles.bank import GRADES as GRADES
from cowcards.cowbell._puzzles.bank import Puzzle as Puzzle
from cowcards.cowbell._puzzles.bank import daily_puzzle as daily_puzzle
from cowcards.cowbell._puzzles.bank import run_puzzle as run_puzzle
from cowcards.cowbell._puzzles.mistakes import mistake_in as mistake_in
from cowcards.cowbell._puzzles.search import best_line as best_line
from cowcards.cowbell._reasons import why_not as why_not
from cowcards.cowbell._replay import read_game as read_game
from cowcards.cowbell._rules import read_rules as read_rules
from cowcards.cowbell._series import standing as standing
from cowcards.cowbell._shuffle import shuffled as shuffled
from cowcards.cowbell._story import story as story

Choice = Retry
