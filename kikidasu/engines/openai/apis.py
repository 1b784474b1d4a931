"""The two wire formats. Each turns a prompt into a request, and a stream of events into text."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Protocol

from openai import OpenAI, Stream
from openai.types.chat import ChatCompletionChunk
from openai.types.responses import Response, ResponseStreamEvent

from kikidasu.config import Role
from kikidasu.engines.calls import Call
from kikidasu.errors import Code, ModelFailure, UnusableReply

UNFINISHED = "The model's reply broke off before its end."


@dataclass(frozen=True)
class Prompt:
    instructions: str
    messages: list[dict[str, str]]
    most_tokens: int
    schema: dict[str, Any] | None = None  # Holds name, schema and strict.


class Api(Protocol):
    takes_bounds: bool

    def request(self, role: Role, prompt: Prompt) -> dict[str, Any]: ...

    def open(self, client: OpenAI, request: dict[str, Any]) -> Stream[Any]: ...

    def text(self, events: Iterable[Any], call: Call) -> Iterator[str]:
        """Raises unless the reply ends well; the SDK itself raises nothing for most bad endings."""


class Responses:
    takes_bounds = False

    def request(self, role: Role, prompt: Prompt) -> dict[str, Any]:
        return {
            "instructions": prompt.instructions,
            "input": prompt.messages,
            "max_output_tokens": prompt.most_tokens,
            **({"reasoning": {"effort": role.effort}} if role.effort else {}),
            **({"text": {"format": {"type": "json_schema", **prompt.schema}}} if prompt.schema else {}),
        }

    def open(self, client: OpenAI, request: dict[str, Any]) -> Stream[Any]:
        return client.responses.create(**request, stream=True)  # type: ignore[no-any-return]

    def text(self, events: Iterable[ResponseStreamEvent], call: Call) -> Iterator[str]:
        commentary: set[str | None] = set()
        refusal = ""
        for event in events:
            if event.type == "response.output_item.added" and getattr(event.item, "phase", None) == "commentary":
                commentary.add(event.item.id)
            elif event.type == "response.output_text.delta" and event.item_id not in commentary:
                yield event.delta
            elif event.type == "response.refusal.delta":
                refusal += event.delta
            elif event.type == "error":
                raise ModelFailure(f"The model's server reported: {event.message}")
            elif (
                event.type == "response.completed"
                or event.type == "response.incomplete"
                or event.type == "response.failed"
            ):
                return self._finish(event.response, refusal, call)
        raise ModelFailure(UNFINISHED, Code.CONNECTION)

    def _finish(self, response: Response, refusal: str, call: Call) -> None:
        if response.usage:
            call.input_tokens, call.output_tokens = response.usage.input_tokens, response.usage.output_tokens
        if response.status == "failed":
            raise ModelFailure(f"The model's server reported: {response.error.message if response.error else 'failed'}")
        cut_off = response.incomplete_details.reason if response.incomplete_details else None
        _require_whole(refusal, (cut_off or "incomplete") if response.status == "incomplete" else None)


class ChatCompletions:
    takes_bounds = True

    def request(self, role: Role, prompt: Prompt) -> dict[str, Any]:
        return {
            "messages": [{"role": "system", "content": prompt.instructions}, *prompt.messages],
            "max_completion_tokens": prompt.most_tokens,
            "stream_options": {"include_usage": True},
            **({"reasoning_effort": role.effort} if role.effort else {}),
            **({"response_format": {"type": "json_schema", "json_schema": prompt.schema}} if prompt.schema else {}),
        }

    def open(self, client: OpenAI, request: dict[str, Any]) -> Stream[Any]:
        return client.chat.completions.create(**request, stream=True)  # type: ignore[no-any-return]

    def text(self, events: Iterable[ChatCompletionChunk], call: Call) -> Iterator[str]:
        ending, refusal = None, ""
        for chunk in events:
            if chunk.usage:
                call.input_tokens, call.output_tokens = chunk.usage.prompt_tokens, chunk.usage.completion_tokens
            for choice in chunk.choices or []:
                ending = choice.finish_reason or ending
                refusal += choice.delta.refusal or ""
                yield choice.delta.content or ""
        if ending is None:
            raise ModelFailure(UNFINISHED, Code.CONNECTION)
        _require_whole(refusal, None if ending == "stop" else ending)


def _require_whole(refusal: str, cut_off_by: str | None) -> None:
    if refusal:
        raise UnusableReply(f"The model refused: {refusal}")
    if cut_off_by:
        raise UnusableReply(f"The model's reply was cut off ({cut_off_by}).")


APIS: dict[str, Api] = {"responses": Responses(), "chat": ChatCompletions()}
