"""One Cows & Chickens row a day. Days are in UTC, so that everyone has the same one."""

import hmac
from datetime import UTC, date, datetime, timedelta

from cowcards import chickens
from cowcards._errors import MalformedMoveError
from cowcards._runtime.refusals import InvalidError, NotNowError
from cowcards._text import say

Diary = dict[str, list[str]]
"""A player's guesses on each day that they have opened. This is a stored format."""

_DAY = timedelta(days=1)


def day_at(now: float) -> date:
    return datetime.fromtimestamp(now, UTC).date()


class Puzzles:
    def __init__(self, secret: str, diary: Diary) -> None:
        self._secret = secret.encode()
        self.diary = diary

    def match(self, day: date) -> chickens.Match:
        """The day's puzzle, as a match in which seat 1 has made this player's guesses."""
        row = chickens.ROWS[hmac.digest(self._secret, str(day).encode(), "sha256")[0]]
        match = chickens.Match()
        match.play(chickens.Set(row))
        for guess in self.diary.get(str(day), ()):
            match.play(chickens.Guess(guess))
        return match

    def result(self, day: date) -> chickens.Round | None:
        """None until the player has finished that day's puzzle."""
        return self.match(day).view(None).last_round

    def begin(self, today: date) -> date:
        """The day to play: today, unless midnight came in the middle of yesterday's."""
        if self._under_way(today - _DAY):
            return today - _DAY
        self.diary.setdefault(str(today), [])
        return today

    def can_play(self, day: date, today: date) -> bool:
        """Yesterday's puzzle stays open to whoever had it before them at midnight."""
        if day != today - _DAY:
            return day >= today
        moved_on = bool(self.diary.get(str(today)))
        return self._under_way(day) or (str(day) in self.diary and not moved_on)

    def guess(self, day: date, number: int, row: str, today: date) -> None:
        """Guess `number` counts from 1. Sending the same one again changes nothing."""
        if (guesses := self.diary.get(str(day))) is None:
            raise NotNowError("You haven't opened that day's puzzle. Open today's.")
        try:
            row = chickens.parse_row(row)
        except MalformedMoveError as error:
            raise InvalidError(str(error)) from None
        if guesses[number - 1 : number] == [row]:
            return
        if self.result(day):
            raise NotNowError("You have finished this puzzle. There's a new one each day.")
        if not self.can_play(day, today):
            raise NotNowError(say("daily-closed"))
        if number != len(guesses) + 1:
            raise NotNowError("This puzzle has moved on, perhaps in another tab. Look again.")
        guesses.append(row)

    def streak(self, today: date) -> int:
        """Days in a row on which the row was found. A puzzle still in play doesn't break it."""
        day, days = today, 0
        if not self.result(today):
            day -= 2 * _DAY if self._under_way(today - _DAY) else _DAY
        while (result := self.result(day)) and result.found:
            day, days = day - _DAY, days + 1
        return days

    def _under_way(self, day: date) -> bool:
        return bool(self.diary.get(str(day))) and not self.result(day)
