"""What there is to do away from a table: tutorials, scorepads and the daily row. No I/O here."""
