"""All that passes between a client and the runtime. `scripts/wire.py` makes the page's types of it.

Requests are dataclasses, and answers are typed dicts. The server has pydantic check requests
against these declarations, so the runtime itself does not import it.
"""
