"""Staff's chat with a card that need not have been saved. It leaves no record."""

from dataclasses import dataclass

from kikidasu.config import Settings
from kikidasu.engines import Engine
from kikidasu.roleplay.cards import Scenario
from kikidasu.roleplay.customer import opened, whole_reply
from kikidasu.roleplay.lines import checked_line
from kikidasu.roleplay.meeting import Transcript
from kikidasu.roleplay.real_names import RealNames
from kikidasu.roleplay.variables import handed_over, names_in


@dataclass(frozen=True)
class Preview:
    scenario: Scenario
    settings: Settings
    engine: Engine

    def begun(self, rep_name: str) -> Transcript:
        """There is no meeting before a preview, so what that would hand over shows as its names."""
        scenario, start = self.scenario, self.settings.start_of(self.scenario.card, rep_name)
        names = names_in(f"{scenario.card.opening} {scenario.card.extra_context}")
        variables = {name: f"[{name}]" for name in ("summary", *names)} | start.variables
        start = handed_over(start.model_copy(update={"variables": variables}), scenario, scenario)
        return Transcript.begun(opened(scenario, start, self.engine))

    def after(self, before: Transcript, text: str, real_names: RealNames) -> Transcript:
        """Edits to the card's options apply from this line on."""
        card = self.scenario.card
        before = before.with_start(options=self.settings.start_of(card, "").options)
        line = checked_line(text, self.settings.longest_line.of(card.language), real_names)
        return before.after(line, whole_reply(self.scenario, before, line, self.engine))
