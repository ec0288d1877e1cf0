"""The daily row. A player is any long random token that their browser makes up."""

from collections.abc import Callable
from datetime import date
from functools import partial

from fastapi import Response

from cowcards._hosts.server import documents
from cowcards._hosts.server.callers import Caller, FromCaller, new_router, reply
from cowcards._runtime import daily
from cowcards._runtime.documents import Document
from cowcards._runtime.wire.daily import Daily, DailyGuess
from cowcards.chickens import RoundReview

router = new_router("Daily row", "/api/daily")


@router.post("", response_model=Daily)
async def open_daily(caller: FromCaller) -> Response:
    """Today's puzzle; or yesterday's, if you were in the middle of it."""
    name, you = await _player(caller)
    return reply(await documents.change(caller, "daily", name, lambda old: you(old).open()))


@router.post("/guesses", response_model=Daily)
async def guess_daily(body: DailyGuess, caller: FromCaller) -> Response:
    name, you = await _player(caller)
    return reply(await documents.change(caller, "daily", name, lambda old: you(old).guess(body)))


@router.get("/{day}/{player}", response_model=RoundReview)
async def read_daily_result(day: date, player: str, caller: FromCaller) -> Response:
    """Someone's finished puzzle. 403 until you have finished that day's yourself."""
    name, you = await _player(caller)
    theirs = await documents.read(caller, "daily", player)
    return reply(
        await documents.ask(caller, "daily", name, lambda own: you(own).see_result(day, theirs))
    )


async def _player(caller: Caller) -> tuple[str, Callable[[Document], daily.Player]]:
    """The name of the caller's diary, and what makes a player of it."""
    name, services = daily.player_id(caller), caller.services
    secret = await services.documents.change("secret", "daily", daily.secret)
    return name, partial(daily.Player, secret.body, name, services.clock.now())
