"""Draws a COWBELL table and hand."""

import re
from collections.abc import Sequence
from itertools import groupby

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from cowcards import cowbell
from cowcards._hosts.terminal.cowbell_typing import CALLING, default_move, read_move
from cowcards._hosts.terminal.screen import Json, heading, short
from cowcards._hosts.terminal.terminal import plain
from cowcards._text import say
from cowcards._words import counted, listed
from cowcards.cowbell import Call, Card, Done, Draw, Drew, Kind, Phase, Play, Scene, View, Won

_SCENE_STYLES = {
    Scene.BARN: "red",
    Scene.FENCE: "dark_orange3",
    Scene.FIELD: "green",
    Scene.SKY: "dodger_blue1",
}
_WILD_STYLE = "magenta"
_BELL_STYLE = "bold yellow"
_CELL = 14
_MARGIN = 9
_LONGEST_FAN = 20


def _style(card: Card) -> str:
    if card.scene:
        return _SCENE_STYLES[card.scene]
    return _WILD_STYLE if card.wild else _BELL_STYLE


_STYLES = {card.label: _style(card) for card in cowbell.DECK} | {
    f"called {scene}": style for scene, style in _SCENE_STYLES.items()
}
_STYLED = re.compile("|".join(map(re.escape, _STYLES)))


def _group(card: Card) -> str:
    return card.scene or ("wild" if card.wild else "bell")


def hand_lines(hand: Sequence[Card], playable: Sequence[Card] | None, width: int) -> list[Text]:
    """A line or two for each scene. With `playable`, cards are numbered and those are marked."""
    lines = []
    for group, cards in groupby(enumerate(hand, 1), key=lambda pair: _group(pair[1])):
        for place, (number, card) in enumerate(cards):
            cell = _cell(number, card, playable)
            if not place:
                lines.append(Text(f"  {group}".ljust(_MARGIN)))
                lines[-1].stylize(_style(card))
            elif len(lines[-1]) + len(cell) > width:
                lines.append(Text(" " * _MARGIN))
            # Padding to whole cells keeps the columns straight.
            lines[-1].append(cell).append(" " * (_CELL - len(cell) % _CELL))
    for line in lines:
        line.rstrip()
    return lines


def _cell(number: int, card: Card, playable: Sequence[Card] | None) -> Text:
    caption = "Magnet" if card.kind is Kind.MAGNET else card.caption
    if playable is None:
        return Text(caption, _style(card))
    if card in playable:
        return Text(f"[{number}]".rjust(4) + caption, f"bold {_style(card)}")
    return Text(
        f"{number} ".rjust(4) + caption, _BELL_STYLE if card.kind is Kind.COWBELL else "dim"
    )


def scoreboard(
    names: Sequence[str], games: Sequence[Sequence[int]], champions: Sequence[int]
) -> RenderableType:
    """Cow chips by game, of which the latest few are shown, and in all."""
    first = max(0, len(games) - 5)
    board = Table(box=None, header_style="dim", padding=(0, 1))
    board.add_column(" Cow chips")
    for title in (*(f"Game {n + 1}" for n in range(first, len(games))), "Total"):
        board.add_column(title, justify="right")
    for seat, name in enumerate(names):
        chips = [game[seat] for game in games]
        style = "bold" if seat in champions else ""
        board.add_row(f" {short(name)}", *map(str, chips[first:]), str(sum(chips)), style=style)
    if not champions:
        return board
    who = listed([plain(names[seat]) for seat in champions], "and")
    return Group(board, Text(f"\nChampion{'s' * (len(champions) > 1)}: {who}!", _BELL_STYLE))


def _cards_left(won: Won, names: Sequence[str]) -> list[str]:
    lines = [say("cowbell-left-heading")] if won.hands else []
    for name, hand, chips in zip(names, won.hands or (), won.chips, strict=False):
        if hand:
            cards = " + ".join(f"{card.label} {card.chips}" for card in hand)
            lines.append("  " + say("cowbell-left-sum", name=name, cards=cards, chips=chips))
    return lines


