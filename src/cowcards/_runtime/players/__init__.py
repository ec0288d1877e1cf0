"""A player's journal of facts, and the state that is computed from it."""
