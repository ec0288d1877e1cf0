"""The built-in bots. Each is given a view, and never the game."""
