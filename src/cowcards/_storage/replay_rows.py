"""How a record is kept in its row."""

import base64
import json
import zlib

import sqlalchemy as sa

from cowcards._storage.schema import replays

_COMPRESSED = "zlib:"


def body_of(text: str) -> str:
    """Compresses non-ASCII text, as the database may not be Unicode,
    and escapes would triple it."""
    if text.isascii():
        return text
    return _COMPRESSED + base64.b64encode(zlib.compress(text.encode(), 1)).decode()


def text_of(body: str) -> str:
    if body.startswith(_COMPRESSED):
        return zlib.decompress(base64.b64decode(body.removeprefix(_COMPRESSED))).decode()
    return str(json.loads(body)) if body.startswith('"') else body  # earlier releases escaped it


def read(db: sa.Connection, replay_id: str) -> str | None:
    body = db.scalar(sa.select(replays.c.body).filter_by(id=replay_id))
    return None if body is None else text_of(body)


def rewrite(db: sa.Connection, replay_id: str, text: str) -> None:
    db.execute(replays.update().filter_by(id=replay_id).values(body=body_of(text)))
