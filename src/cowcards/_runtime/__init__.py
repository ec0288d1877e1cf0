"""Everything that a client can ask for. It does no I/O: that is left to `_hosts`."""
