"""The two wire formats. Each turns a prompt into a request, and a stream of events into text.

Events stay plain JSON: building the SDK's typed object for each token took most of a core for a class's replies.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Protocol

from kikidasu.config import Role
from kikidasu.engines.calls import Call
from kikidasu.errors import Code, ModelFailure, UnusableReply

Json = dict[str, Any]

UNFINISHED = "The model's reply broke off before its end."


@dataclass(frozen=True)
class Prompt:
    instructions: str
    messages: list[dict[str, str]]
    most_tokens: int
    schema: Json | None = None  # Holds name, schema and strict.


class Api(Protocol):
    path: str
    takes_bounds: bool

    def request(self, role: Role, prompt: Prompt) -> Json: ...

    def text(self, events: Iterable[Json], call: Call) -> Iterator[str]:
        """Raises unless the reply ends well; the SDK itself raises nothing for most bad endings."""


class Responses:
    path, takes_bounds = "/responses", False

    def request(self, role: Role, prompt: Prompt) -> Json:
        return {
            "instructions": prompt.instructions,
            "input": prompt.messages,
            "max_output_tokens": prompt.most_tokens,
            **({"reasoning": {"effort": role.effort}} if role.effort else {}),
            **({"text": {"format": {"type": "json_schema", **prompt.schema}}} if prompt.schema else {}),
        }

    def text(self, events: Iterable[Json], call: Call) -> Iterator[str]:
        commentary, refusal = set[str](), ""
        for event in events:
            match event:
                case {"type": "response.output_text.delta", "delta": str(delta)} if (
                    event.get("item_id") not in commentary
                ):
                    yield delta
                case {"type": "response.output_item.added", "item": {"phase": "commentary", "id": item_id}}:
                    commentary.add(item_id)
                case {"type": "response.refusal.delta", "delta": str(delta)}:
                    refusal += delta
                case {"type": "error"}:
                    raise ModelFailure(f"The model's server reported: {event.get('message')}")
                case {"type": "response.completed" | "response.incomplete" | "response.failed", "response": response}:
                    return self._finish(response, refusal, call)
        raise ModelFailure(UNFINISHED, Code.CONNECTION)

    def _finish(self, response: Json, refusal: str, call: Call) -> None:
        usage, error, details = (response.get(part) or {} for part in ("usage", "error", "incomplete_details"))
        call.input_tokens, call.output_tokens = usage.get("input_tokens"), usage.get("output_tokens")
        if response.get("status") == "failed":
            raise ModelFailure(f"The model's server reported: {error.get('message', 'failed')}")
        _require_whole(
            refusal, details.get("reason") or "incomplete" if response.get("status") == "incomplete" else None
        )


class ChatCompletions:
    path, takes_bounds = "/chat/completions", True

    def request(self, role: Role, prompt: Prompt) -> Json:
        return {
            "messages": [{"role": "system", "content": prompt.instructions}, *prompt.messages],
            "max_completion_tokens": prompt.most_tokens,
            "stream_options": {"include_usage": True},
            **({"reasoning_effort": role.effort} if role.effort else {}),
            **({"response_format": {"type": "json_schema", "json_schema": prompt.schema}} if prompt.schema else {}),
        }

    def text(self, events: Iterable[Json], call: Call) -> Iterator[str]:
        ending, refusal = None, ""
        for chunk in events:
            if usage := chunk.get("usage"):
                call.input_tokens, call.output_tokens = usage.get("prompt_tokens"), usage.get("completion_tokens")
            for choice in chunk.get("choices") or []:
                ending, delta = choice.get("finish_reason") or ending, choice.get("delta") or {}
                refusal += delta.get("refusal") or ""
                yield delta.get("content") or ""
        if ending is None:
            raise ModelFailure(UNFINISHED, Code.CONNECTION)
        _require_whole(refusal, None if ending == "stop" else ending)


def _require_whole(refusal: str, cut_off_by: str | None) -> None:
    if refusal:
        raise UnusableReply(f"The model refused: {refusal}")
    if cut_off_by:
        raise UnusableReply(f"The model's reply was cut off ({cut_off_by}).")


APIS: dict[str, Api] = {"responses": Responses(), "chat": ChatCompletions()}
