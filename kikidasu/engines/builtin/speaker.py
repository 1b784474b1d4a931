"""The built-in speaker: the card's own words, its background, or a stock line that fits what the rep did."""

import random
import re
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cache
from typing import Any

from kikidasu.engines.builtin.background import from_background
from kikidasu.engines.builtin.reader import Reader
from kikidasu.engines.builtin.wording import coverage
from kikidasu.engines.calls import Call
from kikidasu.messages import read_yaml
from kikidasu.roleplay.cues import MOST_SENTENCES, Cue
from kikidasu.roleplay.customer import Scene
from kikidasu.roleplay.meeting import Passage
from kikidasu.text import Language, join_sentences, sentences

# When a line does several things, the customer reacts to the first of these.
REACTIONS = ("shortcut", "next", "close", "price", "pitch", "recap", "agenda", "greet", "chat", "ack")
_ON_THE_LAST_MEETING = re.compile(
    r"前回|先日|この[前間]|お聞き(?:でしょう|です|にな|及び)|伝わって|共有(?:され|いただ)|覚えて"
    r"|\b(?:last (?:time|meeting)|(?:first|previous|earlier) meeting|remember"
    r"|briefed|fill(?:ed)? you in|you (?:been told|heard|hear)|(?:tell|told) you)\b",
    re.IGNORECASE,
)


@cache
def stock_lines(language: Language) -> dict[str, list[str]]:
    lines: dict[str, list[str]] = read_yaml(__package__, f"stock/{language}.yaml")
    return lines


@dataclass(frozen=True)
class BuiltinSpeaker:
    reader: Reader
    scene: Scene
    logged: Callable[[dict[str, Any]], AbstractContextManager[Call]]

    def say(self, cue: Cue) -> Iterator[str]:
        with self.logged({"line": self.scene.line, **cue.model_dump(mode="json", exclude_defaults=True)}) as call:
            call.reply = self._reply(cue)
        yield call.reply

    def _reply(self, cue: Cue) -> str:
        if cue.tell:
            return self._quote(cue.tell)
        if cue.repeat:
            return self._stock("again") + self._quote(cue.repeat)
        if "open" in cue.acts:
            return self._stock("open_again" if self.scene.memory else "open")
        if own_words := self._on_topic(cue) or self._recalled(cue):
            return own_words
        if cue.deflection and cue.deflection not in self._said[-2:]:
            return cue.deflection
        reaction = self._reaction(cue)
        if cue.near_miss and reaction not in ("price", "next"):
            return self._stock("noncommittal")
        card = self.scene.character
        asks = "ask" in cue.acts and reaction in ("recap", "agenda", "greet", "chat", "ack", "other")
        if (asks or reaction == "chat") and (detail := from_background(self.reader, card.background, self.scene.line)):
            return join_sentences([detail], card.language)
        return self._stock("unknown" if asks and reaction != "chat" else reaction)

    def _reaction(self, cue: Cue) -> str:
        """よろしくお願いします both opens and closes a meeting, but not as its first line."""
        reaction = next((act for act in REACTIONS if act in cue.acts), "other")
        is_first = not any(turn.startswith("S") for turn, _ in self.scene.turns)
        return "greet" if reaction == "close" and is_first and "よろしく" in self.scene.line else reaction

    def _on_topic(self, cue: Cue) -> str:
        """A topic's reply may have several lines, which take turns."""
        language = self.scene.character.language
        lines = cue.topic.reply.splitlines() if cue.topic and not cue.step else []
        reply = min(filter(None, map(str.strip, lines)), key=self._last_said, default="")
        return join_sentences([cue.aside(language), reply], language)

    def _recalled(self, cue: Cue) -> str:
        scene = self.scene
        only_greets = "greet" in cue.acts and "ask" not in cue.acts
        if only_greets or not (scene.memory and _ON_THE_LAST_MEETING.search(scene.line)):
            return ""
        notes = sentences(scene.memory)
        chosen = sorted(notes, key=lambda note: (self._last_said(note), -round(coverage(note, [scene.line]), 1)))
        in_order = sorted(chosen[:MOST_SENTENCES], key=notes.index)
        return self._stock("recall") + join_sentences(in_order, scene.character.language)

    def _last_said(self, line: str) -> int:
        return max((number for number, said in enumerate(self._said) if line in said), default=-1)

    def _quote(self, passages: tuple[Passage, ...]) -> str:
        return join_sentences([s for passage in passages for s in passage.sentences], self.scene.character.language)

    @property
    def _said(self) -> list[str]:
        return [text for turn, text in self.scene.turns if turn.startswith("C")]

    def _stock(self, kind: str) -> str:
        """The line that has gone unused the longest; chance, seeded by the conversation, breaks ties."""
        lines = stock_lines(self.scene.character.language)[kind]
        shuffled = random.Random(repr((self.scene.turns, self.scene.line))).sample(lines, len(lines))
        return min(shuffled, key=self._last_said)
