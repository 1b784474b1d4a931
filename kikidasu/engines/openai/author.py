from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from kikidasu.config import Role
from kikidasu.engines.calls import Call, CallLog, texts_of
from kikidasu.engines.openai.accounts import Accounts
from kikidasu.engines.openai.answers import OutcomesAnswer, TopicAnswer, card_answer
from kikidasu.engines.openai.apis import Prompt
from kikidasu.engines.openai.model import Model
from kikidasu.engines.openai.prompts import as_data, instructions
from kikidasu.errors import ModelFailure
from kikidasu.roleplay.cards import MOST_FACTS, Card, Fact, Item, Outcome, Topic
from kikidasu.text import Language


@dataclass(frozen=True)
class HostedAuthor:
    accounts: Accounts
    role: Role
    log: CallLog

    @property
    def _model(self) -> Model:
        return self.accounts.model(self.role)

    def draft_card(self, brief: str, language: Language, items: list[Item]) -> Card:
        prompt = Prompt(instructions("card", language=language, items=items), as_data({"brief": brief}), 4000)
        answer = self._model.ask("card", prompt, card_answer(tuple(item.item for item in items)), self.log)
        facts = list({fact.item: Fact(**dict(fact)) for fact in answer.facts}.values())[:MOST_FACTS]
        return Card(**{**dict(answer), "facts": facts}, card_id="", language=language)

    def propose_outcomes(self, notes: str, language: Language, existing: dict[str, list[str]]) -> list[Outcome]:
        prompt = Prompt(
            instructions("outcomes", language=language), as_data({"instructions": notes, "existing": existing}), 2000
        )
        return [
            Outcome(**each.model_dump())
            for each in self._model.ask("outcomes", prompt, OutcomesAnswer, self.log).outcomes
        ]

    def propose_topic(self, name: str, description: str, language: Language) -> Topic:
        given = {"topic": name, "description": description}
        answer = self._model.ask(
            "topic", Prompt(instructions("topic", language=language), as_data(given), 1000), TopicAnswer, self.log
        )
        return Topic.model_validate(given | dict(answer))

    def resend(self, request: dict[str, Any], texts: list[str], account: str, model: str, effort: str | None) -> Call:
        role = Role.model_validate({"account": account, "model": model, "effort": effort, "timeout": self.role.timeout})
        _, *roles = (name for name, _ in texts_of(request))
        messages = [{"role": name, "content": text} for name, text in zip(roles, texts[1:], strict=True)]
        schema = request.get("text", {}).get("format") or request.get("response_format", {}).get("json_schema")
        prompt = Prompt(texts[0], messages, 4000, schema and {k: schema[k] for k in ("name", "schema", "strict")})
        calls: list[Call] = []
        chosen = self.accounts.model(role, request.get("temperature", 0))
        with suppress(ModelFailure):
            "".join(chosen.stream("resend", prompt, calls.append))
        self.log(calls[-1])
        return calls[-1]
