"""The daily row. A player is any long random token that their browser makes up."""

import secrets
from datetime import date
from typing import cast

from fastapi import APIRouter, Response

from cowcards import chickens
from cowcards._hosts.server.callers import SHORTEST_SECRET_KEY, Caller, FromCaller, reply
from cowcards._hosts.server.services import Services
from cowcards._runtime import tokens
from cowcards._runtime.daily import Diary, Puzzles, day_at
from cowcards._runtime.games.chickens_wire import RoundReview
from cowcards._runtime.refusals import NotAllowedError, NotFoundError, WrongTokenError
from cowcards._runtime.wire.pastimes import Daily, DailyGuess
from cowcards._storage.documents import Document
from cowcards._text import say

router = APIRouter(prefix="/api/daily", tags=["Daily row"])


@router.post("", response_model=Daily)
async def open_daily(call: FromCaller) -> Response:
    """Today's puzzle; or yesterday's, if you were in the middle of it."""
    services, player = call.services, _player(call)
    secret, today = await _secret(services), day_at(services.clock.now())

    def begin(old: Document) -> Diary:
        if not old.version:
            services.limits.new_table(call.client)
        puzzles = Puzzles(secret, old.body or {})
        puzzles.begin(today)
        return puzzles.diary

    puzzles = Puzzles(secret, (await services.documents.change("daily", player, begin)).body)
    return await _state(services, player, puzzles, puzzles.begin(today))


@router.post("/guesses", response_model=Daily)
async def guess_daily(body: DailyGuess, call: FromCaller) -> Response:
    services, player = call.services, _player(call)
    secret = await _secret(services)

    def guess(old: Document) -> Diary:
        puzzles = Puzzles(secret, old.body or {})
        puzzles.guess(body.day, body.number, body.row, day_at(services.clock.now()))
        return puzzles.diary

    puzzles = Puzzles(secret, (await services.documents.change("daily", player, guess)).body)
    return await _state(services, player, puzzles, body.day)


@router.get("/{day}/{player}", response_model=RoundReview)
async def read_daily_result(day: date, player: str, call: FromCaller) -> Response:
    """Someone's finished puzzle. 403 until you have finished that day's yourself."""
    services, today = call.services, day_at(call.services.clock.now())
    own = await _puzzles(services, _player(call))
    if not own.result(day):
        playable = own.can_play(day, today)
        raise NotAllowedError(say("daily-no-spoilers" if playable else "daily-result-closed"))
    if not tokens.is_public_id(player) or not (
        result := (await _puzzles(services, player)).result(day)
    ):
        raise NotFoundError(say("daily-no-result"))
    return reply(await _reviewed(services, result))


def _player(call: Caller) -> str:
    if len(call.request.headers.get("authorization", "")) < len("Bearer ") + SHORTEST_SECRET_KEY:
        raise WrongTokenError(
            f"Make up a random token of {SHORTEST_SECRET_KEY} or more characters, keep it, "
            "and send it as a Bearer token."
        )
    return tokens.public_id("daily", call.token or "")


async def _secret(services: Services) -> str:
    kept = await services.documents.change(
        "secret", "daily", lambda d: d.body or secrets.token_hex(32)
    )
    return str(kept.body)


async def _puzzles(services: Services, player: str) -> Puzzles:
    diary = (await services.documents.read("daily", player)).body
    return Puzzles(await _secret(services), diary or {})


async def _reviewed(services: Services, result: chickens.Round) -> RoundReview:
    (review,) = await services.reviews.read(lambda: chickens.review([result]))
    return cast(RoundReview, review.to_dict())


async def _state(services: Services, player: str, puzzles: Puzzles, day: date) -> Response:
    today, result = day_at(services.clock.now()), puzzles.result(day)
    rows = result.rows if result else puzzles.match(day).view(None).rows
    return reply(
        Daily(
            day=str(day),
            today=str(today),
            player=player,
            rows=[{"guess": guess, "red": red, "blue": blue} for guess, (red, blue) in rows],
            review=await _reviewed(services, result) if result else None,
            streak=puzzles.streak(today),
        )
    )
