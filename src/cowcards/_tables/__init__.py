"""Seats, series and clocks for any game. Knows no HTTP and no SQL."""
