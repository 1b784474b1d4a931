"""The built-in engine's reading of topics, next steps and their data."""

import re
from dataclasses import dataclass
from datetime import date, time
from functools import cached_property
from typing import Any, get_args

from pydantic_core import to_json

from kikidasu.engines.builtin.reader import Reader, Reading
from kikidasu.engines.builtin.subjects import Subjects
from kikidasu.engines.builtin.trained import judge
from kikidasu.figures import with_digits
from kikidasu.roleplay.actions import Action, Choice, all_actions
from kikidasu.roleplay.cards import Datum, Outcome, Topic
from kikidasu.roleplay.clocks import read_clock
from kikidasu.roleplay.data_kinds import TIMES, kind_of, spelt
from kikidasu.roleplay.dates import When, read_when, rules_out
from kikidasu.roleplay.gate import Hearing
from kikidasu.roleplay.lines import is_backchannel
from kikidasu.roleplay.prices import Price, read_number, read_people, read_price
from kikidasu.text import fold, sentences, squeeze

FITS, SURE = 0.35, 0.6
LONGEST_ANSWER_BYTES = 60  # About as much is said in 20 Japanese characters as in 60 English ones.
_PROPOSING = re.compile(
    r"\?|いかが|どうで|でしょうか|ますか|ませんか|ましょう|お願い|伺|\b(?:let's|how about|shall|could|would|works?)\b"
)
_ACCEPTING = re.compile(
    r"(?:それ|そちら|その(?:日時|お?時間|日程|日))[でに]、?(?:ぜひ|是非|よろしく)?(?:お願い|お?伺い|結構|大丈夫|構い|問題|ok)"
    r"|(?:^|[,.!] )(?:that (?:works|suits|(?:would|will) work)|(?:that's|(?:that )?sounds) (?:fine|good|great|perfect))"
    r"(?: (?:for )?(?:me|us))?(?:$|[,.!])|\blet's (?:do|go with|book) (?:that|it)(?:$|[,.!])|\bsee you then"
)
_CONTACTS = {"email": r"[a-z0-9._%+-]{1,64}@[a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63})+", "phone": r"\+?\d[\d() -]{8,18}\d"}


