"""Everything that crosses the wire. `scripts/wire.py` turns these modules into TypeScript.

Requests are pydantic models, which check their input. Answers are typed dicts, which cost nothing
to build and are checked by mypy and the tests.
"""
