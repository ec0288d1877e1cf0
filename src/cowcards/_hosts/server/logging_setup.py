"""The server's log: a JSON object on each line of standard error, with no secrets."""

import json
import logging
import re
import traceback
from datetime import UTC, datetime

# Tokens, and the ids that let anyone into a table.
_SECRET = re.compile(r"\b(?:[0-9a-f]{32,}|[a-z2-7]{20})\b")


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": _SECRET.sub("…", record.getMessage().strip()),
            **getattr(record, "facts", {}),
        }
        if record.exc_info and (error := record.exc_info[1]):
            # Log the error's type and trace, but not its message, which might quote a hidden card.
            line["error"] = type(error).__name__
            frames = traceback.extract_tb(error.__traceback__)
            line["trace"] = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames]
        return json.dumps(line)


def start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("cowcards").setLevel(level.upper())
