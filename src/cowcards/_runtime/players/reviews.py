"""What a player's journal keeps of a reviewed game."""

import base64
import json
import zlib
from collections.abc import Iterator

from cowcards import records
from cowcards._errors import DataError
from cowcards._runtime import names
from cowcards._runtime.games import GAMES, Json
from cowcards._runtime.games.interface import ReviewPart
from cowcards._runtime.wire import facts as wire
from cowcards._runtime.wire.facts import AnyFact, MovesFact, ResultFact
from cowcards._text import say

_LONGEST_UNPACKED = 200_000


def people_only(record_text: str) -> Iterator[ReviewPart]:
    """A review that stops as soon as it has the people's accuracy and moments."""
    record = records.loads(record_text)
    for part in GAMES[record.game].review(record, 0, 1):
        yield part._replace(progress=1) if part.review else part
        if part.review:
            return


def unreviewable(result: ResultFact) -> list[AnyFact]:
    """Returns a fact that marks the game as unreviewable, so that no device asks again."""
    return [wire.ReviewFact(at=result.at, result=result.result, game=result.game)]


def facts_of(result: ResultFact, record_text: str, seat: int, review: Json) -> list[AnyFact]:
    record, accuracy = records.loads(record_text), review["accuracy"][seat]
    mistakes = GAMES[record.game].mistakes(record, review, seat)
    unweighed = accuracy or 0, int(accuracy is not None)
    kept, weight = review["weighed"][seat] if "weighed" in review else unweighed
    about: Json = {"at": result.at, "result": result.result}
    facts: list[AnyFact] = [
        wire.ReviewFact(
            **about,
            game=result.game,
            accuracy=accuracy and _share(accuracy),
            kept=_share(kept),
            weight=weight,
            mistakes=[each.kind for each in mistakes],
        )
    ]
    if len(packed := _packed(record)) <= wire.LONGEST_PACKED:
        facts.append(MovesFact(**about, seat=seat, packed=packed))
        for each in mistakes:
            parts = each._replace(cost=_share(each.cost))._asdict()
            facts.append(wire.MistakeFact(**about, game=result.game, **parts))
    return facts


def _share(value: float) -> float:
    return round(min(1, max(0, value)), 3)


def _packed(record: records.Record) -> str:
    """Packs a record without people's names, which could not be erased from this journal later."""
    called = [
        name if bot else names.UNNAMED
        for name, bot in zip(record.players, record.bots, strict=True)
    ]
    bare = records.Record(record.play, called, record.bots, notes=record.notes)
    text = json.dumps(bare.to_dict(), separators=(",", ":"))
    return base64.b64encode(zlib.compress(text.encode(), 9)).decode()


def record_in(moves: MovesFact, own_name: str | None = None) -> records.Record:
    """Unpacks a record. Raises `DataError` if it is damaged, as an imported record may be."""
    try:
        text = zlib.decompressobj().decompress(base64.b64decode(moves.packed), _LONGEST_UNPACKED)
    except (ValueError, zlib.error):
        raise DataError("", say("account-fact-malformed")) from None
    record = records.loads(text)
    called = [
        own_name if own_name and seat == moves.seat else name
        for seat, name in enumerate(record.players)
    ]
    return records.Record(record.play, called, record.bots, notes=record.notes)
