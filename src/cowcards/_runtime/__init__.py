"""Everything that a client can ask for, with no I/O: hosts store, send, time and think for it."""
