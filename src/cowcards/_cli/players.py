"""Reads `--players`: who is a person, and who is a bot."""

import re
from difflib import get_close_matches
from pathlib import Path

from cowcards import chickens, cowbell
from cowcards._cli.options import fail
from cowcards._errors import BotError
from cowcards._fields import quoted
from cowcards._runtime.names import LONGEST_NAME, bot_names
from cowcards._simulation.entrants import is_file, maker_for
from cowcards._text import say
from cowcards._words import tidied
from cowcards.records.internal import LONGEST_NAME as LONGEST_BOT

_WITH_ROLLOUTS = re.compile(rf"[a-z]+:\d+|({'|'.join(cowbell.BOTS)})(:.*|[\W_]*\d+)")
# A capitalised name counts as a typo of only these bots, as Hardy and Reedy are real names.
_UNLIKE_NAMES = ("medium", "expert")


def read_players(text: str, game: str) -> tuple[list[str], list[str | None]]:
    """Returns each seat's name, and each seat's bot as a record stores it."""
    typed = _entries(text)
    if len(typed) == 1 and (count := tidied(typed[0])).isdecimal() and len(count) == 1:
        typed = [say("cli-you"), *["medium"] * (int(count) - 1)]
    most = 4 if game == "cowbell" else 2
    if not 2 <= len(typed) <= most:
        fail(say("cli-player-count", most=most))
    bots = [_bot(entry, game) for entry in typed]
    names = [" ".join(entry.split()) for entry in typed]
    people = [name for name, bot in zip(names, bots, strict=True) if not bot]
    for index, name in enumerate(people):
        if len(name) > LONGEST_NAME:
            fail(say("cli-name-long", most=LONGEST_NAME))
        if name.casefold() in map(str.casefold, people[:index]):
            fail(say("cli-name-twice", name=quoted(name)))
    spare = bot_names(people)
    return [next(spare) if bot else name for name, bot in zip(names, bots, strict=True)], bots


def read_soloist(text: str) -> tuple[list[str], list[str | None]]:
    """The one player of solo Cows & Chickens, and then the bot that hides the rows."""
    if len(_entries(text)) != 1:
        fail(say("usage-solo-players"))
    names, bots = read_players(f"{text},easy", "chickens")
    return [names[0], say("cli-dealer")], bots


def _entries(text: str) -> list[str]:
    return [name.strip() for name in re.split("[,，、]", text) if tidied(name)]


def _bot(entry: str, game: str) -> str | None:
    word = re.sub(" ?: ?", ":", tidied(entry).lower())
    known = cowbell.BOTS if game == "cowbell" else chickens.LEVELS
    if word in known:
        return word
    if not (is_file(entry) or word in cowbell.BOTS or _WITH_ROLLOUTS.fullmatch(word)):
        likely = known if entry.islower() else _UNLIKE_NAMES
        near = get_close_matches(word, likely, 1, 0.8) or [
            bot for bot in likely if sorted(bot) == sorted(word)
        ]
        if near:
            fail(say("cli-near-bot", name=quoted(entry), bot=near[0]))
        return None
    try:
        maker_for(entry if is_file(entry) else word, game)
    except BotError as error:
        fail(str(error))
    if not is_file(entry):
        return word
    # Store the absolute path, so that the game resumes from any folder.
    file, _, class_name = entry.rpartition(":")
    whole = f"{Path(file).expanduser().resolve()}:{class_name}"
    if len(whole) > LONGEST_BOT:
        fail(say("cli-bot-path-long", most=LONGEST_BOT))
    return whole
