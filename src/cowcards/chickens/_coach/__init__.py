"""Hints during a round, and the review after it."""
