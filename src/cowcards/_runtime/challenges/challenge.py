"""A challenge and everyone's guesses at it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, Self

from cowcards import chickens
from cowcards._errors import DataError
from cowcards._runtime import tokens
from cowcards._runtime.attempts import Attempt, read_row
from cowcards._runtime.challenges.hidden_row import IN_LINK, MAKER_BYTES, HiddenRow
from cowcards._runtime.documents import Document
from cowcards._runtime.refusals import (
    InvalidError,
    NotAllowedError,
    NotFoundError,
    NotNowError,
    RefusalError,
)
from cowcards._runtime.wire import challenges as wire
from cowcards._runtime.wire.facts import AnyFact, ChallengeFact, SignatureFact
from cowcards._text import message

MOST_FRIENDS = 200


def hide(new: wire.NewChallenge, person: str) -> HiddenRow:
    try:
        board = chickens.Board(new.places, new.suits, new.guesses, new.repeats)
    except DataError as error:
        raise InvalidError(str(error)) from None
    return HiddenRow(board, read_row(new.row, board), mark_of(person), new.name)


def document_name(challenge_id: str) -> str:
    carried = challenge_id.startswith(IN_LINK)
    return tokens.public_id("challenge", challenge_id.lower()) if carried else challenge_id


def mark_of(person: str) -> str:
    """Returns a person's mark: the digest that a challenge stores in place of their secret id."""
    return tokens.digest("challenge", person)[: 2 * MAKER_BYTES]


class Challenge:
    """`body` is a stored format: the hidden row, and each friend's name and guesses.

    `players` has each person's player id, by the person's mark. Guests are left out.
    """

    def __init__(
        self,
        hidden: HiddenRow,
        plays: Mapping[str, dict[str, Any]] = {},
        players: Mapping[str, str] = {},
    ) -> None:
        self.hidden, self._plays, self.players = hidden, dict(plays), dict(players)

    @classmethod
    def read(cls, challenge_id: str, document: Document) -> Self:
        if body := document.body:
            return cls(HiddenRow.read(body["hidden"]), body["plays"], body.get("players", {}))
        if challenge_id.startswith(IN_LINK):
            return cls(HiddenRow.from_link(challenge_id))
        raise NotFoundError(message("challenge-not-found"))

    def body(self) -> dict[str, Any]:
        players = {"players": self.players} if self.players else {}
        return {"format": 1, "hidden": self.hidden.body(), "plays": self._plays, **players}

    def knows(self, person: str) -> bool:
        return self.is_maker(person) or mark_of(person) in self._plays

    def is_maker(self, person: str) -> bool:
        return mark_of(person) == self.hidden.maker

    def attempt(self, person: str) -> Attempt:
        return self._attempt(mark_of(person))

    def guess(self, person: str, guesses: Sequence[str], name: str | None = None) -> None:
        """`guesses` is the person's whole list so far, so resending a guess changes nothing."""
        mark = mark_of(person)
        if self.is_maker(person):
            raise NotAllowedError(message("challenge-own"))
        if mark not in self._plays and len(self._plays) >= MOST_FRIENDS:
            raise NotNowError(message("challenge-full", most=MOST_FRIENDS))
        attempt = self._attempt(mark)
        for number, row in enumerate(guesses, 1):
            attempt = attempt.after(number, row)
        if attempt.guesses:
            name = name or self._plays.get(mark, {}).get("name")
            self._plays[mark] = {"name": name, "guesses": list(attempt.guesses)}

    def catch_up(self, player: str, facts: Sequence[AnyFact], unused: str) -> str:
        """Applies a player's facts about this challenge, and returns the player's person id in it.

        `unused` is the person id for a player who is new to the challenge.
        If `unused` is empty, a new player is not added.
        """
        own = [fact for fact in facts if isinstance(fact, ChallengeFact)]
        own.sort(key=lambda fact: (fact.at or 0, fact.id))
        people = [fact.person for fact in own if fact.person]
        signatures = [fact.person for fact in facts if isinstance(fact, SignatureFact)]
        known = [person for person in (*people, *signatures) if self.knows(person)]
        known.sort(key=self.is_maker, reverse=True)
        person = [*known, *people, *(signatures if own else ()), unused][0]
        for fact in own if person else ():
            with suppress(RefusalError):  # guesses made on two devices at once may conflict
                self.guess(person, fact.guesses)
        if self.knows(person):
            self.players[mark_of(person)] = player
        return person

    def erase(self, mark: str) -> None:
        """Erases the person's name, and keeps their row or guesses."""
        self.players.pop(mark, None)
        if mark == self.hidden.maker:
            self.hidden = replace(self.hidden, name=None)
        if mark in self._plays:
            self._plays[mark] = self._plays[mark] | {"name": None}

    def names(self) -> dict[str, str | None]:
        """Returns the names of the maker and the guessers, keyed by mark."""
        given = {mark: play["name"] for mark, play in self._plays.items()}
        return given | {self.hidden.maker: self.hidden.name}

    def results(self, person: str, called: Mapping[str, str | None]) -> list[wire.ChallengeResult]:
        results: list[wire.ChallengeResult] = []
        for mark in self._plays:
            attempt = self._attempt(mark)
            results.append(
                {
                    "name": called[mark],
                    "yours": mark == mark_of(person),
                    "rows": attempt.rows(),
                    "over": attempt.over,
                    "found": attempt.found,
                }
            )
        return sorted(results, key=lambda r: (not r["found"], not r["over"], len(r["rows"])))

    def _attempt(self, mark: str) -> Attempt:
        guesses = self._plays.get(mark, {}).get("guesses", ())
        return Attempt(self.hidden.board, self.hidden.row, tuple(guesses))


def fact_prefixes(challenge_id: str) -> tuple[str, ...]:
    """Returns the id prefixes of the facts that `catch_up` needs."""
    return f"challenge/{tokens.digest(challenge_id.lower())}/", "signature/"
