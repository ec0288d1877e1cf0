"""Shorthand for staging matches."""

from cowcards import chickens


def staged(hidden, *guesses, **rules):
    match = chickens.Match(**rules)
    play_round(match, hidden, *guesses)
    return match


def play_round(match, hidden, *guesses):
    match.play(f"set {hidden}")
    for guess in guesses:
        match.play(f"guess {guess}")


def rounds_taking(match, *counts):
    """Play a round for each count of guesses; None is a round in which the row isn't found."""
    for count in counts:
        guesses = ["CCCC"] * 7 if count is None else ["CCCC"] * (count - 1) + ["SHDH"]
        play_round(match, "SHDH", *guesses)
    return match
