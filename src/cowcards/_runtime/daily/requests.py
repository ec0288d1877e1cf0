"""Handles a person's requests about the daily row."""

from datetime import date
from typing import NamedTuple

from cowcards._runtime.attempts import Attempt
from cowcards._runtime.daily import days
from cowcards._runtime.daily.diary import Diary, Play
from cowcards._runtime.daily.puzzles import Puzzles
from cowcards._runtime.refusals import NotAllowedError, NotFoundError, NotNowError
from cowcards._runtime.wire import daily as wire
from cowcards._text import message


class DailyRows:
    """One person's rows at the time `now`. Its methods change `diary`, for the caller to store."""

    def __init__(self, seed: str, now: float, diary: Diary, zone: int | None = None) -> None:
        self._seed, self._now, self.diary = seed, now, diary
        old_zone = diary.zone or 0
        is_new = diary.zone is None and not any(each.plays for each in diary.sections.values())
        diary.zone = diary.zone if zone is None else zone
        self.today = days.day_at(now, diary.zone or 0)
        if not is_new:
            for day in days.days_skipped(now, old_zone, diary.zone or 0):
                for size in diary.sections:
                    self.puzzles(size).skip(day)

    def puzzles(self, size: wire.Size) -> Puzzles:
        return Puzzles(self._seed, size, self.diary.sections[size], self.today)

    def open(self, size: wire.Size, day: date | None) -> "OpenPuzzle":
        """Opens a puzzle. The default is today's, or yesterday's if the streak still needs that."""
        puzzles = self.puzzles(size)
        day = day or puzzles.next_day()
        # A played puzzle stays viewable, even if the host's clock has since been set back.
        if puzzles.play(day) is None:
            self._check_dealt(day)
        if puzzles.is_on_time(day):
            puzzles.section.plays.setdefault(day, Play())
        return self._shown(size, day)

    def guess(self, guess: wire.DailyGuess) -> "OpenPuzzle":
        puzzles, day = self.puzzles(guess.size), guess.day
        plays = puzzles.section.plays
        if guess.late:
            self._check_dealt(day)
        elif day not in plays:
            raise NotNowError(message("refusal-daily-not-opened"))
        before = puzzles.attempt(day)
        if (after := before.after(guess.number, guess.row)) != before:
            late = not puzzles.is_on_time(day)
            if late and not guess.late:
                raise NotNowError(message("daily-closed"))
            play = plays.setdefault(day, Play())
            play.guesses, play.late = list(after.guesses), late
        return self._shown(guess.size, day)

    def see_result(self, size: wire.Size, day: date, other: Diary) -> Attempt:
        """Another player's finished attempt, if the viewer has also finished that puzzle."""
        puzzles = self.puzzles(size)
        if not puzzles.attempt(day).over:
            closed = not puzzles.is_on_time(day)
            raise NotAllowedError(message("daily-result-closed" if closed else "daily-no-spoilers"))
        if not (attempt := Puzzles(self._seed, size, other.sections[size], day).attempt(day)).over:
            raise NotFoundError(message("daily-no-result"))
        return attempt

    def history(self) -> wire.DailyHistory:
        return {
            "zone": self.diary.zone,
            "first_day": str(days.first_day(self._now)),
            "days": [
                wire.DayResult(
                    size=size, day=str(day), ending=end, guesses=made, late=late, offline=offline
                )
                for size in self.diary.sections
                for day, (end, made, late, offline) in self.puzzles(size).results().items()
            ],
            "begun": [
                wire.BegunDay(size=size, day=str(day))
                for size in self.diary.sections
                for day in self.puzzles(size).unfinished()
            ],
        }

    def _check_dealt(self, day: date) -> None:
        if day > days.last_day(self._now):
            raise NotNowError(message("refusal-daily-early"))
        if day < (first := days.first_day(self._now)):
            raise NotFoundError(message("refusal-daily-before", day=str(first)))

    def _shown(self, size: wire.Size, day: date) -> "OpenPuzzle":
        puzzles = self.puzzles(size)
        return OpenPuzzle(
            size,
            day,
            self.today,
            puzzles.attempt(day),
            *puzzles.streak_and_tally(),
            late=puzzles.is_late(day),
            streak_then=puzzles.streak_and_tally(day)[0],
            dealer=puzzles.dealer(day),
            owed=day == puzzles.next_day() < self.today,
        )


class OpenPuzzle(NamedTuple):
    """The data for a response. The review is computed later, after the diary has been stored."""

    size: wire.Size
    day: date
    today: date
    attempt: Attempt
    streak: int
    tally: wire.DailyTally
    late: bool
    streak_then: int
    dealer: str | None
    owed: bool
