"""Two engines behind one small interface."""

from typing import Protocol

from kikidasu.config import Settings
from kikidasu.engines.author import Author
from kikidasu.engines.calls import CallLog
from kikidasu.roleplay.cards import Scenario
from kikidasu.roleplay.customer import Customer
from kikidasu.roleplay.gate import Lock, Need
from kikidasu.roleplay.options import Options
from kikidasu.scoring.score import Scorer
from kikidasu.scoring.summary import Minutes


class Engine(Customer, Scorer, Protocol):
    def customer_name(self, options: Options) -> str:
        """The engine and models that play the customer, for the record."""

    @property
    def scorer_name(self) -> str: ...

    def get_ready(self, scenario: Scenario) -> None:
        """A meeting has begun. This does what need not wait for its lines, without keeping the rep waiting."""

    def lacks(self, lock: Lock) -> Need | None:
        """What the author must add before this engine can follow the fact's condition."""

    def summarise(self, minutes: Minutes) -> str:
        """Empty where the plain summary is to stand."""

    def author(self) -> Author:
        """Raises ModelFailure if the engine cannot write."""

    def logging_to(self, log: CallLog) -> "Engine": ...


def open_engine(settings: Settings) -> Engine:
    # Each engine takes a second to import, and the OpenAI one must not fetch the built-in model.
    if settings.engine == "openai":
        from kikidasu.engines.openai.engine import OpenAIEngine

        return OpenAIEngine.connect(settings.openai)
    from kikidasu.engines.builtin.engine import BuiltinEngine

    return BuiltinEngine.load(settings.builtin)
