"""Tables as append-only logs, in SQLite or PostgreSQL."""
