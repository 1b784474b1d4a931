"""One role's model: every call goes through here, is streamed, and is logged."""

import time
from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar

import httpx2
from openai import BadRequestError, OpenAI, Stream
from pydantic import ValidationError

from kikidasu.config import Role
from kikidasu.engines.calls import Call, CallLog, Purpose, logged
from kikidasu.engines.openai.answers import Strict, schema_of
from kikidasu.engines.openai.apis import Api, Prompt
from kikidasu.engines.openai.failures import explained
from kikidasu.engines.openai.pacing import in_bursts
from kikidasu.errors import UnusableReply

# Reasoning is paid for out of the same allowance as the reply.
REASONING_TOKENS = 8000
# How long tokens may lie unread: not at all where a rep's first word waits for the last of them.
PAUSE_SECONDS, UNWATCHED_PAUSE_SECONDS = {"gate": 0, "outcome": 0, "action": 0, "speaker": 0.04}, 0.3


Answer = TypeVar("Answer", bound=Strict)


def _parsed(shape: type[Answer], reply: str) -> Answer:
    try:
        return shape.model_validate_json(reply)
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"])) or "the reply"
        raise UnusableReply(f"The model's reply is not in the form asked for: {where}: {fault['msg']}") from None


@dataclass(frozen=True)
class Connection:
    client: OpenAI
    api: Api
    without_temperature: set[str] = field(default_factory=set)  # The models that have rejected one.


@dataclass(frozen=True)
class Model:
    connection: Connection
    role: Role
    temperature: float = 0

    def stream(
        self, purpose: Purpose, prompt: Prompt, log: CallLog, check: Callable[[str], object] = len
    ) -> Generator[str, None, None]:
        """`check` sees the whole reply, so that the log has whatever it raises."""
        request, role = self._request(prompt), self.role
        with (
            logged(log, purpose, role.model, request) as call,
            explained(self.connection.client, role.model, role.timeout),
            self._open(request) as events,
        ):
            for text in self._texts(events, call):
                call.reply += text
                yield text
            check(call.reply)

    def _texts(self, events: Stream[Any], call: Call) -> Iterator[str]:
        chunks = filter(None, self.connection.api.text(self._in_time(events), call))
        is_readable = partial(events.response.extensions["network_stream"].get_extra_info, "is_readable")
        return in_bursts(chunks, PAUSE_SECONDS.get(call.purpose, UNWATCHED_PAUSE_SECONDS), is_readable)

    def _open(self, request: dict[str, Any]) -> Stream[Any]:
        try:
            return self.connection.client.post(
                self.connection.api.path,
                body=request | {"stream": True},
                options={"timeout": self.role.timeout, "security": {"bearer_auth": True}},
                cast_to=object,
                stream=True,
                stream_cls=Stream[object],
            )
        except BadRequestError as error:
            if "temperature" not in request or "temperature" not in f"{error.param} {error}":
                raise
        # A model's name does not say whether it takes one.
        self.connection.without_temperature.add(self.role.model)
        del request["temperature"]
        return self._open(request)

    def ask(self, purpose: Purpose, prompt: Prompt, shape: type[Answer], log: CallLog) -> Answer:
        schema = {"name": purpose, "strict": True, "schema": self.schema_for(shape)}
        parse = partial(_parsed, shape)
        return parse("".join(self.stream(purpose, replace(prompt, schema=schema), log, parse)))

    def schema_for(self, shape: type[Strict]) -> dict[str, Any]:
        return schema_of(shape, self.connection.api.takes_bounds)

    def _request(self, prompt: Prompt) -> dict[str, Any]:
        if self.role.effort != "none":
            prompt = replace(prompt, most_tokens=prompt.most_tokens + REASONING_TOKENS)
        # Models reject a temperature unless reasoning is off.
        takes_one = self.role.effort in (None, "none") and self.role.model not in self.connection.without_temperature
        temperature = {"temperature": self.temperature} if takes_one else {}
        return {
            "model": self.role.model,
            "store": False,
            **temperature,
            **self.connection.api.request(self.role, prompt),
        }

    def _in_time(self, events: Iterable[Any]) -> Iterator[Any]:
        """The SDK's time-out is for each read, so a server that trickles would never trip it."""
        deadline = time.monotonic() + self.role.timeout
        for event in events:
            if time.monotonic() > deadline:
                raise httpx2.ReadTimeout("The reply took too long.")
            yield event
