"""The one request by which a browser keeps all its players in step with the server."""

from contextlib import suppress
from functools import partial

from fastapi import Response

from cowcards._hosts.server import player_cookies
from cowcards._hosts.server.callers import EXCHANGE_ROUTE, Caller, FromCaller, new_router, reply
from cowcards._runtime import tokens
from cowcards._runtime.players import journal
from cowcards._runtime.refusals import InvalidError, NotNowError, TooManyError, WrongTokenError
from cowcards._runtime.wire import players as wire
from cowcards._runtime.wire.facts import AnyFact, DeviceFact
from cowcards._storage.errors import UnavailableError
from cowcards._storage.players import exchange, facts
from cowcards._storage.players.exchange import Ended, KnownToken

router = new_router("Players")

_FULL_PAGES_AT_ONCE = 2


@router.post(EXCHANGE_ROUTE, response_model=wire.DevicePlayers)
async def exchange_journals(body: wire.DeviceTokens, caller: FromCaller) -> Response:
    """Stores a device's new facts, and returns the facts that it lacks, for each of its players.

    It also returns the players in the browser's cookies and in `tokens`, and renews their cookies.
    """
    cookies = player_cookies.read(caller)
    sent = [*(each.token for each in body.journals), *body.tokens, *cookies.values()]
    digests = {token: tokens.digest(token) for token in sent}

    async def look_up() -> dict[str, KnownToken | Ended]:
        found = await caller.services.database.read(
            partial(exchange.look_up, tokens=digests.values())
        )
        return {token: found[digest] for token, digest in digests.items() if digest in found}

    found = await look_up()
    forgotten = {digests[each.token] for each in body.journals if each.token not in found}
    journals = [await _take(caller, j, found.get(j.token), forgotten) for j in body.journals]
    if any(each.facts for each in body.journals):
        found = await look_up()
    pages = _FULL_PAGES_AT_ONCE
    for asked, news in zip(body.journals, journals, strict=True):
        await _tell(caller, asked, found.get(asked.token), news, may_read=pages > 0)
        pages -= news["more"]

    live = {token: each.account for token, each in found.items() if isinstance(each, KnownToken)}
    await caller.services.players.note_seen(live.values())
    kept = {account.id: token for token, account in reversed(live.items())}
    oldest_first = sorted(kept.values(), key=lambda token: live[token].created_at)
    players = [wire.PlayerAccess(**live[token].person(), token=token) for token in oldest_first]
    response = reply(wire.DevicePlayers(players=players, journals=journals))
    # Keep the cookie of an unknown token, as the database that knows the token may come back.
    for player in kept.keys() | {player for player, token in cookies.items() if token in found}:
        player_cookies.write(response, caller, player, kept.get(player))
    return response


async def _take(
    caller: Caller,
    asked: wire.JournalRequest,
    known: KnownToken | Ended | None,
    forgotten: set[str],
) -> wire.JournalNews:
    """Exchanges one player's facts. `forgotten` has the device's unknown tokens, as digests.

    The device may not add a forgotten token to its new account. If another device adds that token
    to the player's old account, this device has a token for each account, and can merge them.
    """
    news = wire.JournalNews(
        status="unknown",
        player=None,
        device=None,
        facts=[],
        cursor=asked.cursor,
        more=False,
        restarted=False,
        refused=[],
        postponed=False,
    )
    if not isinstance(known, KnownToken) or asked.cursor is None or not asked.facts:
        return news

    def check() -> list[AnyFact]:
        sound = []
        for place, sent in enumerate(asked.facts):
            try:
                fact = journal.checked(sent)
            except InvalidError:
                fact = None
            is_own = (
                isinstance(fact, DeviceFact) and fact.how == "added" and fact.token in forgotten
            )
            if fact is None or is_own:
                news["refused"].append(place)
            else:
                sound.append(fact)
        return sound

    sound, news["postponed"] = await caller.work(check), True
    with suppress(NotNowError, TooManyError, UnavailableError, WrongTokenError):
        caller.count_stored(facts.stored_size(sound))
        added = await caller.services.players.add_facts(known.account.id, sound)
        news["facts"], news["postponed"] = added.known if added else [], False
    return news


async def _tell(
    caller: Caller,
    asked: wire.JournalRequest,
    known: KnownToken | Ended | None,
    news: wire.JournalNews,
    *,
    may_read: bool,
) -> None:
    if not isinstance(known, KnownToken):
        news["status"], news["facts"] = known or "unknown", []
        return
    news["status"], news["player"], news["device"] = "ok", known.summary, known.account.device
    if asked.cursor is None or asked.cursor == known.cursor:
        return
    if not may_read:
        news["more"] = True
        return
    read = partial(facts.page_after, player=known.account.id, cursor=asked.cursor)
    page = await caller.services.database.read(read)
    news["facts"] = [*news["facts"], *page.facts]
    news["cursor"], news["more"], news["restarted"] = page.cursor, page.more, page.restarted
