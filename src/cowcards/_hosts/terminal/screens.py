"""The games that the terminal can draw. A new one needs a `Screen`, and its place in `SCREENS`."""

from typing import Any

from cowcards._hosts.terminal.chickens_screen import ChickensScreen
from cowcards._hosts.terminal.cowbell_screen import CowbellScreen
from cowcards._hosts.terminal.screen import Screen

SCREENS: dict[str, type[Screen[Any]]] = {"cowbell": CowbellScreen, "chickens": ChickensScreen}
