"""Tables for any game. `live.LiveTable` is what a host drives; the log is in `entries`."""
