"""All that a client can ask of a scorepad.

A pad's document holds the `pad`, the digests of the `tokens` that may write on it, the digest of
the `request` that made it, and the `keys` of its latest edits. This is a stored format.
"""

from dataclasses import asdict

from cowcards._runtime import tokens
from cowcards._runtime.documents import Document
from cowcards._runtime.games import Json
from cowcards._runtime.pads import scoring
from cowcards._runtime.pads.export import as_csv
from cowcards._runtime.pads.pad import Pad
from cowcards._runtime.refusals import InvalidError, NotAllowedError, NotFoundError, NotNowError
from cowcards._runtime.sender import Sender
from cowcards._runtime.wire.pads import NewPad, PadEdit, PadEditRequest, PadMade, PadState
from cowcards._text import message

_MOST_REMEMBERED = 16


def new_id(setup: NewPad, sender: Sender) -> str:
    """A repeated request gets the same id, and so the same pad."""
    receipt = sender.secret_receipt(setup)
    return tokens.public_id("pad", receipt.key if receipt else tokens.new_token())


def create(pad_id: str, setup: NewPad, sender: Sender, old: Document) -> tuple[Json, PadMade]:
    receipt, token = sender.secret_receipt(setup), tokens.new_token()
    request = receipt and receipt.request
    body = old.body or {"pad": asdict(Pad(setup)), "request": request, "tokens": [], "keys": []}
    if body["request"] != request:
        raise InvalidError(message("refusal-key-reused"))
    writers = [*body["tokens"], tokens.digest(token)][-_MOST_REMEMBERED:]
    return body | {"tokens": writers}, {"id": pad_id, "token": token}


def show(pad_id: str, sender: Sender, document: Document) -> PadState:
    return _state(pad_id, document.version, load(document), sender.token in document.body["tokens"])


def edit(
    pad_id: str, request: PadEditRequest, sender: Sender, old: Document
) -> tuple[Json, PadState]:
    pad, receipt = load(old), sender.receipt(request)
    key = receipt and receipt.key + receipt.request
    if sender.token not in old.body["tokens"]:
        raise NotAllowedError(message("refusal-pad-not-yours"))
    if key in old.body["keys"]:
        return old.body, show(pad_id, sender, old)
    if old.version != request.version:
        raise NotNowError(message("refusal-pad-stale"))
    pad = pad.edited(request.edit)
    keys = [*old.body["keys"], *filter(None, [key])][-_MOST_REMEMBERED:]
    state = _state(pad_id, old.version + 1, pad, True, request.edit)
    return old.body | {"pad": asdict(pad), "keys": keys}, state


def export(document: Document) -> bytes:
    return as_csv(load(document))


def load(document: Document) -> Pad:
    if not document.version:
        raise NotFoundError(message("refusal-no-pad"))
    return Pad.from_stored(document.body["pad"])


def _state(
    pad_id: str, version: int, pad: Pad, yours: bool, edit: PadEdit | None = None
) -> PadState:
    """Raises `InvalidError` if `edit` has left the pad with an impossible entry."""
    kind = pad.setup.kind
    return {
        "id": pad_id,
        "version": version,
        "setup": pad.setup,
        "entries": len(pad.entries),
        "yours": yours,
        "can_undo": bool(pad.undos),
        "can_redo": bool(pad.redos),
        "cowbell": scoring.chip_scores(pad, edit) if kind == "cowbell" else None,
        "referee": scoring.refereed(pad, edit) if kind == "referee" else None,
        "helper": scoring.guess_help(pad) if kind == "helper" else None,
    }
