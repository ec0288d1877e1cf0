"""Scorepads, for games played with real cards."""
