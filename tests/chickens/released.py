"""Prints a digest of the published board's seeded moves, hints, solutions and reviews."""

import hashlib
import random

from cowcards import chickens

OF_GUESS = "guess red blue before after best lost luck ignored grade"


def digest():
    seen = []
    for seed in range(40):
        chance, bot = random.Random(seed), chickens.bot(chickens.LEVELS[seed % 4], seed)
        match = chickens.Match()
        match.play(bot.choose(match.view(0)))
        seen.append(chickens.hint(chickens.Match().view(0), seed))
        while not match.rounds:
            view = match.view(1)
            solution, move = chickens.solve(view.rows), bot.choose(view)
            seen += [move, chickens.hint(view), solution.possible, solution.best, solution.worst]
            # Wasted guesses reach the positions in which too few are left.
            wasting = view.rows and len(view.rows) < seed % 7
            match.play(f"guess {chance.choice(view.rows).guess}" if wasting else move)
        (review,) = chickens.review(match)
        seen += [review.par, review.text]
        seen += [getattr(guess, name) for guess in review.guesses for name in OF_GUESS.split()]
    return hashlib.sha256(repr(seen).encode()).hexdigest()[:16]


if __name__ == "__main__":
    print(digest())
