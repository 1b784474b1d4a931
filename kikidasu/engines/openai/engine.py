"""Gate, speaker and scorer as calls to OpenAI or a compatible server."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from kikidasu import config
from kikidasu.engines.calls import CallLog, discard
from kikidasu.engines.openai.accounts import Accounts
from kikidasu.engines.openai.answers import (
    CommentsAnswer,
    FactAnswer,
    SummaryAnswer,
    action_answer,
    gate_answer,
    outcome_answer,
    scorer_answer,
)
from kikidasu.engines.openai.apis import Prompt
from kikidasu.engines.openai.author import HostedAuthor
from kikidasu.engines.openai.model import Model
from kikidasu.engines.openai.prompts import as_data, instructions
from kikidasu.engines.openai.speaker import HostedSpeaker, Speech
from kikidasu.errors import ModelFailure
from kikidasu.roleplay.actions import Choice, all_actions
from kikidasu.roleplay.cards import Scenario, Topic
from kikidasu.roleplay.cues import Cue
from kikidasu.roleplay.customer import Scene
from kikidasu.roleplay.gate import Hearing, Lock, Need
from kikidasu.roleplay.lines import printable
from kikidasu.roleplay.meeting import Decision, Transcript
from kikidasu.roleplay.options import Options
from kikidasu.scoring.comments import Comments, Recap
from kikidasu.scoring.summary import Minutes
from kikidasu.scoring.verdict import Assessment, Finding


def dialogue(scene: Scene) -> list[dict[str, str]]:
    turns = (*scene.turns, ("S", scene.line or "…"))
    return [{"role": "user" if turn.startswith("S") else "assistant", "content": text} for turn, text in turns]


def _latest(hearing: Hearing) -> dict[str, object]:
    return {"earlier_proposals": hearing.proposals, "customer": hearing.previous, "rep": hearing.line}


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

    def customer_name(self, options: Options) -> str:
        account = self.settings.accounts.get(options.account or "")
        gate, speaker = (
            (account and account.model) or role.model for role in (self.settings.gate, self.settings.speaker)
        )
        return f"openai gate={gate} speaker={speaker}"

    @property
    def scorer_name(self) -> str:
        return f"openai {self.settings.scorer.model}"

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

    def _on_card(self, role: config.Role, options: Options, speaking: bool = False) -> Model:
        """The role's model, with what the card chooses for itself."""
        account = self.accounts.settings(options.account or role.account)
        own = {"account": options.account, "model": options.account and account.model, "timeout": options.model_timeout}
        temperature = next(
            (each for each in (options.temperature, account.temperature) if speaking and each is not None), 0
        )
        return self.accounts.model(
            role.model_copy(update={name: value for name, value in own.items() if value}), temperature
        )

    def gate(self, hearing: Hearing) -> Decision:
        if not hearing.outcomes:
            return self._open_locks(hearing)
        # Values are shown to the rep, so whatever extracts them must not see the conditions.
        with ThreadPoolExecutor(1) as pool:
            heading = pool.submit(self._heading, hearing)
            return self._open_locks(hearing).model_copy(update=heading.result())

    def _open_locks(self, hearing: Hearing) -> Decision:
        half_told = [number for number, lock in enumerate(hearing.locks, 1) if lock.state == "half_told"]
        exchange = {
            "customer": hearing.previous,
            "rep": hearing.line,
            **({"half_told": half_told} if half_told else {}),
        }
        topics = tuple(topic.topic for topic in hearing.topics)
        prompt = Prompt(instructions("gate", hearing=hearing), as_data(exchange), most_tokens=160 if topics else 80)
        model = self._on_card(self.settings.gate, hearing.options)
        answer = model.ask("gate", prompt, gate_answer(len(hearing.locks), topics), self.log)
        items, tags = {str(number): lock.item.item for number, lock in enumerate(hearing.locks, 1)}, answer.tags
        return Decision(
            met=tuple(item for number, item in items.items() if number in tags),
            near_misses=tuple(item for n, item in items.items() if f"near {n}" in tags and n not in tags),
            acts=("pitch",) if "pitch" in tags else (),
            topics=dict.fromkeys(topics),
            topic=getattr(answer, "subject", None) or "",
        )

    def _heading(self, hearing: Hearing) -> dict[str, object]:
        variables = tuple(dict.fromkeys(datum.variable for outcome in hearing.outcomes for datum in outcome.data))
        so_far = {"heading_for": hearing.progress.heading, "collected": hearing.progress.values}
        prompt = Prompt(instructions("outcome", hearing=hearing), as_data(so_far | _latest(hearing)), most_tokens=600)
        shape = outcome_answer(tuple(outcome.outcome for outcome in hearing.outcomes), variables)
        answer = self._on_card(self.settings.gate, hearing.options).ask("outcome", prompt, shape, self.log)
        return {
            "outcome": answer.outcome or "",
            "data": {each.variable: each.value for each in getattr(answer, "data", ())},
        }

    def choose_action(self, topic: Topic, hearing: Hearing) -> Choice | None:
        actions = [all_actions()[name] for name in topic.actions]
        prompt = Prompt(instructions("action", actions=actions, today=hearing.today), as_data(_latest(hearing)), 400)
        answer = self._on_card(self.settings.speaker, hearing.options).ask(
            "action", prompt, action_answer(topic.actions), self.log
        )
        return Choice(action=answer.action, arguments=printable(answer.arguments)) if answer.action else None

    def get_ready(self, scenario: Scenario) -> None:
        """Otherwise every worker builds the same schema at once when a class ends."""
        self.scorer_model.schema_for(scorer_answer(tuple(scenario.items)))

    def lacks(self, lock: Lock) -> Need | None:
        return None

    def speaker(self, scene: Scene) -> HostedSpeaker:
        return HostedSpeaker(partial(self._speak, scene), scene.character.language)

    def _speak(self, scene: Scene, notes: list[str], cue: Cue | None) -> Speech:
        prompt = Prompt(instructions("speaker", scene=scene, notes=notes, cue=cue), dialogue(scene), most_tokens=400)
        yield from self._on_card(self.settings.speaker, scene.options, speaking=True).stream(
            "speaker", prompt, self.log
        )

    def summarise(self, minutes: Minutes) -> str:
        prompt = Prompt(instructions("summary", minutes=minutes), as_data(dict(minutes.turns)), most_tokens=800)
        try:
            return printable(self.scorer_model.ask("summary", prompt, SummaryAnswer, self.log).summary)
        except ModelFailure:
            return ""  # The call log has the cause.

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
