"""The record of each call to a model, failures included."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Literal, get_args

from kikidasu.errors import ModelFailure

Traced = Literal["gate", "outcome", "action", "speaker", "transcription", "scorer", "comments", "summary"]
Purpose = Traced | Literal["card", "outcomes", "topic", "resend"]  # Staff's own calls belong to no practice.
TRACED: tuple[Traced, ...] = get_args(Traced)


@dataclass
class Call:
    purpose: Purpose
    model: str
    request: dict[str, Any]
    reply: str = ""
    input_tokens: int | None = None  # None where the server did not say, as when a call was dropped.
    output_tokens: int | None = None
    seconds: float = 0
    error: str = ""


CallLog = Callable[[Call], None]


def texts_of(request: dict[str, Any]) -> list[tuple[str, str]]:
    """Each role and its text, the instructions first. Empty if the request was not a prompt."""
    system = [{"role": "system", "content": request["instructions"]}] if "instructions" in request else []
    return [
        (message["role"], message["content"])
        for message in request.get("messages") or [*system, *request.get("input", [])]
    ]


def discard(call: Call) -> None:
    """The log of commands that record nothing."""


@contextmanager
def logged(log: CallLog, purpose: Purpose, model: str, request: dict[str, Any]) -> Iterator[Call]:
    call, started = Call(purpose, model, request), time.perf_counter()
    try:
        yield call
    except GeneratorExit:
        call.error = "Dropped: the rest of the reply was not needed."
        raise
    except Exception as error:
        call.error = error.coded if isinstance(error, ModelFailure) else str(error)
        raise
    finally:
        call.seconds = time.perf_counter() - started
        log(call)
