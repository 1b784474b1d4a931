"""The words of a debrief. Nothing here sees a fact, so nothing here can give one away."""

import re

from kikidasu.messages import say
from kikidasu.roleplay.cards import PITCH, Frozen, Item, Rule
from kikidasu.scoring.order_rules import happenings
from kikidasu.scoring.verdict import CREDITED, Assessment, Finding
from kikidasu.text import Language, join_sentences, sentences


class Recap(Frozen):
    """All that a writer of comments is shown."""

    language: Language
    items: dict[str, Item]
    turns: tuple[tuple[str, str], ...]
    assessment: Assessment
    broken_rules: tuple[Rule, ...]
    near_misses: dict[str, str]  # For an item, the first rep line that touched on it without opening it.

    def label(self, item: str) -> str:
        return say(self.language, "comment.the_pitch") if item == PITCH else self.items[item].label


class Comments(Frozen):
    facts: dict[str, str] = {}
    summary: str = ""


def comment_on(finding: Finding, draft: str, recap: Recap) -> str:
    """The draft if it is one sentence that cites its line, and otherwise a plain one that is."""
    line = finding.evidence_turn or finding.told_turn
    if len(sentences(draft)) == 1 and _cites_truly(draft, recap) and (line is None or line in _cited(draft)):
        return draft.strip()
    if finding.status == "missed" and finding.item in recap.near_misses:
        return say(recap.language, "comment.near_miss", line=recap.near_misses[finding.item])
    return say(recap.language, f"comment.{finding.status}", label=recap.label(finding.item), line=line)


def summary(draft: str, recap: Recap) -> str:
    if draft.strip() and _cites_truly(draft, recap):
        return draft.strip()
    parts = [
        say(recap.language, f"comment.all_{status}", labels=say(recap.language, "comment.comma").join(labels))
        for status in (*CREDITED, "volunteered", "missed")
        if (labels := [recap.label(f.item) for f in recap.assessment.facts if f.status == status])
    ]
    return join_sentences(parts, recap.language)


def next_step(recap: Recap) -> str:
    """One thing to try: a broken rule matters most, then the earliest item that stayed hidden."""
    if recap.broken_rules:
        rule = recap.broken_rules[0]
        key = "comment.try_pitch_later" if rule.then == PITCH else "comment.try_order"
        line = happenings(recap.assessment)[rule.then]
        return say(recap.language, key, first=recap.label(rule.first), then=recap.label(rule.then), line=line)
    for finding in recap.assessment.facts:
        label = recap.label(finding.item)
        if finding.status == "partial":
            return say(recap.language, "comment.try_follow_up", label=label, line=finding.told_turn)
        if finding.status == "missed":
            key = "comment.try_question" if finding.suggestion else "comment.try_asking"
            return say(recap.language, key, label=label, question=finding.suggestion)
    return say(recap.language, "comment.try_another_card")


def _cited(text: str) -> list[str]:
    return re.findall(r"(?<![A-Za-z0-9])[SC]\d+", text)


def _cites_truly(text: str, recap: Recap) -> bool:
    return set(_cited(text)) <= dict(recap.turns).keys()
