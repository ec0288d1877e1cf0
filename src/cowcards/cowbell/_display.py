"""How a game, a series or a view prints, and draws itself in a notebook."""

from collections.abc import Sequence

from cowcards._display import FACE_DOWN, Display, Line, Tile
from cowcards._text import listed, say
from cowcards.cowbell._cards import COWBELL, Card, Scene
from cowcards.cowbell._view_fields import ViewFields

_COLOURS = {
    Scene.BARN: "#c22f28",
    Scene.FENCE: "#7d4f22",
    Scene.FIELD: "#27793a",
    Scene.SKY: "#1b68bd",
    None: "#4b3a70",
}
_SIZE = "width:6.4em;height:5.4em;font-size:11px;"
_BACK = Tile("", f"{_SIZE}width:1.6em;{FACE_DOWN}")


def display(view: ViewFields, open_hands: Sequence[Sequence[Card]] | None = None) -> Display:
    """Shows only what the view holds, unless `open_hands` gives every seat's hand."""
    lines = [_pile(view)]
    for seat, size in enumerate(view.hand_sizes):
        known: Sequence[Card] = [COWBELL] if size and seat in (view.bell, view.bell_seen) else []
        if open_hands is not None or seat == view.seat:
            known = view.hand if open_hands is None else open_hands[seat]
        label = say("display-own-seat" if seat == view.seat else "display-seat", seat=seat)
        lines.append(_hand(label, known, size))
    if view.legal:
        lines.append(Line(say("display-moves"), ", ".join(map(str, view.legal))))
    return Display(_sentences(view), lines)


def _sentences(view: ViewFields) -> list[str]:
    if view.chips is None:
        facts = {"phase": str(view.phase), "direction": str(view.direction)}
        scene, deck = str(view.scene or "-"), view.deck_size
        sentences = [say("display-cowbell-turn", seat=view.turn, scene=scene, deck=deck, **facts)]
    else:
        sentences = [say("display-cowbell-won", seat=view.turn, chips=listed(view.chips))]
    if view.penalty:
        sentences.append(say("display-penalty", count=view.penalty))
    if view.combo is not None:
        sentences.append(say("display-combo", count=view.combo))
    if (series := view.series) and series.length > 1:
        totals, number, length = listed(series.totals), series.number, series.length
        sentences.append(say("display-series", number=number, length=length, totals=totals))
    return sentences


def _pile(view: ViewFields) -> Line:
    return Line(say("display-top"), view.top or "-", [_tile(card) for card in view.pile[-1:]])


def _hand(label: str, known: Sequence[Card], size: int) -> Line:
    hidden = size - len(known)
    count = say("display-hidden-cards", count=hidden) if hidden else ""
    text = ", ".join(filter(None, (*known, count))) or "-"
    return Line(label, text, [*map(_tile, known), *[_BACK] * hidden], count)


def _tile(card: Card) -> Tile:
    colours = f"background:{_COLOURS[card.scene]};color:#fff"
    face = f"{card.caption}\n({card.scene})" if card.scene else card.caption
    return Tile(face, _SIZE + ("background:#f2c230;color:#000" if card is COWBELL else colours))
