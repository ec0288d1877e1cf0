"""Draws a COWBELL table and hand."""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import groupby

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from cowcards import cowbell
from cowcards._hosts.terminal.cowbell_review import show_review
from cowcards._hosts.terminal.cowbell_typing import default_move, read_move
from cowcards._hosts.terminal.rules import house_rules
from cowcards._hosts.terminal.screen import Json, Screen, heading, short
from cowcards._hosts.terminal.terminal import Terminal, plain
from cowcards._text import languages, listed, message, say
from cowcards.cowbell import Call, Card, Done, Draw, Kind, Phase, Play, Scene, View, Won
from cowcards.cowbell.internal import CALLING_PHASES, label_of, name_of
from cowcards.records import Record

_SCENE_STYLES = {
    Scene.BARN: "red",
    Scene.FENCE: "dark_orange3",
    Scene.FIELD: "green",
    Scene.SKY: "dodger_blue1",
}
_WILD_STYLE = "magenta"
_BELL_STYLE = "bold yellow"
_CELL = 14
_LEAST_MARGIN = 9
_LONGEST_BAR = 20
_GAMES_SHOWN = 5


def _style(card: Card) -> str:
    if card.scene:
        return _SCENE_STYLES[card.scene]
    return _WILD_STYLE if card.wild else _BELL_STYLE


@cache
def _styles(language: str) -> dict[str, str]:
    """The style of each card's name, and of each call, in a sentence."""
    calls = {
        message(key, scene=name_of(scene)).in_language(language): style
        for key in ("turn-called", "turn-you-called")
        for scene, style in _SCENE_STYLES.items()
    }
    return {label_of(card).in_language(language): _style(card) for card in cowbell.DECK} | calls


def _margin() -> int:
    """The width of the column that names the pile, and each group of cards."""
    names = [say("terminal-pile"), *map(_group, cowbell.DECK)]
    return max(_LEAST_MARGIN, 3 + max(map(len, names)))


def _group(card: Card) -> str:
    if card.scene:
        return str(name_of(card.scene))
    return say("terminal-wilds" if card.wild else "terminal-bell")


def hand_lines(hand: Sequence[Card], playable: Sequence[Card] | None, width: int) -> list[Text]:
    """Draws a line or two for each scene.
    `playable` numbers the cards and marks the playable ones."""
    lines, margin = [], _margin()
    for group, cards in groupby(enumerate(hand, 1), key=lambda pair: _group(pair[1])):
        for place, (number, card) in enumerate(cards):
            cell = _cell(number, card, playable)
            if not place:
                lines.append(Text(f"  {group}".ljust(margin)))
                lines[-1].stylize(_style(card))
            elif len(lines[-1]) + len(cell) > width:
                lines.append(Text(" " * margin))
            # Padding to whole cells keeps the columns straight.
            lines[-1].append(cell).append(" " * (_CELL - len(cell) % _CELL))
    for line in lines:
        line.rstrip()
    return lines


def _cell(number: int, card: Card, playable: Sequence[Card] | None) -> Text:
    caption = say("terminal-magnet") if card.kind is Kind.MAGNET else card.caption
    if playable is None:
        return Text(caption, _style(card))
    if card in playable:
        return Text(f"[{number}]".rjust(4) + caption, f"bold {_style(card)}")
    return Text(
        f"{number} ".rjust(4) + caption, _BELL_STYLE if card.kind is Kind.COWBELL else "dim"
    )


def _cards_left(won: Won, names: Sequence[str]) -> list[str]:
    lines = [say("cowbell-left-heading")] if won.hands else []
    for name, hand, chips in zip(names, won.hands or (), won.chips, strict=False):
        if hand:
            cards = " + ".join(f"{card.label} {card.chips}" for card in hand)
            lines.append("  " + say("cowbell-left-sum", name=name, cards=cards, chips=chips))
    return lines


