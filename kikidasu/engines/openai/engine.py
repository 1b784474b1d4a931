"""Gate, speaker and scorer as calls to OpenAI or a compatible server."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from kikidasu import config
from kikidasu.engines.calls import CallLog, discard
from kikidasu.engines.openai.accounts import Accounts
from kikidasu.engines.openai.answers import CommentsAnswer, FactAnswer, gate_answer, scorer_answer
from kikidasu.engines.openai.apis import Prompt
from kikidasu.engines.openai.author import HostedAuthor
from kikidasu.engines.openai.model import Model
from kikidasu.engines.openai.prompts import as_data, instructions
from kikidasu.engines.openai.speaker import HostedSpeaker, Speech
from kikidasu.errors import ModelFailure
from kikidasu.roleplay.cards import Scenario
from kikidasu.roleplay.customer import Scene
from kikidasu.roleplay.gate import Hearing, Lock, Need
from kikidasu.roleplay.meeting import Decision, Transcript
from kikidasu.scoring.comments import Comments, Recap
from kikidasu.scoring.verdict import Assessment, Finding


def dialogue(scene: Scene) -> list[dict[str, str]]:
    turns = (*scene.turns, ("S", scene.line))
    return [{"role": "user" if turn.startswith("S") else "assistant", "content": text} for turn, text in turns]


@dataclass(frozen=True)
class OpenAIEngine:
    settings: config.OpenAI
    accounts: Accounts
    log: CallLog = discard

    @classmethod
    def connect(cls, settings: config.OpenAI) -> Self:
        accounts = Accounts(settings.accounts)
        for role in (settings.gate, settings.speaker, settings.scorer):
            accounts.model(role)  # A missing key is better reported now than to a rep.
        return cls(settings, accounts)

    @property
    def customer_name(self) -> str:
        return f"openai gate={self.settings.gate.model} speaker={self.settings.speaker.model}"

    @property
    def scorer_name(self) -> str:
        return f"openai {self.settings.scorer.model}"

    @property
    def gate_model(self) -> Model:
        return self.accounts.model(self.settings.gate)

    @property
    def speaker_model(self) -> Model:
        return self.accounts.model(self.settings.speaker)

    @property
    def scorer_model(self) -> Model:
        return self.accounts.model(self.settings.scorer)

    def author(self) -> HostedAuthor:
        return HostedAuthor(self.accounts, self.settings.scorer, self.log)

    def logging_to(self, log: CallLog) -> Self:
        return replace(self, log=log)

    def gate(self, hearing: Hearing) -> Decision:
        half_told = [number for number, lock in enumerate(hearing.locks, 1) if lock.state == "half_told"]
        exchange = {
            "customer": hearing.previous,
            "rep": hearing.line,
            **({"half_told": half_told} if half_told else {}),
        }
        prompt = Prompt(instructions("gate", locks=hearing.locks), as_data(exchange), most_tokens=80)
        tags = self.gate_model.ask("gate", prompt, gate_answer(len(hearing.locks)), self.log).tags
        items = {str(number): lock.item.item for number, lock in enumerate(hearing.locks, 1)}
        return Decision(
            met=tuple(item for number, item in items.items() if number in tags),
            near_misses=tuple(item for n, item in items.items() if f"near {n}" in tags and n not in tags),
            acts=("pitch",) if "pitch" in tags else (),
        )

    def lacks(self, lock: Lock) -> Need | None:
        return None

    def speaker(self, scene: Scene) -> HostedSpeaker:
        return HostedSpeaker(partial(self._speak, scene), scene.character.language)

    def _speak(self, scene: Scene, notes: list[str]) -> Speech:
        prompt = Prompt(instructions("speaker", card=scene.character, notes=notes), dialogue(scene), most_tokens=400)
        return self.speaker_model.stream("speaker", prompt, self.log)

    def assess(self, scenario: Scenario, transcript: Transcript) -> Assessment:
        prompt = Prompt(instructions("scorer", scenario=scenario), as_data(dict(transcript.turns())), most_tokens=1200)
        answer = self.scorer_model.ask("scorer", prompt, scorer_answer(tuple(scenario.items)), self.log)
        facts = tuple(Finding(**{**dict(fact), "suggestion": _suggestion(fact, scenario)}) for fact in answer.facts)
        return Assessment(facts=facts, first_pitch_turn=answer.first_pitch_turn)

    def draft_comments(self, recap: Recap) -> Comments:
        prompt = Prompt(instructions("comments", recap=recap), as_data(dict(recap.turns)), most_tokens=1500)
        try:
            answer = self.scorer_model.ask("comments", prompt, CommentsAnswer, self.log)
        except ModelFailure:
            return Comments()  # The verdict stands, with plain comments; the call log has the cause.
        return Comments(facts={fact.item: fact.comment for fact in answer.facts}, summary=answer.summary_comment)


def _suggestion(fact: FactAnswer, scenario: Scenario) -> str:
    if fact.status != "missed" or fact.item not in scenario.items:
        return ""
    examples = dict(enumerate(scenario.items[fact.item].examples, 1))
    return examples.get(fact.suggestion or 1) or examples.get(1, "")
