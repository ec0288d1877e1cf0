"""The daily row. A player is any long random token that their browser makes up."""

import secrets
from datetime import date
from typing import cast

from fastapi import APIRouter, Response

from cowcards import chickens
from cowcards._pastimes.daily import Diary, Puzzles, day_at
from cowcards._server.calls import SHORTEST_SECRET_KEY, Call, Caller, reply
from cowcards._server.hub import ID
from cowcards._server.site import Site
from cowcards._server.wire.pastimes import Daily, DailyGuess
from cowcards._server.wire.replays import RoundReview
from cowcards._store.documents import Document
from cowcards._tables import tokens
from cowcards._tables.refusals import NotAllowedError, NotFoundError, WrongTokenError
from cowcards._text import say

router = APIRouter(prefix="/api/daily", tags=["Daily row"])


@router.post("", response_model=Daily)
async def open_daily(call: Caller) -> Response:
    """Today's puzzle; or yesterday's, if you were in the middle of it."""
    site, player = call.site, _player(call)
    secret, today = await _secret(site), day_at(site.clock.now())

    def begin(old: Document) -> Diary:
        if not old.version:
            site.limits.new_table(call.client)
        puzzles = Puzzles(secret, old.body or {})
        puzzles.begin(today)
        return puzzles.diary

    puzzles = Puzzles(secret, (await site.documents.change("daily", player, begin)).body)
    return await _state(site, player, puzzles, puzzles.begin(today))


@router.post("/guesses", response_model=Daily)
async def guess_daily(body: DailyGuess, call: Caller) -> Response:
    site, player = call.site, _player(call)
    secret = await _secret(site)

    def guess(old: Document) -> Diary:
        puzzles = Puzzles(secret, old.body or {})
        puzzles.guess(body.day, body.number, body.row, day_at(site.clock.now()))
        return puzzles.diary

    puzzles = Puzzles(secret, (await site.documents.change("daily", player, guess)).body)
    return await _state(site, player, puzzles, body.day)


@router.get("/{day}/{player}", response_model=RoundReview)
async def read_daily_result(day: date, player: str, call: Caller) -> Response:
    """Someone's finished puzzle. 403 until you have finished that day's yourself."""
    site, today = call.site, day_at(call.site.clock.now())
    own = await _puzzles(site, _player(call))
    if not own.result(day):
        playable = own.can_play(day, today)
        raise NotAllowedError(say("daily-no-spoilers" if playable else "daily-result-closed"))
    if not ID.fullmatch(player) or not (result := (await _puzzles(site, player)).result(day)):
        raise NotFoundError(say("daily-no-result"))
    return reply(await _reviewed(site, result))


def _player(call: Call) -> str:
    if len(call.request.headers.get("authorization", "")) < len("Bearer ") + SHORTEST_SECRET_KEY:
        raise WrongTokenError(
            f"Make up a random token of {SHORTEST_SECRET_KEY} or more characters, keep it, "
            "and send it as a Bearer token."
        )
    return tokens.public_id("daily", call.token or "")


async def _secret(site: Site) -> str:
    kept = await site.documents.change("secret", "daily", lambda d: d.body or secrets.token_hex(32))
    return str(kept.body)


async def _puzzles(site: Site, player: str) -> Puzzles:
    diary = (await site.documents.read("daily", player)).body
    return Puzzles(await _secret(site), diary or {})


async def _reviewed(site: Site, result: chickens.Round) -> RoundReview:
    (review,) = await site.coach.read(lambda: chickens.review([result]))
    return cast(RoundReview, review.to_dict())


async def _state(site: Site, player: str, puzzles: Puzzles, day: date) -> Response:
    today, result = day_at(site.clock.now()), puzzles.result(day)
    rows = result.rows if result else puzzles.match(day).view(None).rows
    return reply(
        Daily(
            day=str(day),
            today=str(today),
            player=player,
            rows=[{"guess": guess, "red": red, "blue": blue} for guess, (red, blue) in rows],
            review=await _reviewed(site, result) if result else None,
            streak=puzzles.streak(today),
        )
    )
