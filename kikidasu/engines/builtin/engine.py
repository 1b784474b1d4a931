"""The engine that needs no key, and lets no conversation leave the machine."""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from functools import partial
from typing import NoReturn, Self

from kikidasu import config
from kikidasu.engines.builtin.base_model import find_base_model
from kikidasu.engines.builtin.conditions import demands_of
from kikidasu.engines.builtin.gate import Gate
from kikidasu.engines.builtin.labels import ITEMS
from kikidasu.engines.builtin.reader import Reader
from kikidasu.engines.builtin.scorer import BuiltinScorer
from kikidasu.engines.builtin.speaker import BuiltinSpeaker
from kikidasu.engines.builtin.trained import model_version
from kikidasu.engines.calls import CallLog, discard, logged
from kikidasu.errors import Code, ModelFailure
from kikidasu.roleplay.cards import Scenario
from kikidasu.roleplay.customer import Scene
from kikidasu.roleplay.gate import Hearing, Lock, Need
from kikidasu.roleplay.meeting import Decision, Transcript
from kikidasu.scoring.comments import Comments, Recap
from kikidasu.scoring.verdict import Assessment

FEWEST_EXAMPLES = 3


@dataclass(frozen=True)
class BuiltinEngine:
    reader: Reader
    log: CallLog = discard

    @classmethod
    def load(cls, settings: config.Builtin) -> Self:
        return cls(Reader(find_base_model(settings.model_folder)))

    @property
    def customer_name(self) -> str:
        return f"builtin {model_version()}"

    scorer_name = customer_name

    def logging_to(self, log: CallLog) -> Self:
        return replace(self, log=log)

    def author(self) -> NoReturn:
        raise ModelFailure("This needs a hosted model. Set engine: openai in config.yaml.", Code.SWITCHED_OFF)

    def gate(self, hearing: Hearing) -> Decision:
        with logged(self.log, "gate", self.customer_name, {"previous": hearing.previous, "line": hearing.line}) as call:
            decision = Gate(self.reader).decide(hearing)
            call.reply = decision.model_dump_json()
        return decision

    def lacks(self, lock: Lock) -> Need | None:
        if lock.item.item not in ITEMS and len(lock.item.examples + lock.examples) < FEWEST_EXAMPLES:
            return "item_needs_examples"
        if not (lock.examples and lock.counter_examples) and demands_of(self.reader, lock.condition).beyond_us:
            return "needs_examples"
        return None

    def speaker(self, scene: Scene) -> AbstractContextManager[BuiltinSpeaker]:
        return nullcontext(BuiltinSpeaker(self.reader, scene, partial(logged, self.log, "speaker", self.customer_name)))

    def assess(self, scenario: Scenario, transcript: Transcript) -> Assessment:
        with logged(self.log, "scorer", self.customer_name, {"card_version": scenario.version}) as call:
            assessment = BuiltinScorer(Gate(self.reader)).assess(scenario, transcript)
            call.reply = assessment.model_dump_json()
        return assessment

    def draft_comments(self, recap: Recap) -> Comments:
        return Comments()
