"""A bot's fault as a file, with everything needed to reproduce the fault."""

import json
import random
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any, Self

from cowcards._errors import BotError
from cowcards._fields import Field
from cowcards._folders import data_folder
from cowcards._simulation.definitions import GAMES, Json

_FORMAT = "cowcards-fault"
_WORKED_OUT = ("reasons", "advice", "effects")
_MOST_SEED = 2**64 - 1


@dataclass(frozen=True, slots=True)
class Fault:
    """`views` are all the views that the bot was shown in the game, as `outline` returns them.

    Each view's history is a prefix of `history`. The bot failed on the last view.
    """

    game: str
    bot: str
    seed: int
    views: Sequence[Json]
    history: Sequence[Json]
    random_state: Any
    """The state of Python's `random` module when the bot was asked for its move."""
    position: Json | None = None
    """The whole position. None at a server's table, where only the seat's view is known."""

    def save(self) -> Path:
        """Saves the fault and returns its path, which is the same for the same fault."""
        text = json.dumps(
            {"format": _FORMAT, "version": 1, "game": self.game, "bot": self.bot}
            | {"seed": str(self.seed), "position": self.position, "views": self.views}
            | {"history": self.history, "random_state": self.random_state}
        )
        path = data_folder() / "faults" / f"{sha256(text.encode()).hexdigest()[:12]}.json"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    @classmethod
    def from_dict(cls, data: object) -> Self:
        """Damage raises `DataError`, here or in `read_views`."""
        root = Field(data)
        root["format"].one_of([_FORMAT])
        root["version"].number(1, 1)
        with root["seed"].blamed():
            seed = Field(int(root["seed"].text()), "seed").number(0, _MOST_SEED)
        views = root["views"].items()
        Field(len(views), "views").number(1, 10**9)
        return cls(
            root["game"].one_of(GAMES),
            root["bot"].text(),
            seed,
            [dict(view.mapping()) for view in views],
            [event.value for event in root["history"].items()],
            _read_random_state(root["random_state"]),
            root["position"].value,
        )

    def read_views(self) -> list[Any]:
        views = []
        for view in Field(self.views, "views").items():
            history = self.history[: view["history_length"].number(0, len(self.history))]
            views.append(GAMES[self.game].read_view({**view.value, "history": history}))
        return views


class BotFaultError(BotError):
    """A bot raised, or chose a move that it can't make."""

    def __init__(self, words: str, fault: Fault) -> None:
        super().__init__(words, fault)
        self.fault = fault

    def __str__(self) -> str:
        return str(self.args[0])


def outline(view: Any) -> Json:
    """Returns a view as JSON, without its history or the fields that reading it recomputes."""
    data: Json = view.to_dict(since=len(view.history))
    # Only COWBELL's reader needs `legal`, and Cows & Chickens has hundreds of legal moves.
    dropped = _WORKED_OUT if "hand" in data else (*_WORKED_OUT, "legal")
    return {name: value for name, value in data.items() if name not in dropped}


def _read_random_state(field: Field) -> Any:
    if field.value is None:
        return None
    with field.blamed():
        version, words, spare = field.items()
        numbers = tuple(word.number(0, 2**32 - 1) for word in words.items())
        state = version.number(3, 3), numbers, spare.value
        random.Random().setstate(state)
    return state
