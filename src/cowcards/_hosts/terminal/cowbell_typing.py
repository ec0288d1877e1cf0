"""Works out which COWBELL move someone meant by what they typed."""

import re
from collections.abc import Collection

from cowcards._fields import quoted
from cowcards._text import listed, say
from cowcards._words import folded
from cowcards.cowbell import DECK, Call, Card, Done, Draw, Kind, Move, Play, Scene, View
from cowcards.cowbell.internal import CALLING_PHASES, name_of, why_not

_WORDS: dict[str, Move] = {
    **dict.fromkeys(("d", "dr", "draw", "take"), Draw()),
    **dict.fromkeys(("done", "pass", "stop", "end"), Done()),
}
_LONG_NAMES = {"moon-cow": "the cow who jumped over the moon"}
_NAMED_AT_MOST = 4


def read_move(typed: str, view: View) -> Move:
    """A legal move, or a `ValueError` that says why not."""
    move = _meant(typed, view)
    if move not in view.legal:
        raise ValueError(why_not(view, move))
    return move


def default_move(view: View) -> Move | None:
    """What Enter alone does: draw or pass, when nothing else can be done."""
    return view.legal[0] if view.legal in ((Draw(),), (Done(),)) else None


def _words(text: str) -> list[str]:
    text = re.sub("['’`]", "", folded(text))
    return re.findall(r"[^\W_]+", text)


def _meant(typed: str, view: View) -> Move:
    words = _words(typed)
    if not typed and (default := default_move(view)):
        return default
    verb, *rest = words or [""]
    if verb in _WORDS and all(word.isdecimal() for word in rest):
        return _WORDS[verb]
    if verb == "call" or (view.phase in CALLING_PHASES and verb != "play"):
        return Call(_scene(rest if verb == "call" else words))
    return Play(_card(rest if verb == "play" else words, typed, view))


def _scene(words: list[str]) -> Scene:
    word = " ".join(words)
    scenes = [s for s in Scene if " ".join(_words(str(name_of(s)))).startswith(word)] or [
        s for n, s in enumerate(Scene, 1) if word == str(n) or s.startswith(word)
    ]
    if len(scenes) != 1:
        names = [name_of(scene) for scene in scenes or Scene]
        raise ValueError(say("terminal-name-scene", scenes=listed(names, "or")))
    return scenes[0]


def _card(words: list[str], typed: str, view: View) -> Card:
    if words and all(word.isdecimal() for word in words):
        return _numbered(words, typed, view)
    matches = _matching(words, view.hand)
    playable = [card for card in matches if Play(card) in view.legal]
    choices = playable or matches
    if len(choices) == 1:
        return choices[0]
    if not choices:
        raise ValueError(say("terminal-no-card", typed=quoted(typed)))
    if not playable:
        raise ValueError(say("terminal-none-playable", typed=quoted(typed)))
    if len(choices) > _NAMED_AT_MOST:
        raise ValueError(say("terminal-many-cards", count=len(choices), typed=quoted(typed)))
    numbered = [f"[{view.hand.index(card) + 1}] {card.label}" for card in choices]
    raise ValueError(say("terminal-which-card", cards=listed(numbered, "or")))


def _numbered(words: list[str], typed: str, view: View) -> Card:
    if len(words) > 1:
        raise ValueError(say("terminal-one-card"))
    number = 0 if len(words[0]) > 3 or "-" in typed else int(words[0])
    if not 1 <= number <= len(view.hand):
        raise ValueError(say("terminal-no-number", count=len(view.hand)))
    return view.hand[number - 1]


def _matching(words: list[str], hand: Collection[Card]) -> list[Card]:
    """Returns the cards that match in the closest way: by full name, by word, or by substring."""
    whole = "".join(words)
    if len(whole) < 2:  # one stray key is not enough to play a card
        return []
    for card in DECK:
        if whole in map("".join, _names(card)):
            return [card]
    held = list(dict.fromkeys(hand))
    by_word = [
        card
        for card in held
        if all(any(w.startswith(word) for name in _names(card) for w in name) for word in words)
    ]
    if by_word or len(whole) < 3:
        return by_word
    return [card for card in held if any(whole in "".join(name) for name in _names(card))]


def _names(card: Card) -> list[list[str]]:
    names = [card, card.label, f"{name_of(card.scene) if card.scene else ''} {card.caption}"]
    if card.kind is Kind.MAGNET:
        names.append(f"{say('terminal-magnet')} {name_of(card.scene)}")
    if long_name := _LONG_NAMES.get(card.character or ""):
        names.append(f"{long_name} {card.scene}")
    return [_words(name) for name in names]
