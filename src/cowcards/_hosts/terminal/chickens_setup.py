"""The kinds of Cows & Chickens match that the terminal offers, and the one last chosen."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from rich.text import Text

from cowcards import chickens
from cowcards._fields import Field
from cowcards._folders import data_folder
from cowcards._hosts.terminal.screen import Command, Commands, Json
from cowcards._hosts.terminal.terminal import Terminal
from cowcards._text import say
from cowcards.chickens.internal import NAMED_BOARDS, PUBLISHED, SHORT_TARGETS, TARGETS, read_board


class Choice(NamedTuple):
    """The kind of match that was last chosen. This is a stored format."""

    fair: bool = False
    short: bool = False


_WORDS = {
    "printed": {"fair": False, "short": False},
    "fair": {"fair": True},
    "short": {"short": True},
}


def _path() -> Path:
    return data_folder() / "chickens-choice.json"


def remembered() -> Choice:
    try:
        stored = Field(json.loads(_path().read_bytes()))
        return Choice(*(stored.get(name, False).flag() for name in Choice._fields))
    except (OSError, ValueError):
        return Choice()


def remember(terminal: Terminal, **chosen: bool) -> None:
    """Stores the choice as the person's preference, unless the input comes from a script."""
    if not terminal.live:
        return
    text = json.dumps(remembered()._asdict() | chosen)
    with suppress(OSError):
        _path().parent.mkdir(parents=True, exist_ok=True)
        _path().write_text(text, encoding="utf-8")


def setup_commands(
    terminal: Terminal, view: chickens.View, change_rules: Callable[[Json], None]
) -> Commands:
    begun = any(view.guesses_used)

    def choose(word: str, _: str) -> None:
        chosen, target = _WORDS[word], SHORT_TARGETS[view.scoring]
        rules: Json = {"equal_rounds": chosen["fair"]} if "fair" in chosen else {}
        if "short" in chosen:
            rules["target"] = target if chosen["short"] else TARGETS[view.scoring]
        if not begun:
            change_rules(rules)
        elif any(getattr(view, name) != value for name, value in rules.items()):
            raise ValueError(say("terminal-choice-late", word=word))
        remember(terminal, **chosen)
        terminal.say(say(f"terminal-chosen-{word}", target=rules.get("target", 0)))

    return {word: Command(say(f"terminal-help-{word}"), partial(choose, word)) for word in _WORDS}


def offer(terminal: Terminal, view: chickens.View) -> None:
    terminal.say(say("terminal-choice-offer"))
    for word in _WORDS:
        target = (SHORT_TARGETS if word == "short" else TARGETS)[view.scoring]
        meaning = say(f"terminal-offer-{word}", name=say(f"match-{word}"), target=target)
        terminal.show(Text.assemble((f"  {word:<9}", "bold"), meaning))


def _describe_board(board: chickens.Board) -> str:
    sizes = {"places": board.places, "suits": board.suits, "guesses": board.guesses}
    size = say("match-board" if board.repeats else "match-board-no-repeats", **sizes)
    name = next((name for name, each in NAMED_BOARDS.items() if each == board), None)
    if name is None:
        return say("terminal-board", size=size)
    return say("terminal-board-named", name=say(f"match-board-{name}"), size=size)


def unusual_rules(rules: Mapping[str, Any]) -> list[str]:
    """A sentence for each option that the rule book has no switch for."""
    board = read_board(Field(rules))
    sentences = [] if board == PUBLISHED else [_describe_board(board)]
    if rules.get("strict"):
        sentences.append(say("terminal-strict"))
    if "target" in rules:
        sentences.append(say("terminal-target", target=rules["target"]))
    return sentences
