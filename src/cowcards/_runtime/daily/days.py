"""Dates and time zones. A zone is a number of minutes ahead of UTC."""

from datetime import UTC, date, datetime, timedelta

from cowcards._runtime.wire.daily import EASTMOST

DAY = timedelta(days=1)

_FIRST_DAY = date(2026, 1, 1)
_LONG_JOURNEY = 12 * 60


def day_at(now: float, zone: int) -> date:
    return datetime.fromtimestamp(now + 60 * zone, UTC).date()


def first_day(now: float) -> date:
    # A host whose clock is years slow still has a row for today.
    return min(_FIRST_DAY, day_at(now, -EASTMOST) - DAY)


def last_day(now: float) -> date:
    """Returns the latest day begun in any zone, so that a link from further east can be played."""
    return day_at(now, EASTMOST)


def days_skipped(now: float, old_zone: int, new_zone: int) -> list[date]:
    """Returns the days that ended early for a player who travelled east. All are recent days."""
    # Across the date line, a whole day may pass in flight before the new zone is reported.
    zone = -EASTMOST if new_zone - old_zone >= _LONG_JOURNEY else old_zone
    first = day_at(now, zone)
    return [first + n * DAY for n in range((day_at(now, new_zone) - first).days)]
