"""Turns whatever the SDK raises into a failure with a code."""

from collections.abc import Iterator
from contextlib import contextmanager

import httpx2
from openai import APIConnectionError, APIStatusError, APITimeoutError, OpenAI, OpenAIError

from kikidasu.errors import Code, ModelFailure, RateLimited, UnusableReply, certificate_advice

USUAL_WAIT_SECONDS, LONGEST_WAIT_SECONDS = 5, 120
LONGEST_BODY = 2000


@contextmanager
def explained(client: OpenAI, model: str, timeout: float) -> Iterator[None]:
    try:
        yield
    except UnusableReply:
        raise
    except (APITimeoutError, httpx2.TimeoutException):
        raise ModelFailure(f"{model} did not answer within {timeout:g} seconds.", Code.CONNECTION) from None
    except (OpenAIError, httpx2.HTTPError, ModelFailure, ValueError) as error:
        # A server may quote the key in its error.
        raise _failure(error, str(error).replace(client.api_key, "[key]")[:LONGEST_BODY]) from None


def _failure(error: Exception, body: str) -> ModelFailure:
    if isinstance(error, APIConnectionError | httpx2.TransportError):
        return ModelFailure(body + certificate_advice(error), Code.CONNECTION)
    if not isinstance(error, APIStatusError):
        return ModelFailure(body, error.code if isinstance(error, ModelFailure) else Code.PROVIDER)
    if "insufficient_quota" in (error.type, error.code):
        return ModelFailure(f"The account's credit or spending limit is used up; waiting will not help. {body}")
    if error.status_code == 429:
        return RateLimited(body, _seconds_to_wait(error.response.headers))
    codes = {401: Code.AUTHENTICATION, 403: Code.AUTHENTICATION, 408: Code.CONNECTION, 504: Code.CONNECTION}
    return ModelFailure(body, codes.get(error.status_code, Code.PROVIDER))


def _seconds_to_wait(headers: httpx2.Headers) -> float:
    for name, a_second in (("retry-after-ms", 1000), ("retry-after", 1)):
        if (text := headers.get(name, "")).replace(".", "", 1).isdecimal():
            return min(float(text) / a_second, LONGEST_WAIT_SECONDS)
    return USUAL_WAIT_SECONDS
