"""Challenges. They take a player's token, or any long random one that a guest makes up."""

from dataclasses import asdict, replace
from functools import partial
from typing import Any

from cowcards._runtime import tokens
from cowcards._runtime.attempts import Attempt
from cowcards._runtime.challenges.challenge import (
    Challenge,
    document_name,
    fact_prefixes,
    hide,
    mark_of,
)
from cowcards._runtime.daily.diary import diary_id
from cowcards._runtime.documents import Document
from cowcards._runtime.routes import documents
from cowcards._runtime.routes.attempts import describe
from cowcards._runtime.routes.caller import Caller
from cowcards._runtime.routes.router import Router
from cowcards._runtime.tables.holding import Holder
from cowcards._runtime.wire import challenges as wire
from cowcards._runtime.wire.facts import AnyFact, ChallengeFact

router = Router("Challenges", "/api/challenges")


@router.post("", 201)
async def create_challenge(body: wire.NewChallenge, caller: Caller) -> wire.Challenge:
    """Creates a challenge with a hidden row. Friends play it at `/c/{id}`."""
    me = await caller.player_or_guest()
    # The token goes into the id too, so nobody can find the row by testing rows against the id.
    source = tokens.digest(caller.token or "", caller.key or tokens.new_token(), str(body.chosen()))
    person = tokens.public_id("person", source) if me else diary_id(caller)
    made = Challenge(hide(body, person), {}, {mark_of(person): me.player} if me else {})
    if caller.on_device:
        # The link is all that a friend gets, so it has to carry the name.
        name = body.name or (me and me.owner.name)
        challenge_id = replace(made.hidden, name=name).to_link(source)
    else:
        challenge_id = tokens.public_id("challenge", source)
        await documents.change(
            caller, "challenge", challenge_id, lambda old: (old.body or made.body(), None)
        )
    if me:
        board = asdict(made.hidden.board)
        fact = ChallengeFact(at=caller.now(), challenge=challenge_id, person=person, board=board)
        await caller.add_facts(me.player, [fact])
    return await _state(caller, challenge_id, made, person)


@router.get("/{id}")
async def read_challenge(id: str, caller: Caller) -> wire.Challenge:
    me = await caller.player_or_guest()
    opened = partial(_open, caller, id, me, await _facts(caller, id, me))
    return await _state(
        caller, id, *await documents.ask(caller, "challenge", document_name(id), opened)
    )


@router.post("/{id}/guesses")
async def guess_challenge(id: str, body: wire.ChallengeGuesses, caller: Caller) -> wire.Challenge:
    """Submits all your guesses so far. 409 if they conflict with guesses that you already made."""
    me = await caller.player_or_guest()
    facts = await _facts(caller, id, me)

    def guess(old: Document) -> tuple[Any, tuple[Challenge, str]]:
        challenge, person = _open(caller, id, me, facts, old)
        challenge.guess(person, body.guesses, body.name)
        if me and challenge.knows(person):
            challenge.players[mark_of(person)] = me.player
        # Nobody else reads a challenge on a device, so a player's journal is enough there.
        return old.body if me and caller.on_device else challenge.body(), (challenge, person)

    challenge, person = await documents.change(caller, "challenge", document_name(id), guess)
    if me and (made := list(challenge.attempt(person).guesses)):
        fact = ChallengeFact(at=caller.now(), challenge=id, person=person, guesses=made)
        await caller.add_facts(me.player, [fact])
    return await _state(caller, id, challenge, person)


async def _facts(caller: Caller, challenge_id: str, me: Holder | None) -> list[AnyFact]:
    return await caller.read_facts(me.player, *fact_prefixes(challenge_id)) if me else []


def _open(
    caller: Caller, challenge_id: str, me: Holder | None, facts: list[AnyFact], stored: Document
) -> tuple[Challenge, str]:
    """Returns the challenge, and the sender's person id in it."""
    if me is None:
        person = diary_id(caller)
        return Challenge.read(challenge_id, stored), person
    challenge = Challenge.read(challenge_id, stored)
    unused = tokens.public_id("person", caller.token or "", document_name(challenge_id))
    return challenge, challenge.catch_up(me.player, facts, unused)


async def _state(
    caller: Caller, challenge_id: str, challenge: Challenge, person: str
) -> wire.Challenge:
    called, owners = challenge.names(), await caller.owners(set(challenge.players.values()))
    for mark, player in challenge.players.items():
        called[mark] = (owners[player].name or called.get(mark)) if player in owners else None
    knows_row = challenge.is_maker(person) or challenge.attempt(person).over
    shared = knows_row and not caller.on_device
    attempt = await describe(caller, challenge.attempt(person), Attempt.state)
    return {
        **attempt,
        "id": challenge_id,
        "maker": called[challenge.hidden.maker],
        "yours": challenge.is_maker(person),
        "hidden": challenge.hidden.row if knows_row else None,
        "results": await caller.work(partial(challenge.results, person, called))
        if shared
        else None,
    }
