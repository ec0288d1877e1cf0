"""Sets up the lessons of Cows & Chickens."""

from cowcards import chickens
from cowcards._runtime.games.interface import Json


def prepare(lesson: Json) -> chickens.Match:
    opening = lesson.get("opening", ())
    match = chickens.Match(first_setter=1 if opening else 0)
    for row in chickens.ROWS[: lesson.get("rounds", 0)]:
        match.play(chickens.Set(row))
        match.play(chickens.Guess(row))
    for move in opening:
        match.play(move)
    return match


def respond(match: chickens.Match) -> str | None:
    """Lets the solver guess the learner's hidden row. The lesson ends when the round ends."""
    while match.phase == "guess" and match.turn == 1:
        match.play(chickens.Guess(chickens.best_guess(match.view(1).rows)))
    if match.phase == "guess":
        return None
    return "end" if match.rounds[-1].found else "missed"
