"""A scorepad's document, which anyone with its link can read. This is a stored format.

The document holds the `pad`, the pad's `version` if it differs from the document's, and the digests
of the `tokens` that may write. A guest's document also has the digest of the `request` that made
it, and the `keys` of its latest edits. A player's document is a copy of the pad in their journal.
It has an `owner`, and its `tokens` work only until the owner's `revocations` count changes.
"""

from dataclasses import asdict, replace

from cowcards._runtime import names, tokens
from cowcards._runtime.documents import Document
from cowcards._runtime.games import Json
from cowcards._runtime.pads import scoring
from cowcards._runtime.pads.journal import Sheet
from cowcards._runtime.pads.pad import Pad, part_from_stored
from cowcards._runtime.refusals import InvalidError, NotAllowedError, NotFoundError, NotNowError
from cowcards._runtime.sender import Sender
from cowcards._runtime.tables.change import Receipt
from cowcards._runtime.wire.pads import NewPad, PadEditRequest, PadMade, PadState, RowEntry
from cowcards._text import message

_MOST_REMEMBERED = 16


def new_id(setup: NewPad, sender: Sender) -> str:
    """A repeated request gets the same id, and so the same pad."""
    receipt = sender.secret_receipt(setup)
    return tokens.public_id("pad", receipt.key if receipt else tokens.new_token())


def create(pad_id: str, setup: NewPad, sender: Sender, old: Document) -> tuple[Json, PadMade]:
    """Creates a guest's scorepad."""
    receipt, token = sender.secret_receipt(setup), tokens.new_token()
    request = receipt and receipt.request
    body = old.body or {"pad": asdict(Pad(setup)), "request": request, "tokens": [], "keys": []}
    if body.get("request") != request:
        raise InvalidError(message("refusal-key-reused"))
    writers = [*body["tokens"], tokens.digest(token)][-_MOST_REMEMBERED:]
    return body | {"tokens": writers}, {"id": pad_id, "token": token}


def edit(request: PadEditRequest, sender: Sender, old: Document) -> tuple[Json, Sheet]:
    """Edits a guest's scorepad, after checking the sender's token."""
    read(old)  # raises if the pad does not exist
    if sender.token not in old.body["tokens"] or "owner" in old.body:
        raise NotAllowedError(message("refusal-pad-not-yours"))
    return write(request, sender.receipt(request), old)


def write(request: PadEditRequest, receipt: Receipt | None, old: Document) -> tuple[Json, Sheet]:
    """Edits a pad that belongs to no player. The caller must check the writer's permission."""
    sheet, key = read(old), receipt and receipt.key + receipt.request
    if key in old.body["keys"]:
        return old.body, sheet
    if sheet.version != request.version:
        raise NotNowError(message("refusal-pad-stale"))
    pad = sheet.pad.edited(request.edit)
    scoring.check(pad, request.edit)
    keys = [*old.body["keys"], *filter(None, [key])][-_MOST_REMEMBERED:]
    version = sheet.version + 1
    return old.body | {"pad": asdict(pad), "keys": keys, "version": version}, Sheet(pad, version)


def read(document: Document) -> Sheet:
    if not document.version:
        raise NotFoundError(message("refusal-no-pad"))
    body = document.body
    aside = part_from_stored(body.get("set_aside", []))
    version = body.get("version", document.version)
    return Sheet(Pad.from_stored(body["pad"]), version, body.get("merged", False), aside)


def copy_of(sheet: Sheet) -> Json:
    """Returns the fields of a pad's document that are copied from the player's journal."""
    aside = [asdict(entry) for entry in sheet.set_aside]
    return {
        "pad": asdict(sheet.pad),
        "version": sheet.version,
        "merged": sheet.merged,
        "set_aside": aside,
    }


def readable(pad: Pad) -> Pad:
    """Returns the pad with the placeholders for erased names translated for the reader."""
    shown = list(map(names.shown, pad.setup.names))
    return replace(pad, setup=NewPad.from_stored(vars(pad.setup) | {"names": shown}))


def state(pad_id: str, sheet: Sheet, *, yours: bool) -> PadState:
    pad = readable(sheet.pad)
    kind = pad.setup.kind
    return {
        "id": pad_id,
        "version": sheet.version,
        "setup": pad.setup,
        "entries": len(pad.entries),
        "yours": yours,
        "can_undo": bool(pad.undos),
        "can_redo": bool(pad.redos),
        "merged": sheet.merged,
        # A referee's entries have the hidden row, which the pad never shows.
        "set_aside": [
            replace(each, row="") if isinstance(each, RowEntry) and each.type == "set" else each
            for each in sheet.set_aside
        ],
        "cowbell": scoring.chip_scores(pad) if kind == "cowbell" else None,
        "referee": scoring.refereed(pad) if kind == "referee" else None,
        "helper": scoring.guess_help(pad) if kind == "helper" else None,
    }
