"""What a gate's decision gives the speaker to say, and how much of it a reply really carried."""

from collections.abc import Sequence

from kikidasu.figures import figures
from kikidasu.roleplay.cards import Fact, Frozen, Scenario, Topic
from kikidasu.roleplay.meeting import ActionRun, Decision, Passage, Transcript
from kikidasu.roleplay.outcomes import Step
from kikidasu.text import Language, join_sentences, sentences, share_within

MOST_SENTENCES = 3
# A model that puts a staff note into its own words keeps at least this share of the wording.
CARRIED = 0.3


class Cue(Frozen):
    tell: tuple[Passage, ...] = ()
    repeat: tuple[Passage, ...] = ()
    near_miss: bool = False
    deflection: str = ""
    acts: tuple[str, ...] = ()
    topic: Topic | None = None
    action: ActionRun | None = None
    step: Step | None = None

    def aside(self, language: Language) -> str:
        """The action's result and the step towards an outcome, in plain words."""
        settled = self.step and self.step.when and (self.step.closes or self.step.clash or self.step.offer)
        result = [self.action.words] if self.action and not (settled and "free" in self.action.result) else []
        return join_sentences([*result, *(self.step.words(language) if self.step else ())], language)


def carried(cue: Cue, reply: str, question: str) -> tuple[Passage, ...]:
    said = (_keeping(p, [s for s in p.sentences if _carries(reply, s, question)]) for p in cue.tell)
    return tuple(passage for passage in said if passage.sentences)


def _carries(reply: str, sentence: str, question: str) -> bool:
    """An evasive reply echoes the question's words, so only the sentence's others count, and its figures."""
    wanted = figures(sentence)
    return share_within(sentence, reply, beyond=question) >= CARRIED and (not wanted or bool(wanted & figures(reply)))


def cue_for(decision: Decision, scenario: Scenario, transcript: Transcript) -> Cue:
    facts = {fact.item: fact for fact in scenario.card.facts}
    asked = [facts[item] for item in decision.met]
    if fresh := [fact for fact in asked if transcript.state(fact.item) != "told"]:
        return Cue(tell=_within_limit([_next_passage(fact, transcript) for fact in fresh]), acts=decision.acts)
    if asked:
        return Cue(repeat=_within_limit([whole_passage(fact) for fact in asked]), acts=decision.acts)
    missed = [facts[item] for item in decision.near_misses if transcript.state(item) == "locked"]
    deflection = next((fact.deflection for fact in missed if fact.deflection), "")
    return Cue(near_miss=bool(missed), deflection=deflection, acts=decision.acts)


def whole_passage(fact: Fact) -> Passage:
    return Passage(
        item=fact.item, sentences=tuple(sentences(fact.wording)), completes=True, spoken_style=bool(fact.answer)
    )


def _next_passage(fact: Fact, transcript: Transcript) -> Passage:
    if fact.first_answer and transcript.state(fact.item) == "locked":
        return Passage(item=fact.item, sentences=tuple(sentences(fact.first_answer)), completes=False)
    whole = whole_passage(fact)
    said = {sentence for passage in transcript.passages(fact.item) for sentence in passage.sentences}
    rest = tuple(sentence for sentence in whole.sentences if sentence not in said)
    return whole.model_copy(update={"sentences": rest or whole.sentences})


def _within_limit(passages: list[Passage]) -> tuple[Passage, ...]:
    """Deals out the reply's sentences one at a time, so that every fact gets a piece."""
    dealt = sorted((place, owner) for owner, passage in enumerate(passages) for place in range(len(passage.sentences)))
    owners = [owner for _, owner in dealt[:MOST_SENTENCES]]
    return tuple(_keeping(passage, passage.sentences[: owners.count(n)]) for n, passage in enumerate(passages))


def _keeping(passage: Passage, kept: Sequence[str]) -> Passage:
    completes = passage.completes and len(kept) == len(passage.sentences)
    return passage.model_copy(update={"sentences": tuple(kept), "completes": completes})
