"""The server's log. It holds no conversation and no key, so an exception is given by its type and place alone."""

import json
import logging
import re
import traceback
from datetime import UTC, datetime


def _fields(record: logging.LogRecord) -> dict[str, object]:
    message = re.sub(r"/join/[\w-]+", "/join/…", record.getMessage())
    fields = {"message": message, **getattr(record, "fields", {})}
    if record.exc_info and (error := record.exc_info[1]):
        frames = [
            f"{frame.filename}:{frame.lineno} {frame.name}" for frame in traceback.extract_tb(error.__traceback__)
        ]
        fields |= {"error": type(error).__name__, "frames": frames}
    return fields


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        at = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        return json.dumps({"at": at, "level": record.levelname.lower(), "logger": record.name, **_fields(record)})


class PlainText(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        message, *more = _fields(record).values()
        details = (line for value in more for line in (value if isinstance(value, list) else [value]))
        return "\n    ".join([f"{self.formatTime(record)} {message}", *map(str, details)])


def set_up_logs(as_json: bool) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines() if as_json else PlainText())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # Under load it would warn at every request.
    logging.getLogger("kikidasu.requests").setLevel(logging.INFO if as_json else logging.WARNING)
