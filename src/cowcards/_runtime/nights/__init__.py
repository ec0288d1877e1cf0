"""Game nights: rounds of ordinary tables and scorepads, which end with one champion."""
