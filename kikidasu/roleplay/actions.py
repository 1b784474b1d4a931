"""Actions: Python functions that the customer may call within a topic. None is given a fact."""

import inspect
import logging
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property
from importlib.metadata import entry_points
from threading import Thread
from typing import Any, get_type_hints

from pydantic import BaseModel, Field, create_model

from kikidasu.roleplay.cards import Frozen
from kikidasu.roleplay.lines import printable
from kikidasu.roleplay.meeting import ActionRun
from kikidasu.text import Language

ENTRY_POINTS = "kikidasu.actions"
LONGEST_SECONDS, LONGEST_WORDS = 5, 400

log = logging.getLogger(__name__)


class Situation(Frozen):
    """An action's first argument."""

    language: Language
    today: date
    size: str
    calendar: str


class ActionResult(BaseModel):
    """An action returns this, or a subclass with further described fields."""

    words: str = Field(description="The result as the customer would say it, in the meeting's language.")


class Choice(Frozen):
    action: str
    arguments: str  # A JSON object.


@dataclass(frozen=True)
class Action:
    """The function's docstring describes it, and its annotations its inputs and outputs."""

    name: str
    function: Callable[..., ActionResult]

    @property
    def description(self) -> str:
        return inspect.getdoc(self.function) or self.name

    @cached_property
    def inputs(self) -> type[BaseModel]:
        hints = get_type_hints(self.function, include_extras=True)
        _, *given = inspect.signature(self.function).parameters.values()
        fields: dict[str, Any] = {p.name: (hints[p.name], ... if p.default is p.empty else p.default) for p in given}
        return create_model("Inputs", **fields)

    @cached_property
    def schemas(self) -> dict[str, Any]:
        outputs = get_type_hints(self.function)["return"]
        return {"inputs": self.inputs.model_json_schema(), "outputs": outputs.model_json_schema()}

    def run(self, arguments: str, situation: Situation) -> ActionRun:
        """Whatever goes wrong is recorded, and the meeting goes on."""
        started, outcome = time.perf_counter(), Future[dict[str, Any]]()
        Thread(target=self._call, args=(arguments, situation, outcome), name="action", daemon=True).start()
        try:
            result, error = outcome.result(LONGEST_SECONDS), ""
        except BaseException as fault:
            result, error = {}, printable(f"{type(fault).__name__}: {fault}")[:2000]
        seconds = time.perf_counter() - started
        return ActionRun(action=self.name, arguments=printable(arguments), result=result, error=error, seconds=seconds)

    def _call(self, arguments: str, situation: Situation, outcome: Future[dict[str, Any]]) -> None:
        try:
            result = self.function(situation, **dict(self.inputs.model_validate_json(arguments)))
            words = printable(result.words)[:LONGEST_WORDS]
            outcome.set_result(result.model_copy(update={"words": words}).model_dump(mode="json"))
        except BaseException as fault:
            outcome.set_exception(fault)


@cache
def all_actions() -> dict[str, Action]:
    from kikidasu.roleplay.standard_actions import check_calendar, yearly_cost

    found = {function.__name__: Action(function.__name__, function) for function in (check_calendar, yearly_cost)}
    for point in entry_points(group=ENTRY_POINTS):
        try:
            if (action := Action(point.name, point.load())).schemas:
                found.setdefault(point.name, action)
        except Exception as error:
            log.warning("The action %s cannot be used: %r", point.name, error)
    return found
