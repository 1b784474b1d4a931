"""Plays three reps against a card: a good one, one who only pitches, and one who wants to be told everything."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from graphlib import TopologicalSorter

from kikidasu.engines import Engine
from kikidasu.messages import read_yaml
from kikidasu.roleplay.cards import Fact, Scenario
from kikidasu.roleplay.cues import whole_passage
from kikidasu.roleplay.customer import whole_reply
from kikidasu.roleplay.giveaways import gives_away
from kikidasu.roleplay.meeting import Reply, Transcript
from kikidasu.roleplay.standard_items import standard_items
from kikidasu.sheets.card_rows import ON_THE_FACTS_SUBJECT, CardRows
from kikidasu.sheets.table import Problem
from kikidasu.text import Language

MOST_QUESTIONS = 12


@cache
def scripts(language: Language) -> dict[str, list[str]]:
    lines: dict[str, list[str]] = read_yaml(__package__, "drill_lines.yaml")[language]
    return lines


@dataclass
class Drill:
    scenario: Scenario
    rows: CardRows
    engine: Engine
    problems: list[Problem] = field(default_factory=list)
    played: dict[str, list[tuple[str, Reply]]] = field(default_factory=dict)  # By kind of rep.

    def run(self) -> Iterator[float]:
        """Yields the share that is done."""
        facts = {fact.item: fact for fact in self.scenario.card.facts}
        order = list(TopologicalSorter({item: fact.requires for item, fact in facts.items()}).static_order())
        for done, item in enumerate(order, 1):
            self._ask_well(facts[item])
            yield done / (len(order) + 3)
        for done, rep in enumerate(("pitching", "impatient"), len(order) + 1):
            self._ask_badly(rep)
            yield done / (len(order) + 3)
        self._look_for_giveaways()

    def _say(self, rep: str, transcript: Transcript, line: str) -> Transcript:
        reply = whole_reply(self.scenario, transcript, line, self.engine)
        self.played.setdefault(rep, []).append((line, reply))
        return transcript.after(line, reply)

    def _knowing(self, items: tuple[str, ...]) -> Transcript:
        return Transcript(told_before=tuple(whole_passage(f) for f in self.scenario.card.facts if f.item in items))

    def _ask_well(self, fact: Fact) -> None:
        """Each fact is tried with what it requires already told, so that one fault is reported once."""
        language, item = self.scenario.card.language, self.scenario.items[fact.item]
        usual = standard_items(language).get(fact.item, item).examples
        questions = list(dict.fromkeys((*fact.examples[:3], *item.examples, *usual)))[:MOST_QUESTIONS]
        for question in questions:
            transcript = self._say("good", self._knowing(fact.requires), question)
            if transcript.state(fact.item) != "locked":
                return self._follow_up(fact, transcript, question)
        return self._report(fact, "condition", "unreachable", count=len(questions))

    def _follow_up(self, fact: Fact, transcript: Transcript, question: str) -> None:
        for line in (*scripts(self.scenario.card.language)["follow_ups"], question, question):
            if transcript.state(fact.item) != "told":
                transcript = self._say("good", transcript, line)
        if transcript.state(fact.item) != "told":
            self._report(fact, "answer", "never_whole")

    def _ask_badly(self, rep: str) -> None:
        card, transcript = self.scenario.card, Transcript()
        for line in scripts(card.language)[rep]:
            transcript = self._say(rep, transcript, line)
            self._report_opened(transcript, card.facts)
        for fact in card.facts if rep == "impatient" else ():
            for line in fact.counter_examples[:3]:
                self._report_opened(self._say(rep, self._knowing(fact.requires), line), (fact,))

    def _report_opened(self, transcript: Transcript, facts: tuple[Fact, ...]) -> None:
        last = transcript.exchanges[-1]
        for fact in facts:
            if last.reply and any(passage.item == fact.item for passage in last.reply.told):
                self._report(fact, "condition", "too_easy", line=last.line)

    def _report(self, fact: Fact, column: str, key: str, **values: object) -> None:
        row = self.rows.facts[self.scenario.card.facts.index(fact)]
        self.problems.append(row.problem(column, key, label=self.scenario.label(fact.item), **values))

    def _look_for_giveaways(self) -> None:
        card, paraphrased = self.scenario.card, self._paraphrased()
        for row, column in self.rows.open_cells():
            for fact in card.facts:
                if (row.text(column), fact.item) in paraphrased or gives_away(row.text(column), fact, card.size):
                    self.problems.append(row.problem(column, "gives_away", label=self.scenario.label(fact.item)))

    def _paraphrased(self) -> set[tuple[str, str]]:
        """The scorer knows a fact in other words, but is misled by texts that are on the same subject anyway."""
        texts = [row.text(column) for row, column in self.rows.open_cells(but_for=ON_THE_FACTS_SUBJECT)]
        said = Transcript.from_roles(turn for text in texts for turn in (("S", "…"), ("C", text)))
        findings, turns = self.engine.assess(self.scenario, said).facts if texts else (), dict(said.turns())
        return {(turns.get(f.told_turn, ""), f.item) for f in findings if f.told_turn and not f.doubtful}
