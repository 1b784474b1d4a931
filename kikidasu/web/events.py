"""Replies that arrive piece by piece, as one JSON object to a line."""

import json
from collections.abc import Iterable

from flask import Response


def event(**fields: object) -> str:
    return json.dumps(fields, ensure_ascii=False) + "\n"


def streamed(events: Iterable[str]) -> Response:
    return Response(events, mimetype="application/x-ndjson", headers={"X-Accel-Buffering": "no"})
