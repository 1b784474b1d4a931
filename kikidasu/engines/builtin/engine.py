"""The engine that needs no key, and lets no conversation leave the machine."""

from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from functools import partial
from typing import NoReturn, Self

from kikidasu import config
from kikidasu.engines.builtin.background import from_background
from kikidasu.engines.builtin.base_model import find_base_model
from kikidasu.engines.builtin.conditions import demands_of
from kikidasu.engines.builtin.gate import Gate
from kikidasu.engines.builtin.goals import Goals
from kikidasu.engines.builtin.labels import ITEMS
from kikidasu.engines.builtin.reader import Reader
from kikidasu.engines.builtin.scorer import BuiltinScorer
from kikidasu.engines.builtin.speaker import BuiltinSpeaker
from kikidasu.engines.builtin.subjects import Subjects
from kikidasu.engines.builtin.trained import load_arrays, model_version
from kikidasu.engines.calls import CallLog, discard, logged
from kikidasu.errors import Code, ModelFailure
from kikidasu.roleplay.actions import Choice
from kikidasu.roleplay.cards import Scenario, Topic
from kikidasu.roleplay.customer import Scene
from kikidasu.roleplay.gate import Hearing, Lock, Need, hearing_of
from kikidasu.roleplay.meeting import Decision, Transcript
from kikidasu.roleplay.options import Options
from kikidasu.scoring.comments import Comments, Recap
from kikidasu.scoring.summary import Minutes
from kikidasu.scoring.verdict import Assessment

FEWEST_EXAMPLES = 3


@dataclass(frozen=True)
class BuiltinEngine:
    reader: Reader
    subjects: Subjects
    background: Executor
    log: CallLog = discard

    @classmethod
    def load(cls, settings: config.Builtin) -> Self:
        reader = Reader(find_base_model(settings.model_folder))
        return cls(reader, Subjects(reader, load_arrays("kinds")), ThreadPoolExecutor(1, "reading cards"))

    @property
    def scorer_name(self) -> str:
        return f"builtin {model_version()}"

    def customer_name(self, options: Options) -> str:
        return self.scorer_name

    def logging_to(self, log: CallLog) -> Self:
        return replace(self, log=log)

    def author(self) -> NoReturn:
        raise ModelFailure("This needs a hosted model. Set engine: openai in config.yaml.", Code.SWITCHED_OFF)

    def gate(self, hearing: Hearing) -> Decision:
        with logged(self.log, "gate", self.scorer_name, {"previous": hearing.previous, "line": hearing.line}) as call:
            decision = self._decide(hearing)
            call.reply = decision.model_dump_json(exclude_defaults=True)
        return decision

    def _decide(self, hearing: Hearing) -> Decision:
        if not (hearing.topics or hearing.outcomes):
            return Gate(self.reader).decide(hearing)
        with ThreadPoolExecutor(1) as other_core:
            other_core.submit(self.reader.meaning, hearing.line)
            decision = Gate(self.reader).decide(hearing)
        return decision.model_copy(update=Goals(self.reader, self.subjects, hearing).read(decision.met))

    def get_ready(self, scenario: Scenario) -> None:
        self.background.submit(self._read_card, scenario)

    def _read_card(self, scenario: Scenario) -> None:
        """The reader remembers a card's texts. Reading them takes as long as a dozen lines."""
        self._decide(hearing_of(scenario, Transcript(), "?"))
        from_background(self.reader, scenario.card.background, "?")
        for fact in scenario.card.facts:
            BuiltinScorer(Gate(self.reader)).suggestion(scenario, fact)

    def choose_action(self, topic: Topic, hearing: Hearing) -> Choice | None:
        return Goals(self.reader, self.subjects, hearing).choose_action(topic)

    def summarise(self, minutes: Minutes) -> str:
        return ""

    def lacks(self, lock: Lock) -> Need | None:
        if lock.item.item not in ITEMS and len(lock.item.examples + lock.examples) < FEWEST_EXAMPLES:
            return "item_needs_examples"
        if (
            not (lock.examples and lock.counter_examples)
            and demands_of(self.reader, lock.condition, lock.item.item).beyond_us
        ):
            return "needs_examples"
        return None

    def speaker(self, scene: Scene) -> AbstractContextManager[BuiltinSpeaker]:
        return nullcontext(BuiltinSpeaker(self.reader, scene, partial(logged, self.log, "speaker", self.scorer_name)))

    def assess(self, scenario: Scenario, transcript: Transcript) -> Assessment:
        with logged(self.log, "scorer", self.scorer_name, {"card_version": scenario.version}) as call:
            assessment = BuiltinScorer(Gate(self.reader)).assess(scenario, transcript)
            call.reply = assessment.model_dump_json()
        return assessment

    def draft_comments(self, recap: Recap) -> Comments:
        return Comments()
