"""Branch and bound on the guesses needed, summed over the rows left.

A pass tries the `width` most promising guesses for each set of rows. With `EVERY` as its width it
tries all that could be better, and so proves its total. Passes share what they learn, and stop when
the work allowed is spent.
"""

from array import array
from collections.abc import MutableSequence

import cython

if not cython.compiled:
    from cowcards.chickens._core.rows import Rows, absent_from
    from cowcards.chickens._core.scoring import marked, score, weigh
    from cowcards.chickens._core.symmetries import Symmetries

EVERY = 1 << 20
UNKNOWN = 1 << 24
DEPTHS = 22
ANSWERS = 28

# Work is counted in guesses scored against a row by `weigh`. These are the costs of the rest.
WORK_TO_WEIGH_GUESS = 5
WORK_TO_SCORE = 40
WORK_TO_QUEUE = 60
WORK_TO_TRY = 1000


class Search:
    """The search of one position, whose `rows` are at most 32,768.

    `curves` is as for `weigh`: an estimate of a guess's total, and a lower bound on it, both less
    two guesses a row. In strict play `guesses` is scratch space, with room for the rows.
    """

    def __init__(
        self,
        rows: "Rows",
        guesses: "Rows",
        strict: bool,
        symmetries: "Symmetries",
        curves: MutableSequence[int],
        slots: int,
    ) -> None:
        self.position = rows
        self.size, self.places, self.strict = len(rows), rows.places, strict
        self.guesses, self.symmetries, self.curves = guesses, symmetries, curves
        self.branches = (rows.places + 1) * (rows.places + 2) // 2 - 2
        self.width = self.queued = self.filled = self.work = self.allowed = 0
        choices = len(rows if strict else guesses)
        self.weights = array("i", [0]) * (2 + 2 * choices)
        self.queue_room = 4 * choices + 4096
        self.queue = array("Q", [0]) * self.queue_room
        # Each depth has the rows of its parts, and these for each answer.
        self.rows = array("Q", [0]) * (self.size * (DEPTHS + 1))
        self.part_keys = array("Q", [0]) * (DEPTHS * ANSWERS)
        self.part_sizes = array("i", [0]) * (DEPTHS * ANSWERS)
        self.part_starts = array("i", [0]) * (DEPTHS * ANSWERS)
        self.part_bounds = array("i", [0]) * (DEPTHS * ANSWERS)
        self.part_order = array("i", [0]) * (DEPTHS * ANSWERS)
        # A hash table, whose size is a power of two, of the sets met so far. Each has the best
        # guess and total found, a total that nothing can beat, and one that a pass could not beat.
        self.slots = slots
        self.keys = array("Q", [0]) * slots
        self.chosen = array("Q", [0]) * slots
        self.totals = array("i", [0]) * slots
        self.floors = array("i", [0]) * slots
        self.pass_floors = array("i", [0]) * slots
        self.pass_widths = array("i", [0]) * slots
        self.key = 0
        for index in range(self.size):
            self.rows[index] = self.position.words[index]
            self.key = marked(self.key, self.rows[index])

    def allow(self, work: int) -> None:
        self.allowed = self.work + work

    def improve(self, width: int) -> bool:
        """Make one pass, and say whether it was finished."""
        self.width, self.queued = width, 0
        with cython.nogil:
            slot = self._examine(0, self.size, self.key)
            self._total(0, self.size, slot, 0, UNKNOWN)
        return not self._spent()

    def total_after(self, guess: int, width: int) -> int | None:
        """The total that a pass reaches with this guess first, or None if it runs out of work."""
        self.width, self.queued = width, 0
        with cython.nogil:
            total = self._after(0, self.size, guess, 0, UNKNOWN)
        return None if self._spent() or total >= UNKNOWN else total

    def proved(self) -> bool:
        slot = self._slot(self.key)
        return 0 < self.totals[slot] <= self.floors[slot]

    def best(self) -> tuple[int, int, int] | None:
        """The best strategy found: its first guess, its total, and the most that a row takes."""
        slot = self._slot(self.key)
        if not 0 < self.totals[slot] < UNKNOWN:
            return None
        self.deepest = 0
        total = self._follow(0, self.size, self.key, 0)
        return self.chosen[slot], total, self.deepest

    def _spent(self) -> bool:
        return self.work > self.allowed

    def _give_up(self) -> int:
        """A pass stops when it runs out of either memory or work."""
        self.allowed = -1
        return UNKNOWN

    def _slot(self, key: int) -> int:
        slot = key & self.slots - 1
        while self.floors[slot] and self.keys[slot] != key:
            slot = slot + 1 & self.slots - 1
        return slot

    def _known(self, slot: int) -> int:
        """A total that this pass can't beat."""
        if self.pass_widths[slot] == self.width:
            return min(self.totals[slot], max(self.floors[slot], self.pass_floors[slot]))
        return self.floors[slot]

    def _least(self, size: int) -> int:
        """At best one row takes one guess, a row for each other answer takes two, and so on."""
        total, reach = 0, 1
        while size > 0:
            total += size
            size -= reach
            reach *= self.branches
        return total

    def _weigh(self, start: int, size: int) -> int:
        if self.strict:
            self.guesses.size = 0
            for index in range(start, start + size):
                self.guesses.add(self.rows[index])
            self.work += size * WORK_TO_SCORE * 4
        choices = self.guesses.size
        self.work += WORK_TO_TRY + (size + WORK_TO_WEIGH_GUESS) * ((choices | 63) + 1)
        return weigh(
            self.guesses.planes,
            choices,
            self.places,
            self.rows,
            start,
            size,
            self.curves,
            self.weights,
        )

    def _examine(self, start: int, size: int, key: int) -> int:
        """Finds or fills a set's slot, which has a lower bound and a promising guess."""
        slot = self._slot(key)
        if self.floors[slot]:
            return slot
        self.filled += 1
        if 4 * self.filled > 3 * self.slots:
            self._give_up()
        self.keys[slot] = key
        if size > self.branches + 2 or not self._settle(start, size, slot):
            lightest = self._weigh(start, size)
            self.chosen[slot] = self.guesses.words[lightest]
            self.totals[slot], self.floors[slot] = UNKNOWN, 2 * size + self.weights[1]
        return slot

    def _settle(self, start: int, size: int, slot: int) -> bool:
        """A possible row that tells the rest apart, or all but one pair, can't be bettered."""
        fewest = 2
        for index in range(start, start + size):
            guess, seen, clashes = self.rows[index], 0, 0
            for other in range(start, start + size):
                answer = score(self.rows[other], guess)
                clashes += seen >> answer & 1
                seen |= 1 << answer
                self.work += WORK_TO_SCORE
                if clashes >= fewest:
                    break
            if clashes < fewest:
                fewest, self.chosen[slot] = clashes, guess
                if not clashes:
                    break
        self.totals[slot] = self.floors[slot] = 2 * size - 1 + fewest
        return fewest < 2

    def _total(self, start: int, size: int, slot: int, depth: int, limit: int) -> int:
        """The pass's total for a set if that is under `limit`, or else a bound >= `limit`."""
        known = self._known(slot)
        if known >= min(limit, self.totals[slot]):
            return known
        limit, first = min(limit, self.totals[slot]), self.chosen[slot]
        least = self._after(start, size, first, depth, limit)
        if least < limit:
            limit = self.totals[slot] = least
        if limit > known and self.width > 1 and not self._spent():
            least = min(least, self._try_others(start, size, slot, depth, limit))
        if self._spent():
            return UNKNOWN
        least = max(known, min(least, self.totals[slot]))
        self.pass_floors[slot], self.pass_widths[slot] = least, self.width
        if self.width == EVERY:
            self.floors[slot] = least
        return least

    def _try_others(self, start: int, size: int, slot: int, depth: int, limit: int) -> int:
        """As `_total`, trying every guess except the one chosen so far."""
        self._weigh(start, size)
        choices, base, least, counts = self.guesses.size, self.queued, UNKNOWN, 0
        if base + choices > self.queue_room:
            return self._give_up()
        for index in range(start, start + size):
            counts |= self.rows[index]
        absent, count = absent_from(counts), 0
        for index in range(choices):
            bound = 2 * size + self.weights[2 + choices + index]
            if bound >= limit:
                least = min(least, bound)
            else:
                entry = self.weights[2 + index] - self.weights[0]
                self.queue[base + count] = (entry << 20 | bound) << 18 | index
                count += 1
        self.work += 8 * choices + WORK_TO_QUEUE * count
        self.queued += count
        for index in range(count // 2 - 1, -1, -1):
            self._sink(base, count, index)

        first, known, tried = self.chosen[slot], self._known(slot), 1
        while count and tried < self.width and limit > known and not self._spent():
            entry = self.queue[base]
            count -= 1
            self.queue[base] = self.queue[base + count]
            self._sink(base, count, 0)
            self.work += 8 * WORK_TO_QUEUE
            bound, index = entry >> 18 & 0xFFFFF, entry & 0x3FFFF
            guess = self.rows[start + index] if self.strict else self.guesses.words[index]
            if bound >= limit:
                least = min(least, bound)
            elif guess != first and self.symmetries.is_first(depth, guess, absent):
                tried += 1
                total = self._after(start, size, guess, depth, limit)
                least = min(least, total)
                if total < limit:
                    limit = self.totals[slot] = total
                    self.chosen[slot] = guess
        self.queued = base
        return least

    def _sink(self, base: int, count: int, index: int) -> None:
        """Restore the heap that begins at `base`."""
        entry = self.queue[base + index]
        while 2 * index + 1 < count:
            child = 2 * index + 1
            child += child + 1 < count and self.queue[base + child + 1] < self.queue[base + child]
            if entry < self.queue[base + child]:
                break
            self.queue[base + index] = self.queue[base + child]
            index = child
        self.queue[base + index] = entry

    def _after(self, start: int, size: int, guess: int, depth: int, limit: int) -> int:
        """As `_total`, with the first guess given. Later bounds are slower and tighter."""
        if depth == DEPTHS:
            return self._give_up()
        self.work += WORK_TO_TRY + WORK_TO_SCORE * size
        self._tally(start, size, guess, depth)
        total, base, parts = size, depth * ANSWERS, 0
        for part in range(base + 1, base + ANSWERS):
            count = self.part_sizes[part]
            if count == size:
                return UNKNOWN
            if count <= 2:
                total += count + (count >> 1)
                continue
            slot = self._slot(self.part_keys[part])
            self.part_bounds[part] = self._known(slot) if self.floors[slot] else self._least(count)
            total += self.part_bounds[part]
            index = base + parts
            while index > base and self.part_sizes[self.part_order[index - 1]] < count:
                self.part_order[index] = self.part_order[index - 1]
                index -= 1
            self.part_order[index] = part
            parts += 1
        if total >= limit or not parts:
            return total

        self.work += WORK_TO_SCORE * size
        self._deal(start, size, guess, depth)
        for index in range(base, base + parts):
            if self._spent():
                return UNKNOWN
            part = self.part_order[index]
            count = self.part_sizes[part]
            bound = self._known(self._examine(self.part_starts[part], count, self.part_keys[part]))
            total += bound - self.part_bounds[part]
            self.part_bounds[part] = bound
            if total >= limit:
                return total

        self.symmetries.narrow(depth, depth + 1, guess)
        for index in range(base, base + parts):
            part = self.part_order[index]
            total -= self.part_bounds[part]
            slot, count = self._slot(self.part_keys[part]), self.part_sizes[part]
            total += self._total(self.part_starts[part], count, slot, depth + 1, limit - total)
            if total >= limit:
                break
        return total

    def _tally(self, start: int, size: int, guess: int, depth: int) -> None:
        base = depth * ANSWERS
        for part in range(base, base + ANSWERS):
            self.part_sizes[part] = self.part_keys[part] = 0
        for index in range(start, start + size):
            part = base + score(self.rows[index], guess)
            self.part_sizes[part] += 1
            self.part_keys[part] = marked(self.part_keys[part], self.rows[index])

    def _deal(self, start: int, size: int, guess: int, depth: int) -> None:
        """Lay out the parts that `_tally` counted, each in its rows' order."""
        base, end = depth * ANSWERS, (depth + 1) * self.size
        for part in range(base, base + ANSWERS):
            end += self.part_sizes[part]
            self.part_starts[part] = end
        for index in range(start + size - 1, start - 1, -1):
            part = base + score(self.rows[index], guess)
            self.part_starts[part] -= 1
            self.rows[self.part_starts[part]] = self.rows[index]

    def _follow(self, start: int, size: int, key: int, depth: int) -> int:
        """Recounts the chosen guesses' total, as a part may have improved since it was added."""
        if size <= 2 or depth == DEPTHS:
            self.deepest = max(self.deepest, depth + size)
            return size * (size + 1) // 2
        guess, total = self.chosen[self._slot(key)], size
        self._tally(start, size, guess, depth)
        self._deal(start, size, guess, depth)
        for part in range(depth * ANSWERS + 1, (depth + 1) * ANSWERS):
            if count := self.part_sizes[part]:
                total += self._follow(
                    self.part_starts[part], count, self.part_keys[part], depth + 1
                )
        return total
