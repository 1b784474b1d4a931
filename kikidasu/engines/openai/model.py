"""One role's model: every call goes through here, is streamed, and is logged."""

import os
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

import httpx2
from openai import APIStatusError, APITimeoutError, OpenAI, OpenAIError
from pydantic import ValidationError

from kikidasu.config import Account, Role
from kikidasu.engines.calls import CallLog, Purpose, logged
from kikidasu.engines.openai.answers import Strict, schema_of
from kikidasu.engines.openai.apis import Api, Prompt
from kikidasu.errors import KikidasuError, ModelFailure, UnusableReply

NO_KEY = "no-key"  # The SDK insists on one; local servers ignore it.
# Reasoning is paid for out of the same allowance as the reply.
REASONING_TOKENS = 8000


Answer = TypeVar("Answer", bound=Strict)


def _parsed(shape: type[Answer], reply: str) -> Answer:
    try:
        return shape.model_validate_json(reply)
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"])) or "the reply"
        raise UnusableReply(f"The model's reply is not in the form asked for: {where}: {fault['msg']}") from None


def client_for(name: str, account: Account) -> OpenAI:
    # Only the default account reads the variable, so that OpenAI's key never goes to another account's server.
    inherited = os.environ.get("OPENAI_API_KEY") if name == "default" else None
    key = account.api_key.get_secret_value() if account.api_key else inherited
    base_url = account.base_url or os.environ.get("OPENAI_BASE_URL") or None
    if not key and not base_url:
        variable = ", or set OPENAI_API_KEY" if name == "default" else ""
        raise KikidasuError(f"The OpenAI engine has no key. Put it in openai.accounts.{name}.api_key{variable}.")
    key = (key or NO_KEY).strip()
    if not (key.isascii() and key.isprintable()):
        raise KikidasuError(f"The key of openai.accounts.{name} holds characters that no key has. Paste it again.")
    return OpenAI(api_key=key, base_url=base_url, max_retries=1)


@dataclass(frozen=True)
class Model:
    client: OpenAI
    api: Api
    role: Role

    def stream(
        self, purpose: Purpose, prompt: Prompt, log: CallLog, check: Callable[[str], object] = len
    ) -> Generator[str, None, None]:
        """`check` sees the whole reply, so that the log has whatever it raises."""
        request = self._request(prompt)
        with logged(log, purpose, self.role.model, request) as call:
            try:
                with self.api.open(self.client, {**request, "timeout": self.role.timeout}) as events:
                    for text in filter(None, self.api.text(self._in_time(events), call)):
                        call.reply += text
                        yield text
                check(call.reply)
            except UnusableReply:
                raise
            except (OpenAIError, httpx2.HTTPError, ModelFailure, ValueError) as error:
                # A server may quote the key in its error.
                raise ModelFailure(self._explain(error).replace(self.client.api_key, "[key]")) from None

    def ask(self, purpose: Purpose, prompt: Prompt, shape: type[Answer], log: CallLog) -> Answer:
        schema = {"name": purpose, "strict": True, "schema": schema_of(shape, self.api.takes_bounds)}
        parse = partial(_parsed, shape)
        return parse("".join(self.stream(purpose, replace(prompt, schema=schema), log, parse)))

    def _request(self, prompt: Prompt) -> dict[str, Any]:
        if self.role.effort != "none":
            prompt = replace(prompt, most_tokens=prompt.most_tokens + REASONING_TOKENS)
        # Models reject a temperature unless reasoning is off.
        steady = {"temperature": 0} if prompt.schema and self.role.effort == "none" else {}
        return {"model": self.role.model, "store": False, **steady, **self.api.request(self.role, prompt)}

    def _in_time(self, events: Iterable[Any]) -> Iterator[Any]:
        """The SDK's time-out is for each read, so a server that trickles would never trip it."""
        deadline = time.monotonic() + self.role.timeout
        for event in events:
            if time.monotonic() > deadline:
                raise httpx2.ReadTimeout("The reply took too long.")
            yield event

    def _explain(self, error: Exception) -> str:
        if isinstance(error, APITimeoutError | httpx2.TimeoutException):
            return f"{self.role.model} did not answer within {self.role.timeout:g} seconds."
        if isinstance(error, APIStatusError) and "insufficient_quota" in (error.type, error.code):
            return f"The account's credit or spending limit is used up; waiting will not help. {error}"
        return str(error)
