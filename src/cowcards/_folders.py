"""Where cowcards keeps things on this machine."""

from pathlib import Path

import platformdirs


def data_folder() -> Path:
    return platformdirs.user_data_path("cowcards", appauthor=False)
