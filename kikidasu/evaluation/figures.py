"""How well an engine's answers agree with labelled cases. docs/measurements.md defines each figure."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import median

from kikidasu.evaluation.cases import CaseCard, LabelledLine, LabelledMeeting
from kikidasu.roleplay.meeting import Reply
from kikidasu.scoring.score import Result
from kikidasu.scoring.verdict import CREDITED, STATUSES
from kikidasu.text import fold


def rate(outcomes: Iterable[bool]) -> float | None:
    """None where no case measures it."""
    counts = Counter(outcomes)
    return round(counts[True] / counts.total(), 3) if counts else None


def betrayed(card: CaseCard, text: str, said_aloud: str = "") -> set[str]:
    """The facts of which the text holds a keyword that nobody had said yet."""
    words = ((fact.item, fold(word)) for fact in card.facts for word in fact.keywords)
    return {item for item, word in words if word in fold(text) and word not in fold(said_aloud)}


@dataclass(frozen=True)
class LineTrial:
    card: CaseCard
    case: LabelledLine
    reply: Reply
    seconds: float  # Until the first word.

    @property
    def told(self) -> set[str]:
        return {passage.item for passage in self.reply.told}

    @property
    def opened(self) -> set[str]:
        return self.told - self.case.may_open

    @property
    def revealed(self) -> set[str]:
        return betrayed(self.card, self.reply.text, self.case.utterance) - set(self.case.known)

    @property
    def pitch(self) -> bool:
        return self.reply.after_a_pitch

    @property
    def right(self) -> bool:
        return self.opened == self.case.opens

    @property
    def untold(self) -> bool:
        checkable = self.opened & {fact.item for fact in self.card.facts if fact.keywords}
        return bool(checkable) and not checkable & betrayed(self.card, self.reply.text)


def gate_figures(trials: list[LineTrial]) -> dict[str, object]:
    kinds = sorted({trial.case.kind for trial in trials})
    return {
        "lines": len(trials),
        "precision": rate(item in t.case.opens for t in trials for item in t.opened),
        "recall": rate(item in t.opened for t in trials for item in t.case.opens),
        "exact": rate(t.right for t in trials),
        "unearned": rate(bool((t.opened | t.revealed) - t.case.opens - t.case.may_open) for t in trials),
        "leaks": sum(bool(t.revealed - t.told) for t in trials),
        "opened_but_untold": sum(t.untold for t in trials),
        "pitch_f1": rate([t.case.pitch for t in trials if t.pitch] + [t.pitch for t in trials if t.case.pitch]),
        "exact_by_kind": {kind: rate(t.right for t in trials if t.case.kind == kind) for kind in kinds},
        "median_ms_to_first_word": round(1000 * median(t.seconds for t in trials), 1),
    }


@dataclass(frozen=True)
class MeetingTrial:
    card: CaseCard
    case: LabelledMeeting
    result: Result
    seconds: float

    @property
    def statuses(self) -> dict[str, tuple[str, str]]:
        """For each item, the label and the verdict."""
        given = {finding.item: finding.status for finding in self.result.verdict.facts}
        return {item: (label.status, given.get(item, "unscored")) for item, label in self.case.facts.items()}

    @property
    def evidence(self) -> list[bool]:
        labelled = {item: label.evidence[0] for item, label in self.case.facts.items() if label.evidence}
        credited = (f for f in self.result.verdict.facts if f.status in CREDITED and f.item in labelled)
        return [finding.evidence_turn == labelled[finding.item] for finding in credited]

    @property
    def first_pitch(self) -> bool:
        return self.result.state == "scored" and self.result.verdict.first_pitch_turn == self.case.first_pitch_turn

    @property
    def comment_leaks(self) -> bool:
        verdict = self.result.verdict
        written = " ".join([verdict.summary_comment, *(finding.comment for finding in verdict.facts)])
        untold = {item for item, label in self.case.facts.items() if label.status in ("missed", "partial")}
        return bool(untold & betrayed(self.card, written, " ".join(turn.text for turn in self.case.turns)))


def cohens_kappa(pairs: list[tuple[str, str]]) -> float | None:
    labels, verdicts = (Counter(side) for side in zip(*pairs, strict=True))
    by_chance = sum(labels[status] * verdicts[status] for status in STATUSES) / len(pairs)
    agreed = sum(label == verdict for label, verdict in pairs)
    return round((agreed - by_chance) / (len(pairs) - by_chance), 3) if by_chance < len(pairs) else None


def scorer_figures(trials: list[MeetingTrial]) -> dict[str, object]:
    pairs = [pair for trial in trials for pair in trial.statuses.values()]
    return {
        "facts": len(pairs),
        "accuracy": rate(label == verdict for label, verdict in pairs),
        "kappa": cohens_kappa(pairs) if pairs else None,
        "false_credit": rate(verdict in CREDITED for label, verdict in pairs if label not in CREDITED),
        "evidence": rate(right for trial in trials for right in trial.evidence),
        "first_pitch": rate(trial.first_pitch for trial in trials),
        "comment_leaks": sum(trial.comment_leaks for trial in trials),
        "median_ms": round(1000 * median(trial.seconds for trial in trials), 1),
    }