class CowbellScreen(Screen[View]):
    game = "cowbell"
    title = "COWBELL"

    def view_from(self, data: Json) -> View:
        return View.from_dict(data)

    def introduce(self, terminal: Terminal, view: View, *, people: bool) -> None:
        terminal.say(say("terminal-cowbell-aim"))
        if view.series and view.series.length > 1:
            terminal.say(say("terminal-cowbell-series", length=view.series.length))
        for sentence in house_rules(self.game, view.rules.to_dict()):
            terminal.say(sentence)

    def summary(self, view: View, players: str) -> str:
        assert view.series is not None
        number, length = view.series.number, view.series.length
        return say("terminal-cowbell-saved", number=number, length=length, players=players)

    def scoreboard(
        self, names: Sequence[str], games: Sequence[Sequence[int]], champions: Sequence[int]
    ) -> RenderableType:
        """Draws the cow chips of the latest few games, and the totals."""
        first = max(0, len(games) - _GAMES_SHOWN)
        board = Table(box=None, header_style="dim", padding=(0, 1))
        board.add_column(" " + say("terminal-chips"))
        for index in range(first, len(games)):
            board.add_column(say("terminal-game", number=index + 1), justify="right")
        board.add_column(say("terminal-total"), justify="right")
        for seat, name in enumerate(names):
            chips = [game[seat] for game in games]
            style = "bold" if seat in champions else ""
            board.add_row(f" {short(name)}", *map(str, chips[first:]), str(sum(chips)), style=style)
        if not champions:
            return board
        who = listed([plain(names[seat]) for seat in champions])
        line = say("terminal-champions", count=len(champions), names=who)
        return Group(board, "", Text(line, _BELL_STYLE))

    def review(
        self, terminal: Terminal, record: Record, number: int | None, seats: Collection[int]
    ) -> None:
        assert isinstance(record.play, cowbell.Series)
        for each, game in enumerate(record.play.games, 1):
            if number not in (None, each):
                continue
            if game.winner is None:
                terminal.refuse(say("terminal-review-unfinished", number=each))
                continue
            winner = record.players[game.winner]
            terminal.say(say("terminal-review-game", number=each, name=winner), "bold")
            show_review(terminal, self, record, each - 1, seats)
            terminal.show()

    def styled(self, sentence: str) -> Text:
        text = Text(plain(sentence))
        for words, style in _styles(languages.current()).items():
            text.highlight_words([words], style)
        return text

    def news(self, view: View, since: int, names: Sequence[str]) -> list[Text]:
        events = view.history[since:]
        lines = cowbell.tell_turns(events, names, view.seat)
        if events and isinstance(events[-1], Won):
            lines += _cards_left(events[-1], names)
        return list(map(self.styled, lines))

    def table(self, view: View, names: Sequence[str], width: int) -> RenderableType:
        facts = [say("terminal-deck", count=view.deck_size)]
        if view.series and view.series.length > 1:
            number, length = view.series.number, view.series.length
            facts.insert(0, say("terminal-game-of", number=number, length=length))
        playable = [move.card for move in view.legal if isinstance(move, Play)]
        numbered = view.legal and view.phase not in CALLING_PHASES
        hand = hand_lines(view.hand, playable if numbered else None, width)
        return Group(
            heading(" · ".join([self.title, *facts])),
            self._players(view, names),
            Text(),
            self._pile(view),
            *([Text(), *hand] if hand else []),
            *([Text(), Text(str(view.advice))] if view.advice else []),
        )

    def open_table(
        self, view: View, views: Sequence[View], names: Sequence[str], width: int
    ) -> RenderableType:
        hands = []
        for name, own in zip(names, views, strict=True):
            cards = ", ".join(card.label for card in own.hand) or say("terminal-no-cards")
            hands.append(Text.assemble((f"{short(name)}: ", "bold"), self.styled(cards)))
        return Group(self.table(view, names, width), "", *hands)

    def _players(self, view: View, names: Sequence[str]) -> Table:
        """Lists the players in the order of play, starting from the seat to act."""
        step = 1 if view.direction is cowbell.Direction.CW else -1
        seats = [(view.turn + step * place) % len(names) for place in range(len(names))]
        grid = Table.grid(padding=(0, 1))
        for place, seat in enumerate(seats):
            size = view.hand_sizes[seat]
            private = view.bell is None and view.seat is not None
            bell = say("terminal-holds-bell-private" if private else "terminal-holds-bell")
            side = ""
            if len(names) > 2 and view.seat is not None:
                side = {1: "left", len(names) - 1: "right"}.get((seat - view.seat) % len(names), "")
            grid.add_row(
                "▸" if not place and view.winner is None else " ",
                Text(short(names[seat]), "" if place else "bold").append(
                    " " + say(f"terminal-side-{side}") if side else "", "dim"
                ),
                say("terminal-hand-size", count=size, padded=f"{size:>3}"),
                Text("▌" * min(size, _LONGEST_BAR), "dim"),
                Text(bell if seat == view.bell_seen else "", _BELL_STYLE),
            )
        return grid

    def _pile(self, view: View) -> Text:
        line = Text(("  " + say("terminal-pile")).ljust(_margin() + 1))
        line.append(
            view.top.label if view.top else say("terminal-pile-empty"),
            view.top and f"bold {_style(view.top)}",
        )
        if view.scene and view.top and view.top.scene is None:
            label = say("terminal-scene-was" if view.phase in CALLING_PHASES else "terminal-scene")
            line.append(f"   {label} ")
            line.append(str(name_of(view.scene)), f"bold {_SCENE_STYLES[view.scene]}")
        elif view.scene is None and view.phase is Phase.TURN:
            line.append("   " + say("cowbell-no-scene"))
        if view.phase is Phase.MILK:
            line.append("   " + say("terminal-penalty", count=view.penalty), "bold")
        if view.phase is Phase.COVER:
            line.append("   " + say("terminal-to-cover"), "bold")
        if view.combo is not None:
            line.append("   " + say("terminal-combo", count=view.combo))
        return line

    def question(self, view: View) -> str:
        if view.phase in CALLING_PHASES:
            scenes = [f"[{n}]{name_of(s)}" for n, s in enumerate(Scene, 1) if Call(s) in view.legal]
            return say("terminal-ask-scene", scenes=listed(scenes, "or"))
        if default := default_move(view):
            return say("cowbell-ask-draw" if default == Draw() else "cowbell-ask-done")
        if Draw() in view.legal:
            return say("cowbell-ask-or-draw")
        if Done() in view.legal:
            return say("cowbell-ask-or-done")
        if view.phase is Phase.COVER:
            return say("cowbell-ask-cover")
        return say("cowbell-ask-play" if view.phase is Phase.TURN else "cowbell-ask-add")

    def read(self, typed: str, view: View) -> str:
        return str(read_move(typed, view))

    def describe(self, move: str) -> str:
        match cowbell.parse_move(move):
            case Play(card):
                return say("terminal-advise-play", card=card.label)
            case Call(scene):
                return say("terminal-advise-call", scene=name_of(scene))
        return say("terminal-advise-draw" if move == str(Draw()) else "terminal-advise-done")

    def how_to_move(self, view: cowbell.View) -> list[tuple[str, str]]:
        sky = str(name_of(Scene.SKY)).lower()
        return [
            (f"3, {say('card-sea-cow').lower()} {sky}", say("terminal-help-play")),
            ("draw, d", say("terminal-help-draw")),
            ("done", say("terminal-help-done")),
            (sky, say("terminal-help-call")),
        ]
