"""A player's download, which is their journal. This is a stored format.

The first format had no `format` field. The server's file had its parts at the top, and the page's
file had them under `server`, beside the browser's items under `device`.
"""

import json
from collections.abc import Iterable, Iterator, Mapping
from datetime import date, timedelta
from typing import Any

from cowcards._runtime.daily import facts as daily_facts
from cowcards._runtime.daily.diary import Diary
from cowcards._runtime.daily.rows import PUBLIC_DEALER
from cowcards._runtime.documents import Document
from cowcards._runtime.players import journal
from cowcards._runtime.refusals import InvalidError
from cowcards._runtime.wire.facts import AnyFact, DeviceFact
from cowcards._text import languages, message

FORMAT, VERSION = "cowcards-player", 2
_LONGEST_RUN = 10_000

Json = dict[str, Any]


def write(about: Mapping[str, Any], facts: Iterable[AnyFact]) -> bytes:
    """Writes one fact on each line, so that the file is readable and a long history stays small."""
    head = json.dumps({"format": FORMAT, "version": VERSION, **about}, indent=1, ensure_ascii=False)
    kept = (vars(fact) for fact in facts if not isinstance(fact, DeviceFact))
    lines = ",\n".join(json.dumps(fact, ensure_ascii=False, separators=(",", ":")) for fact in kept)
    return f'{head[:-2]},\n "facts": [\n{lines}\n]}}\n'.encode()


def read(data: bytes, seed: str) -> list[AnyFact]:
    """Returns a download's facts, or raises `InvalidError`. `seed` is this host's daily seed."""
    try:
        file = json.loads(data)
    except (ValueError, RecursionError):
        raise InvalidError(message("account-download-not-json")) from None
    is_object = isinstance(file, dict)
    is_first = is_object and "format" not in file and ("device" in file or "results" in file)
    if not is_first and not (is_object and file.get("format") == FORMAT):
        raise InvalidError(message("account-download-foreign"))
    try:
        if not is_first and file["version"] > VERSION:
            raise InvalidError(message("account-download-newer"))
        sent = list(_first_format(file, seed) if is_first else file["facts"])
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError):
        raise InvalidError(message("account-download-damaged")) from None
    facts = []
    for number, each in enumerate(sent, 1):
        try:
            facts.append(journal.checked(each))
        except InvalidError as error:
            raise InvalidError(
                message("account-download-bad-fact", number=number, cause=str(error))
            ) from None
    return [fact for fact in facts if not isinstance(fact, DeviceFact)]


def is_placeholder(name: str) -> bool:
    """Whether this is the translated placeholder that older pages sent for an unnamed player."""
    placeholder = message("notice-unnamed")
    return any(name == placeholder.in_language(tag) for tag in languages.available())


def profile_facts(profile: Mapping[str, Any]) -> Iterator[Json]:
    """Converts an old profile, which kept each weekday's last solved puzzle as days since 1970."""
    for name, value in profile.items():
        yield {"type": "profile", "name": name, "value": value}
        if name.startswith("puzzles/weekday-") and isinstance(value, int) and value < 10**6:
            day = date(1970, 1, 1) + timedelta(value)
            yield {"type": "puzzle", "day": str(day), "how": "solved"}


def result_fact(result_id: str, result: Mapping[str, Any]) -> Json:
    guesses = result.get("guesses") or []
    return {
        "type": "result",
        "result": result_id,
        "at": result.get("ended_at"),
        "aided": result.get("aided") or False,
        "guesses": guesses,
        "found_in": journal.found_in(guesses),
        **{name: result.get(name) for name in ("game", "won", "level")},
    }


def _first_format(file: Json, seed: str) -> Iterator[Json]:
    server = (file.get("server") if "device" in file else file) or {}
    device = file.get("device") or {}
    if (name := device.get("name") or server.get("name")) and not is_placeholder(name):
        yield {"type": "name", "rank": 0, "name": name}
    if face := device.get("face") or server.get("face"):
        yield {"type": "face", "rank": 0, "face": face}
    yield from (result_fact(each["id"], each) for each in server.get("results", ()))
    yield from (result_fact(*each) for each in device.get("record", {}).items())
    for part in (server, device):
        yield from profile_facts(part.get("profile", {}))
    yield from _first_daily(server, device, seed)
    yield from _first_puzzles(device.get("puzzles", {}))
    challenges = device.get("challenges", {})
    for made in challenges.get("made", ()):
        fields = {"challenge": made["id"], "board": made["board"], "at": made["at"] / 1000}
        yield {"type": "challenge", **fields}
    for challenge, guesses in challenges.get("guesses", {}).items():
        yield {"type": "challenge", "challenge": challenge, "guesses": guesses}


def _first_daily(server: Json, device: Json, seed: str) -> Iterator[Json]:
    histories = [device.get("daily"), device.get("daily-kept", {}).get("history")]
    days = [day for history in histories if history for day in history["days"]]
    yield from ({"type": "day", **day} for day in days)
    for played in filter(None, device.get("daily-offline", {}).values()):
        fields = {name: played[name] for name in ("size", "day", "hidden", "guesses", "late")}
        yield {"type": "daily", "dealer": PUBLIC_DEALER, **fields}
    if server.get("daily"):
        told_until = max((day["day"] for day in (histories[1] or {}).get("days", ())), default="")
        diary = Diary.read(Document(1, server["daily"]))
        yield from map(vars, daily_facts.of_downloaded(diary, seed, told_until))


def _first_puzzles(puzzles: Json) -> Iterator[Json]:
    for how in ("solved", "shown"):
        # A puzzle that was already solved stays solved if its solution was shown later.
        if (day := puzzles.get(how)) and not (how == "shown" and day == puzzles.get("solved")):
            yield {"type": "puzzle", "day": day, "how": how}
    if run := puzzles.get("run"):
        steps = {"finished": range(1, min(run["number"], _LONGEST_RUN)), "missed": run["missed"]}
        for how, numbers in steps.items():
            yield from (
                {"type": "run", "seed": run["seed"], "number": n, "how": how} for n in numbers
            )
