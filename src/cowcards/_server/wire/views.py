"""The view of whichever game a table plays."""

from typing import Any

from typing_extensions import TypeAliasType

from cowcards._server.wire.chickens import ChickensView

View = TypeAliasType("View", ChickensView | dict[str, Any])
