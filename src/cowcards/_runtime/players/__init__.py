"""A player's journal of facts, and what it adds up to."""
