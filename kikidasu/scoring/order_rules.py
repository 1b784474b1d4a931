"""Did things come in the order that the Rules rows ask for?"""

from typing import Literal

from kikidasu.roleplay.cards import PITCH, Frozen, Rule
from kikidasu.roleplay.meeting import line_number
from kikidasu.scoring.verdict import Assessment

Outcome = Literal["kept", "broken", "not_judged"]


class RuleResult(Frozen):
    rule_id: str
    result: Outcome


def judge_rules(rules: tuple[Rule, ...], assessment: Assessment) -> tuple[RuleResult, ...]:
    return tuple(RuleResult(rule_id=rule.rule_id, result=_judge(rule, assessment)) for rule in rules)


def broken_rules(rules: tuple[Rule, ...], results: tuple[RuleResult, ...]) -> tuple[Rule, ...]:
    broken = {ruled.rule_id for ruled in results if ruled.result == "broken"}
    return tuple(rule for rule in rules if rule.rule_id in broken)


def happenings(assessment: Assessment) -> dict[str, str | None]:
    """The S line at which the pitch and each item happened."""
    return {finding.item: finding.evidence_turn for finding in assessment.facts} | {PITCH: assessment.first_pitch_turn}


def _judge(rule: Rule, assessment: Assessment) -> Outcome:
    happened = happenings(assessment)
    if rule.first not in happened or rule.then not in happened:
        return "not_judged"
    first, then = happened[rule.first], happened[rule.then]
    if then is None:
        return "kept"
    volunteered = {f.item: f.told_turn for f in assessment.facts if f.status == "volunteered"}
    if _earlier(volunteered.get(rule.first), then):
        return "not_judged"
    return "kept" if _earlier(first, then) else "broken"


def _earlier(turn: str | None, than: str) -> bool:
    return turn is not None and line_number(turn) < line_number(than)
