"""Logged calls as text for people, and as JSON Lines for programs."""

import json
from collections.abc import Iterable, Iterator
from typing import Any
from zoneinfo import ZoneInfo

from kikidasu.engines.calls import texts_of
from kikidasu.store.tables import LoggedCall


def readable(request: dict[str, Any]) -> list[tuple[str, str]]:
    """The prompt's texts, and then whatever else was sent."""
    rest = {name: value for name, value in request.items() if name not in ("instructions", "input", "messages")}
    return [*texts_of(request), ("request", json.dumps(rest, ensure_ascii=False))]


def exported(calls: Iterable[LoggedCall], timezone: ZoneInfo, as_json: bool) -> Iterator[str]:
    return ((_as_json if as_json else _as_text)(call, timezone) + "\n" for call in calls)


def _as_json(call: LoggedCall, timezone: ZoneInfo) -> str:
    fields = {column.name: getattr(call, column.name) for column in call.__table__.columns}
    return json.dumps(fields | {"at": call.at.astimezone(timezone).isoformat()}, ensure_ascii=False)


def _as_text(call: LoggedCall, timezone: ZoneInfo) -> str:
    tokens = f", {call.input_tokens} + {call.output_tokens} tokens" if call.input_tokens else ""
    where = f"{call.practice_id} S{call.line}" if call.line else call.practice_id
    heading = f"{call.at.astimezone(timezone):%Y-%m-%d %H:%M:%S} {where} {call.purpose}"
    parts = [*readable(call.request), ("reply", call.reply), ("error", call.error)]
    # Indented, no text can pass for a heading.
    body = (f"--- {name}\n" + "\n".join(f"    {line}" for line in text.splitlines()) for name, text in parts if text)
    return "\n".join([f"=== {heading} ({call.model}, {1000 * call.seconds:.0f} ms{tokens})", *body, ""])
