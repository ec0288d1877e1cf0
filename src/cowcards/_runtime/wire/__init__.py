"""All that passes between a client and the runtime.
`scripts/wire.py` generates the page's types from it.

Requests are dataclasses, and answers are typed dicts. The server has pydantic check requests
against these declarations, so the runtime itself does not import it.
"""
