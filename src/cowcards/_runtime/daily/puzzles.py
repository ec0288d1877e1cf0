"""One player's daily puzzles of one size: which can be played, which count, and the totals."""

from datetime import date

from cowcards._runtime.attempts import Attempt
from cowcards._runtime.daily.days import DAY
from cowcards._runtime.daily.diary import Play, Result, Section
from cowcards._runtime.daily.rows import BOARDS, PUBLIC_DEALER, deal
from cowcards._runtime.wire.daily import DailyTally, Ending, Size

_BETWEEN_EXCUSES = 7 * DAY


class Puzzles:
    def __init__(self, seed: str, size: Size, section: Section, today: date) -> None:
        self._seed, self._size, self.section = seed, size, section
        self.board, self._today, self._yesterday = BOARDS[size], today, today - DAY

    def play(self, day: date) -> Play | None:
        """Returns the day's play. A row begun on this host is preferred to another host's row."""
        own = self._attempt(day, self.section.plays.get(day))
        in_hand = own.over or (own.under_way and self.is_on_time(day))
        elsewhere = None if in_hand else self.section.offline.get(day)
        return elsewhere or self.section.plays.get(day)

    def dealer(self, day: date) -> str | None:
        """Returns the id of the day's dealer, or None if this host dealt the row."""
        play = self.play(day)
        return play.dealer if play else None

    def attempt(self, day: date) -> Attempt:
        return self._attempt(day, self.play(day))

    def is_on_time(self, day: date) -> bool:
        """Whether a guess made now would count. Yesterday counts if it was opened or skipped."""
        play = self.section.plays.get(day)
        if play and play.late:
            return False
        if day != self._yesterday:
            return day >= self._today
        return day in self.section.skipped or play is not None

    def is_late(self, day: date) -> bool:
        play = self.play(day)
        return play.late if play and self.attempt(day).over else not self.is_on_time(day)

    def next_day(self) -> date:
        return self._yesterday if self._waits_for_yesterday() else self._today

    def skip(self, day: date) -> None:
        """Marks a day as lost to travel.
        Only one a week is excused, so fake travel keeps no streak."""
        skipped = self.section.skipped
        if day not in skipped and not self.attempt(day).guesses and not self.result(day):
            others = (other for other, excused in skipped.items() if excused)
            skipped[day] = all(abs(day - other) >= _BETWEEN_EXCUSES for other in others)

    def result(self, day: date) -> Result | None:
        """Returns the day's on-time result if there is one, and otherwise its late result."""
        section = self.section
        results = [
            section.known.get(day),
            self._result(day, section.plays.get(day)),
            self._result(day, section.offline.get(day)),
            Result("excused") if section.skipped.get(day) else None,
        ]
        found = filter(None, results)
        return min(found, key=lambda each: (each.late, each.ending == "excused"), default=None)

    def results(self) -> dict[date, Result]:
        section = self.section
        days = sorted({*section.plays, *section.offline, *section.known, *section.skipped})
        # A device whose clock was far ahead may have played days that have not begun anywhere.
        begun = (day for day in days if day <= self._today + 2 * DAY)
        return {day: result for day in begun if (result := self.result(day))}

    def unfinished(self) -> list[date]:
        return [day for day in sorted(self.section.plays) if self.attempt(day).under_way]

    def streak_and_tally(self, until: date | None = None) -> tuple[int, DailyTally]:
        """A streak is days in a row on which the row was found on time, up to now or `until`."""
        tally = DailyTally(best_streak=0, found_in=[0] * self.board.guesses, missed=0)
        # A day that has no result ends a streak only once it can no longer be played.
        first_open, streak, due = until or self.next_day(), 0, date.min
        for day, result in self.results().items():
            if result.late or day > (until or date.max):
                continue
            if due < min(day, first_open) or result.ending == "missed":
                streak = 0
            due = day + DAY
            if result.ending == "found":
                streak += 1
                tally["found_in"][result.guesses - 1] += 1
            tally["missed"] += result.ending == "missed"
            tally["best_streak"] = max(tally["best_streak"], streak)
        return streak if due >= first_open else 0, tally

    def _waits_for_yesterday(self) -> bool:
        day = self._yesterday
        if self.result(day) or not self.is_on_time(day):
            return False
        before = self.result(day - DAY)
        has_streak = before is not None and not before.late and before.ending != "missed"
        return has_streak or self.attempt(day).under_way

    def _attempt(self, day: date, play: Play | None) -> Attempt:
        play = play or Play()
        hidden = play.hidden or deal(self._seed, self._size, day)
        return Attempt(self.board, hidden, tuple(play.guesses))

    def _result(self, day: date, play: Play | None) -> Result | None:
        if not play or not play.guesses or not (attempt := self._attempt(day, play)).over:
            return None
        ending: Ending = "found" if attempt.found else "missed"
        return Result(ending, len(play.guesses), play.late, play.dealer == PUBLIC_DEALER)