class CowbellScreen:
    game = "cowbell"
    title = "COWBELL"
    tells_whole_turns = True

    def view_from(self, data: Json) -> View:
        return View.from_dict(data)

    def styled(self, sentence: str) -> Text:
        text = Text(plain(sentence))
        for found in _STYLED.finditer(text.plain):
            text.stylize(_STYLES[found[0]], *found.span())
        return text

    def news(self, view: View, since: int, names: Sequence[str]) -> list[Text]:
        events = view.history[since:]
        lines = cowbell.tell_turns(events, names, view.seat)
        if events and isinstance(events[-1], Won):
            lines += _cards_left(events[-1], names)
        return list(map(self.styled, lines))

    def table(self, view: View, names: Sequence[str], width: int) -> RenderableType:
        facts = [f"{view.deck_size} in the deck"]
        if view.series and view.series.length > 1:
            facts.insert(0, f"Game {view.series.number} of {view.series.length}")
        playable = [move.card for move in view.legal if isinstance(move, Play)]
        numbered = view.legal and view.phase not in CALLING
        hand = hand_lines(view.hand, playable if numbered else None, width)
        return Group(
            heading(" · ".join([self.title, *facts])),
            self._players(view, names),
            Text(),
            self._pile(view),
            *([Text(), *hand] if hand else []),
            *([Text(), Text(str(view.advice))] if view.advice else []),
        )

    def _players(self, view: View, names: Sequence[str]) -> Table:
        """In the order of play, from the seat to act."""
        step = 1 if view.direction is cowbell.Direction.CW else -1
        seats = [(view.turn + step * place) % len(names) for place in range(len(names))]
        grid = Table.grid(padding=(0, 1))
        for place, seat in enumerate(seats):
            size = view.hand_sizes[seat]
            bell = "COWBELL" if seat == view.bell_seen else ""
            if bell and view.bell is None and view.seat is not None:
                bell += " (not public)"
            side = ""
            if len(names) > 2 and view.seat is not None:
                side = {1: "left", len(names) - 1: "right"}.get((seat - view.seat) % len(names), "")
            grid.add_row(
                "▸" if not place and view.winner is None else " ",
                Text(short(names[seat]), "" if place else "bold").append(
                    f" ({side})" if side else "", "dim"
                ),
                f"{size:>3} card{'s' * (size != 1)}",
                Text("▌" * min(size, _LONGEST_FAN), "dim"),
                Text(bell, _BELL_STYLE),
            )
        return grid

    def _pile(self, view: View) -> Text:
        line = Text("  Pile".ljust(_MARGIN + 1))
        line.append(
            view.top.label if view.top else "empty", view.top and f"bold {_style(view.top)}"
        )
        if view.scene and view.top and view.top.scene is None:
            line.append("   scene was " if view.phase in CALLING else "   scene: ")
            line.append(view.scene, f"bold {_SCENE_STYLES[view.scene]}")
        elif view.scene is None and view.phase is Phase.TURN:
            line.append("   " + say("cowbell-no-scene"))
        if view.phase is Phase.MILK:
            line.append(f"   penalty: {view.penalty} cards", "bold")
        if view.phase is Phase.COVER:
            line.append("   to be covered", "bold")
        if view.combo is not None:
            line.append(f"   combo: {counted(view.combo, 'card')} so far")
        return line

    def question(self, view: View) -> str:
        if view.phase in CALLING:
            scenes = [f"[{n}]{s}" for n, s in enumerate(Scene, 1) if Call(s) in view.legal]
            return f"Call a scene, {listed(scenes, 'or')}:"
        if default := default_move(view):
            return say("cowbell-ask-draw" if default == Draw() else "cowbell-ask-done")
        if Draw() in view.legal:
            return say("cowbell-ask-or-draw")
        if Done() in view.legal:
            return say("cowbell-ask-or-done")
        if view.phase is Phase.COVER:
            return say("cowbell-ask-cover")
        return say("cowbell-ask-play" if view.phase is Phase.TURN else "cowbell-ask-add")

    def is_secret(self, view: View) -> bool:
        return False

    def read(self, typed: str, view: View) -> str:
        return str(read_move(typed, view))

    def follow_up(self, move: str, view: View) -> str | None:
        """One `draw` goes on until there is a play (T2)."""
        drawing = move == "draw" and isinstance(view.history[-1], Drew)
        return move if drawing and view.legal == (Draw(),) else None

    def describe(self, move: str) -> str:
        match cowbell.parse_move(move):
            case Play(card):
                return f"Play {card.label}"
            case Done():
                return "End the turn"
        return move.capitalize()

    def how_to_move(self) -> list[tuple[str, str]]:
        return [
            (
                "3, holy, sea sky",
                "play a card, by number or part of its name; [3] marks one that fits",
            ),
            ("draw, d", "draw until you have a play, or take a Milk It penalty"),
            ("done", "end a combo"),
            ("sky", "call a scene, after a wild"),
        ]
