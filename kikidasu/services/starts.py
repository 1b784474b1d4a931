"""Begins a meeting: a first one, a retry, or the next of a deal."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from kikidasu.config import Settings
from kikidasu.engines import Engine
from kikidasu.engines.calls import Call
from kikidasu.errors import Refused
from kikidasu.roleplay.cards import Scenario
from kikidasu.roleplay.customer import opened
from kikidasu.roleplay.meeting import Start, new_practice_id
from kikidasu.roleplay.variables import at_the_end, handed_over, with_tokens
from kikidasu.scoring.summary import plain_summary
from kikidasu.services.allowance import Allowance
from kikidasu.services.library import Library
from kikidasu.store.calls import Calls
from kikidasu.store.practices import Practices
from kikidasu.store.tables import Practice, Turn, User
from kikidasu.store.times import now

LONGEST_PATH = 20


@dataclass(frozen=True)
class Starts:
    settings: Settings
    practices: Practices
    library: Library
    engine: Engine
    calls: Calls
    allowance: Allowance

    def start(self, rep: User, card_id: str) -> str:
        scenario, link = self._offered(card_id), {"retry_of": None, "follows": None}
        start = self.settings.start_of(scenario.card, rep.name)
        return self._under_way(rep.id, card_id, link) or self._open(rep.id, scenario, start, link)

    def retry(self, first: Practice, number: int) -> str:
        """Reopens the meeting just before rep line `number`, on the card as it was then."""
        if first.state == "open" or not 1 <= number <= len(first.turns):
            raise Refused("meeting.cannot_retry")
        card_id = self._offered(first.scenario.card.card_id).card.card_id
        link = {"retry_of": first.id, "inherited": number - 1}
        copied = {
            "turns": [Turn(**turn.columns()) for turn in first.turns[: number - 1]],
            "start": first.start,
            "follows": first.follows,
        }
        if under_way := self._under_way(first.rep_id, card_id, link):
            return under_way
        self.allowance.spend(first.rep_id)
        return self._add(first.rep_id, first.scenario, link | copied)

    def follow(self, earlier: Practice) -> str:
        if (scenario := self.next_scenario(earlier)) is None:
            raise Refused("meeting.card_gone")
        transcript, link = earlier.transcript, {"follows": earlier.id, "retry_of": None}
        summary = earlier.summary or plain_summary(earlier.scenario, transcript)
        variables = with_tokens(
            at_the_end(earlier.scenario, transcript, earlier.exit, summary), *self.calls.tokens_of(earlier.id)
        )
        start = self.settings.start_of(scenario.card, earlier.rep.name).model_copy(update={"variables": variables})
        return self._under_way(earlier.rep_id, scenario.card.card_id, link) or self._open(
            earlier.rep_id, scenario, handed_over(start, earlier.scenario, scenario), link
        )

    def next_scenario(self, practice: Practice) -> Scenario | None:
        return self.library.content.scenarios.get(practice.outcome.next_card) if practice.outcome else None

    def earlier(self, practice: Practice) -> list[Practice]:
        """The deal's meetings before this one, in order."""
        path = [practice]
        while path[0].follows and len(path) < LONGEST_PATH and (found := self.practices.newest(1, id=path[0].follows)):
            path.insert(0, found[0])
        return path[:-1]

    def _offered(self, card_id: str) -> Scenario:
        if card_id not in self.library.content.scenarios:
            raise Refused("meeting.card_gone")
        return self.library.content.scenarios[card_id]

    def _under_way(self, rep_id: int, card_id: str, link: dict[str, Any]) -> str | None:
        """After a double click, or in a second tab, the same meeting goes on."""
        found = self.practices.newest(5, rep_id=rep_id, state="open", **link)
        return next((p.id for p in found if p.scenario.card.card_id == card_id and p.closes_at > now()), None)

    def _open(self, rep_id: int, scenario: Scenario, start: Start, link: dict[str, Any]) -> str:
        self.allowance.spend(rep_id)
        calls: list[Call] = []
        start = opened(scenario, start, self.engine.logging_to(calls.append))
        # A generated opening takes long enough for a second click to have arrived.
        if calls and (under_way := self._under_way(rep_id, scenario.card.card_id, link)):
            return under_way
        practice_id = self._add(rep_id, scenario, link | {"start": start})
        for call in calls:
            self.calls.log_for(practice_id, 0)(call)
        return practice_id

    def _add(self, rep_id: int, scenario: Scenario, columns: dict[str, Any]) -> str:
        self.engine.get_ready(scenario)
        start = columns["start"] or Start()
        engine = self.engine.customer_name(start.options)
        practice = Practice(id=new_practice_id(), rep_id=rep_id, customer_engine=engine, **columns)
        return self.practices.add(practice, scenario, timedelta(minutes=self.settings.meeting_minutes))