@dataclass(frozen=True)
class Goals:
    reader: Reader
    subjects: Subjects
    hearing: Hearing

    def read(self, met: tuple[str, ...]) -> dict[str, Any]:
        """The fields that this sets in the gate's decision."""
        # "From February 1st, please" answers the customer's question, and is no question on the timeline.
        answers = bool(self.hearing.progress.asked and self._when and self._is_brief)
        told = {lock.item.item for lock in self.hearing.locks if lock.state == "told"}
        asks_for_a_fact = bool(met) and not answers
        topics, outcome = self._topics(), self._outcome(asks_for_a_fact)
        best = max(topics, key=topics.__getitem__, default="")
        topic = best if best and topics[best] >= (SURE if asks_for_a_fact else FITS) else ""
        # A clear question on a topic gets that topic's answer, not a fact over again.
        only_repeats = topic and met and told.issuperset(met)
        unasked = {"met": (), "near_misses": (), "unsure": ()} if answers or only_repeats else {}
        return {"topics": topics, "topic": topic, "outcome": outcome, "data": self._data(outcome), **unasked}

    @property
    def _line(self) -> Reading:
        return self.reader.read(self.hearing.line, self.hearing.previous)

    @cached_property
    def _when(self) -> When:
        """A time may belong to a day that was proposed earlier. A new day takes an earlier time only if it says so."""
        hearing = self.hearing
        day, clock = read_when(hearing.line, hearing.today)
        asked = (d for outcome in hearing.outcomes for d in outcome.data if d.variable == hearing.progress.asked)
        if not (day or clock) and self._is_brief and any(kind_of(datum) in ("clock", "moment") for datum in asked):
            clock = read_clock(with_digits(fold(hearing.line)))
        offered = read_when(hearing.previous, hearing.today) if hearing.progress.asked else When()
        if offered.day and offered.clock and not day and (clock == offered.clock or (not clock and self._accepts)):
            return offered
        earlier = [read_when(line, hearing.today) for line in reversed(hearing.proposals)]
        if day and not clock and re.search("同じ時[間刻]|same time", fold(hearing.line)):
            clock = next((when.clock for when in earlier if when.clock), None)
        return When(day or next((when.day for when in earlier if when.day and clock), None), clock)

    @property
    def _accepts(self) -> bool:
        line = fold(self.hearing.line)
        return bool(_ACCEPTING.search(line)) and not rules_out(line)

    @property
    def _is_brief(self) -> bool:
        """It can be the answer to a question, and is no remark that happens to hold a figure."""
        return len(self.hearing.line.encode()) <= LONGEST_ANSWER_BYTES

    @property
    def _may_propose(self) -> bool:
        return self._is_brief or self._accepts or bool(_PROPOSING.search(fold(self.hearing.line)))

    def _topics(self) -> dict[str, float]:
        line, topics = self.hearing.line, self.hearing.topics
        fits = judge("topic", self.subjects.measures(line, topics)).tolist() if topics else []
        return {
            topic.topic: round(
                max(fit, SURE * self._is_called_for(topic), float(squeeze(line) in map(squeeze, topic.examples))), 3
            )
            for topic, fit in zip(topics, fits, strict=True)
        }

    def _is_called_for(self, topic: Topic) -> bool:
        """The line gives one of its actions a price or a proposed date to work on."""
        actions = [all_actions()[name] for name in topic.actions if name in all_actions()]
        return any(self.arguments(action, strictly=True) for action in actions)

    def _outcome(self, asks_for_a_fact: bool) -> str:
        # An outcome without data ends the meeting at once, so it must be the clearer.
        likely = [(fit, o) for fit, o in self._fits() if fit >= (FITS if o.data and not asks_for_a_fact else SURE)]
        fit, best = max(likely, key=lambda pair: pair[0], default=(0, None))
        turns_elsewhere = best and fit >= SURE and not _takes_a_date(best)
        if self._dates_the_outcome_in_hand and not (asks_for_a_fact or turns_elsewhere):
            return self.hearing.progress.heading
        return best.outcome if best else ""

    def _fits(self) -> list[tuple[float, Outcome]]:
        """A proposed day and time is nearly enough for an outcome that collects them."""
        outcomes = self.hearing.outcomes
        fits = judge("outcome", self.subjects.measures(self.hearing.line, outcomes)).tolist() if outcomes else []
        bonus = FITS - 0.05 if self._when.day and self._when.clock and self._may_propose else 0
        return [(fit + bonus * _takes_a_date(outcome), outcome) for fit, outcome in zip(fits, outcomes, strict=True)]

    @property
    def _dates_the_outcome_in_hand(self) -> bool:
        in_hand = (outcome for outcome in self.hearing.outcomes if outcome.outcome == self.hearing.progress.heading)
        return bool(self._when) and self._may_propose and any(map(_takes_a_date, in_hand))

    def _data(self, heading_for: str) -> dict[str, str]:
        hearing = self.hearing
        return {
            datum.variable: value
            for outcome in hearing.outcomes
            for datum in outcome.data
            if (value := self._value(datum, in_hand=outcome.outcome == heading_for))
        }

    def _value(self, datum: Datum, in_hand: bool) -> str:
        line, kind, asked = self.hearing.line, kind_of(datum), self.hearing.progress.asked == datum.variable
        if kind in _CONTACTS:
            found = None if kind == "phone" and self._when else re.search(_CONTACTS[kind], fold(line))
            return found[0] if found else ""
        if kind in TIMES:
            return spelt(datum, self._when) if in_hand and self._is_next_of_its_kind(datum) else ""
        if kind == "number":
            number = (read_people(line) if in_hand or asked else None) or (
                read_number(line) if asked and self._is_brief and not self._when else None
            )
            return f"{number:f}".rstrip("0").rstrip(".") if number else ""
        answers = asked and not is_backchannel(line) and self._line.chances["ask"] < 0.5
        return "".join(sentences(line)[-1:]) if answers else ""

    def _is_next_of_its_kind(self, datum: Datum) -> bool:
        """One date must not fill both a meeting's day and a deadline."""
        progress = self.hearing.progress
        data = next(outcome.data for outcome in self.hearing.outcomes if datum in outcome.data)
        alike = [each.variable for each in data if kind_of(each) == kind_of(datum)]
        return datum.variable == (progress.asked if progress.asked in alike else alike[0])

    def choose_action(self, topic: Topic) -> Choice | None:
        """Of the actions whose inputs the line supplies, the one whose description is nearest."""
        actions = (all_actions()[name] for name in topic.actions)
        able = [(action, given) for action in actions if (given := self.arguments(action)) is not None]
        if not able:
            return None
        said = self.reader.meaning(self.hearing.line).vector
        action, given = max(able, key=lambda pair: float(self.reader.meaning(pair[0].description).vector @ said))
        return Choice(action=action.name, arguments=to_json(given).decode())

    def arguments(self, action: Action, strictly: bool = False) -> dict[str, object] | None:
        """By their types. Strictly, only a date or a price counts, which says something of the topic too."""
        line, number = self.hearing.line, read_number(self.hearing.line)
        proposed = self._when if self.hearing.progress.heading or not strictly else When()
        read: dict[Any, object] = {date: proposed.day, time: proposed.clock, Price: read_price(line)}
        read |= {} if strictly else {float: number, int: number and int(number), str: line}
        given: dict[str, object] = {}
        for name, field in action.inputs.model_fields.items():
            kinds = get_args(field.annotation) or (field.annotation,)
            words = [word for word in kinds if isinstance(word, str) and fold(word) in fold(line)]
            if values := [*words, *(read[kind] for kind in kinds if read.get(kind) is not None)]:
                given[name] = values[0]
            elif field.is_required():
                return None
        return given


def _takes_a_date(outcome: Outcome) -> bool:
    return any(kind_of(datum) in TIMES for datum in outcome.data)
