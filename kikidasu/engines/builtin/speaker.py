"""The built-in speaker: the card's own words, its background, or a stock line that fits what the rep did."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from kikidasu.engines.builtin.reader import Reader
from kikidasu.engines.builtin.wording import coverage
from kikidasu.messages import read_yaml
from kikidasu.roleplay.customer import Cue, Scene
from kikidasu.roleplay.meeting import Passage
from kikidasu.text import Language, join_sentences, sentences

# When a line does several things, the customer reacts to the first of these.
REACTIONS = ("shortcut", "next", "close", "price", "pitch", "recap", "agenda", "greet", "chat", "ack")
# How well a sentence of the background must fit a line to be its answer.
FITS = 0.5


@cache
def stock_lines(language: Language) -> dict[str, list[str]]:
    lines: dict[str, list[str]] = read_yaml(__package__, f"stock/{language}.yaml")
    return lines


@dataclass(frozen=True)
class BuiltinSpeaker:
    reader: Reader
    scene: Scene

    def say(self, cue: Cue) -> Iterator[str]:
        yield self._reply(cue)

    def _reply(self, cue: Cue) -> str:
        if cue.tell:
            return self._quote(cue.tell)
        if cue.repeat:
            return self._stock("again") + self._quote(cue.repeat)
        if cue.deflection and cue.deflection not in self._said[-2:]:
            return cue.deflection
        reaction = next((act for act in REACTIONS if act in cue.acts), "other")
        if cue.near_miss and reaction not in ("price", "next"):
            return self._stock("noncommittal")
        asks = "ask" in cue.acts and reaction in ("recap", "agenda", "greet", "chat", "ack", "other")
        if (asks or reaction == "chat") and (detail := self._from_background()):
            return detail
        return self._stock("unknown" if asks and reaction != "chat" else reaction)

    def _quote(self, passages: tuple[Passage, ...]) -> str:
        return join_sentences([s for passage in passages for s in passage.sentences], self.scene.character.language)

    @property
    def _said(self) -> list[str]:
        return [text for turn, text in self.scene.turns if turn.startswith("C")]

    def _stock(self, kind: str) -> str:
        """The line that has gone unused the longest; chance, seeded by the conversation, breaks ties."""
        lines = stock_lines(self.scene.character.language)[kind]
        shuffled = random.Random(repr((self.scene.turns, self.scene.line))).sample(lines, len(lines))
        return min(
            shuffled,
            key=lambda line: max((n for n, said in enumerate(self._said) if said.startswith(line)), default=-1),
        )

    def _from_background(self) -> str:
        details = sentences(self.scene.character.background)
        if not details:
            return ""
        question = "".join(sentences(self.scene.line)[-1:])
        meaning = self.reader.meaning(question).vector
        fit = {d: float(self.reader.meaning(d).vector @ meaning) + coverage(question, [d]) for d in details}
        best = max(details, key=fit.__getitem__)
        return join_sentences([best], self.scene.character.language) if fit[best] >= FITS else ""
