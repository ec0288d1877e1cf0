"""Turns a player's facts into a diary, and a diary into facts."""

from collections.abc import Iterable, Iterator
from datetime import date

from cowcards._runtime.attempts import Attempt, read_row
from cowcards._runtime.daily.diary import Diary, Play, Result, Section
from cowcards._runtime.daily.rows import BOARDS, PUBLIC_DEALER, PUBLIC_SEED, deal, dealer_of
from cowcards._runtime.refusals import InvalidError
from cowcards._runtime.wire.daily import Size
from cowcards._runtime.wire.facts import (
    AnyFact,
    DailyFact,
    DayFact,
    SkipFact,
    ZoneFact,
    latest,
    next_rank,
)
from cowcards._text import message

PREFIXES = ("daily/", "day/", "skip/", "zone/")
"""The id prefixes of the facts from which a diary is built."""


def check(fact: DailyFact | DayFact | SkipFact) -> None:
    board = BOARDS[fact.size]
    if isinstance(fact, SkipFact):
        sound = True
    elif isinstance(fact, DayFact):
        sound = fact.guesses <= board.guesses and (fact.guesses > 0 or fact.ending != "found")
    else:
        rows = [*fact.guesses, *filter(None, [fact.hidden])]
        sound = len(fact.guesses) <= board.guesses and all(read_row(r, board) == r for r in rows)
    if not sound or not "1900" < fact.day < "9000":
        raise InvalidError(message("account-fact-malformed"))


def diary_of(facts: Iterable[AnyFact], seed: str) -> Diary:
    """Builds a diary. If two unsynced devices played the same day, the first to finish counts."""
    diary, zones, rows = Diary(None, {size: Section() for size in BOARDS}), [], []
    for fact in facts:
        match fact:
            case ZoneFact():
                zones.append(fact)
            case DailyFact():
                rows.append(fact)
            case SkipFact(size=size, day=day):
                diary.sections[size].skipped[date.fromisoformat(day)] = fact.excused
            case DayFact(size=size, day=day):
                result = Result(fact.ending, fact.guesses, fact.late, fact.offline)
                diary.sections[size].known[date.fromisoformat(day)] = result
    zone, own = latest(zones), dealer_of(seed)
    diary.zone = zone.zone if zone else None
    for fact in sorted(rows, key=lambda fact: _precedence(fact, own)):
        section, on = diary.sections[fact.size], date.fromisoformat(fact.day)
        play = Play(list(fact.guesses), fact.late, fact.hidden, fact.dealer)
        if fact.dealer == own:
            play.dealer = None
        elif _is_over(fact):
            section.offline.setdefault(on, play)
            continue
        elif not fact.guesses:
            play.dealer = play.hidden = None  # the day was opened on time, on whichever host
        elif fact.dealer == PUBLIC_DEALER and on not in section.offline:
            play.hidden = fact.hidden or deal(PUBLIC_SEED, fact.size, on)
        else:
            continue  # only the server that dealt this unfinished row can continue it
        section.plays.setdefault(on, play)
    return diary


def facts_of(diary: Diary, seed: str, now: float | None) -> Iterator[AnyFact]:
    """Yields the facts for everything in the diary except its time zone."""
    for size, section in diary.sections.items():
        for day, play in [*section.plays.items(), *section.offline.items()]:
            yield _row_fact(size, day, play, seed, now)
        for day, excused in section.skipped.items():
            yield SkipFact(at=now, size=size, day=str(day), excused=excused)
        for day, result in section.known.items():
            yield DayFact(at=now, size=size, day=str(day), **result._asdict())


def changes(facts: list[AnyFact], diary: Diary, seed: str, now: float) -> list[AnyFact]:
    """Returns facts for the differences between `diary` and the diary built from `facts`."""
    before = diary_of(facts, seed)
    new = Diary(None, {size: Section() for size in BOARDS})
    for size, section in diary.sections.items():
        old, added = before.sections[size], new.sections[size]
        added.plays = {day: p for day, p in section.plays.items() if old.plays.get(day) != p}
        added.skipped = {day: e for day, e in section.skipped.items() if day not in old.skipped}
    made = list(facts_of(new, seed, now))
    if diary.zone is not None and diary.zone != before.zone:
        rank = next_rank((fact for fact in facts if isinstance(fact, ZoneFact)), now)
        made.append(ZoneFact(at=now, rank=rank, zone=diary.zone))
    return made


def of_document(diary: Diary, seed: str) -> list[AnyFact]:
    """Converts a diary that this host stored as a document into facts for a player's journal."""
    facts = list(facts_of(diary, seed, None))
    for fact in facts:
        if isinstance(fact, DailyFact):
            fact.by_plain_link = True
    return facts if diary.zone is None else [*facts, ZoneFact(rank=0, zone=diary.zone)]


def of_downloaded(diary: Diary, seed: str, told_until: str) -> Iterator[AnyFact]:
    """Converts the server diary of an older download, which has guesses but no hidden rows.

    If another server dealt the rows, each day's last guess is assumed to be right, unless the
    download has that day's result. The download has results up to `told_until`.
    """
    plays = [(size, *each) for size, s in diary.sections.items() for each in s.plays.items()]
    begun = [(size, day, play) for size, day, play in plays if play.guesses]
    found = sum(play.guesses[-1] == deal(seed, size, day) for size, day, play in begun)
    if 2 * found < len(begun):
        for section in diary.sections.values():
            section.plays = {}
        for size, day, play in begun:
            made = len(play.guesses)
            ending = Result("found" if made < BOARDS[size].guesses else "missed", made, play.late)
            if str(day) > told_until:
                diary.sections[size].known[day] = ending
    yield from of_document(diary, seed)


def _row_fact(size: Size, day: date, play: Play, seed: str, now: float | None) -> DailyFact:
    attempt = Attempt(BOARDS[size], play.hidden or deal(seed, size, day), tuple(play.guesses))
    dealer = play.dealer or dealer_of(seed)
    is_secret = not attempt.over and attempt.hidden in (
        deal(s, size, day) for s in (seed, PUBLIC_SEED)
    )
    return DailyFact(
        at=now,
        size=size,
        day=str(day),
        dealer=dealer,
        guesses=play.guesses,
        late=play.late,
        hidden=None if is_secret else attempt.hidden,
    )


def _is_over(fact: DailyFact) -> bool:
    return (
        bool(fact.hidden)
        and Attempt(BOARDS[fact.size], fact.hidden or "", tuple(fact.guesses)).over
    )


def _precedence(fact: DailyFact, own: str) -> tuple[object, ...]:
    if _is_over(fact):
        return 0, fact.late, fact.at or 0, fact.id
    return 1 if fact.guesses else 2, fact.dealer != own, -len(fact.guesses), fact.id
