"""PettingZoo and Gymnasium environments for both games. docs/learning.md is the manual."""

from importlib.util import find_spec

if not (find_spec("gymnasium") and find_spec("pettingzoo")):
    raise ImportError('cowcards.rl needs the "rl" extra. In the project, run: pip install ".[rl]"')

from cowcards.rl._aec import chickens_env, cowbell_env
from cowcards.rl._observations import COWBELL_ACTIONS, chickens_observation, cowbell_observation
from cowcards.rl._single import chickens_gym_env, cowbell_gym_env
from cowcards.rl._vector import cowbell_vector_env

__all__ = [
    "COWBELL_ACTIONS",
    "chickens_env",
    "chickens_gym_env",
    "chickens_observation",
    "cowbell_env",
    "cowbell_gym_env",
    "cowbell_observation",
    "cowbell_vector_env",
]
