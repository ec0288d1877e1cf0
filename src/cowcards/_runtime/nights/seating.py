"""Who sits with whom in a round."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from random import Random
from typing import NamedTuple

from cowcards._runtime.nights.formats import FORMATS
from cowcards._runtime.nights.night import Entrant, Night
from cowcards._runtime.nights.standings import Standing, standings

# The penalties of a seating. Each outweighs those below it, and Swiss score gaps weigh least.
_NO_PHONE_AT_A_PHONE_TABLE = 10**9
_PHONE_SPLIT = 10**7
_MEETING_AGAIN = 10**4

_STEPS = 400
_RANDOM_SWAPS = 10
"""Random swaps escape local minima, which small rooms hit most. The share of steps that are random
is this number divided by the square of the number of people."""


class Place(NamedTuple):
    entrants: list[str]
    deck: bool


class Seating(NamedTuple):
    tables: list[Place]
    bye: str | None = None


def seat_final(night: Night) -> Seating:
    here = [row.entrant for row in standings(night) if not row.entrant.away]
    leaders = here[: FORMATS[night.game].finalists(len(here))]
    only_decks = all(sitting.deck for sitting in night.rounds[-1].sittings)
    return Seating([_place(leaders, deck=only_decks)])


def seat_round(night: Night, chance: Random) -> Seating:
    night_format = FORMATS[night.game]
    here = [row for row in standings(night) if not row.entrant.away]
    if not (night_format.swiss and night.rounds):
        chance.shuffle(here)
    sizes, bye = night_format.table_sizes(len(here)), None
    if sum(sizes) < len(here):
        # A bye is a free win, so a latecomer does not get it for being last.
        bye = min(reversed(here), key=lambda row: (row.byes, len(row.missed)))
        here.remove(bye)
    phoneless = sum(not row.entrant.phone for row in here)
    decks = max(night.decks, sum(seated < phoneless for seated in accumulate(sizes, initial=0)))
    pair_costs = [[_pair_cost(a, b, swiss=night_format.swiss) for b in here] for a in here]
    table_costs = [
        [0 if row.entrant.phone or n < decks else _NO_PHONE_AT_A_PHONE_TABLE for row in here]
        for n in range(len(sizes))
    ]
    places = []
    for number, table in enumerate(_search(sizes, pair_costs, table_costs, chance)):
        chance.shuffle(table)
        places.append(_place([here[person].entrant for person in table], deck=number < decks))
    return Seating(places, bye.entrant.id if bye else None)


def _place(entrants: Sequence[Entrant], *, deck: bool) -> Place:
    return Place([each.id for each in entrants], deck or not all(each.phone for each in entrants))


def _pair_cost(one: Standing, other: Standing, *, swiss: bool) -> float:
    if one is other:
        return 0
    met = one.rivals.count(other.entrant.id)
    a, b = one.entrant, other.entrant
    # At tables of two, those who share a phone would otherwise never meet anyone else.
    if a.household == b.household and a.phone and b.phone and not (swiss and met):
        return -_PHONE_SPLIT
    return _MEETING_AGAIN * met**2 + ((one.score - other.score) ** 2 if swiss else 0)


def _search(
    sizes: list[int], pair_costs: list[list[float]], table_costs: list[list[int]], chance: Random
) -> list[list[int]]:
    """Min-conflicts search: a badly seated person makes their best swap.
    Returns the best seating."""
    tables = [list(range(*span)) for span in pairwise(accumulate(sizes, initial=0))]
    table_of = {person: number for number, table in enumerate(tables) for person in table}
    ideal = [sum(cost for cost in costs if cost < 0) for costs in pair_costs]

    def cost(person: int, number: int) -> float:
        beside = pair_costs[person]
        return table_costs[number][person] + sum([beside[other] for other in tables[number]])

    def change_by_swap(a: int, b: int) -> float:
        after = cost(a, table_of[b]) + cost(b, table_of[a]) - 2 * pair_costs[a][b]
        return after - costs[a] - costs[b]

    best, least, total = [table[:] for table in tables], 0.0, 0.0
    for _ in range(_STEPS if len(tables) > 1 else 0):
        costs = {person: cost(person, number) for person, number in table_of.items()}
        if not (unhappy := [person for person in costs if costs[person] > ideal[person]]):
            return tables
        a = chance.choice(unhappy)
        others = [person for person in table_of if table_of[person] != table_of[a]]
        chance.shuffle(others)
        changes = {b: change_by_swap(a, b) for b in others}
        is_random = chance.random() < _RANDOM_SWAPS / len(costs) ** 2
        b = others[0] if is_random else min(changes, key=changes.__getitem__)
        total += changes[b]
        for leaving, coming in ((a, b), (b, a)):
            table = tables[table_of[leaving]]
            table[table.index(leaving)] = coming
        table_of[a], table_of[b] = table_of[b], table_of[a]
        if total < least:
            best, least = [table[:] for table in tables], total
    return best


def split_phones(night: Night) -> list[list[Entrant]]:
    """Returns each group of people who share a phone but are at different tables this round."""
    households: dict[str, list[Entrant]] = {}
    tables: dict[str, set[str]] = {}
    for sitting in night.current.sittings if night.current else ():
        for entrant in (night.entrants[each] for each in sitting.entrants if not sitting.deck):
            households.setdefault(entrant.household, []).append(entrant)
            tables.setdefault(entrant.household, set()).add(sitting.key)
    return [people for household, people in households.items() if len(tables[household]) > 1]
