"""The view of whichever game a table plays."""

from typing_extensions import TypeAliasType

from cowcards._server.wire.chickens import ChickensEvent, ChickensView
from cowcards._server.wire.cowbell import CowbellEvent, CowbellView

View = TypeAliasType("View", CowbellView | ChickensView)
GameEvent = TypeAliasType("GameEvent", CowbellEvent | ChickensEvent)
