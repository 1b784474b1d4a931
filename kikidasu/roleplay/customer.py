"""One turn of the customer: the gate decides, the card supplies the words, the speaker says them."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from typing import Protocol

from kikidasu.errors import Code, ModelFailure
from kikidasu.figures import figures
from kikidasu.roleplay.cards import Character, Fact, Frozen, Scenario
from kikidasu.roleplay.gate import Hearing, enforce, hearing
from kikidasu.roleplay.lines import is_backchannel
from kikidasu.roleplay.meeting import Decision, Passage, Reply, Transcript
from kikidasu.text import sentence_ends, sentences, share_within

MOST_SENTENCES = 3
# A model that puts a staff note into its own words keeps at least this share of the wording.
CARRIED = 0.3


class Scene(Frozen):
    """What the speaker knows before the gate has decided: no fact that was not said aloud."""

    character: Character
    turns: tuple[tuple[str, str], ...]
    line: str


class Cue(Frozen):
    """What the gate's decision adds."""

    tell: tuple[Passage, ...] = ()
    repeat: tuple[Passage, ...] = ()
    near_miss: bool = False
    deflection: str = ""
    acts: tuple[str, ...] = ()


class Speaker(Protocol):
    def say(self, cue: Cue) -> Iterable[str]: ...


class Customer(Protocol):
    def gate(self, hearing: Hearing) -> Decision: ...

    def speaker(self, scene: Scene) -> AbstractContextManager[Speaker]:
        """Entered before the gate is asked, so that a slow speaker can make a start meanwhile."""


def respond(scenario: Scenario, transcript: Transcript, line: str, customer: Customer) -> Iterator[str | Reply]:
    """Yields the reply's text as it comes, and last of all the finished Reply."""
    scene = Scene(character=scenario.card.character, turns=tuple(transcript.turns()), line=line)
    text = ""
    with customer.speaker(scene) as speaker:
        decision = decide(scenario, transcript, line, customer)
        cue = cue_for(decision, scenario, transcript)
        for chunk in _first_sentences(speaker.say(cue)):
            text += chunk
            yield chunk
    if not text.strip():
        raise ModelFailure("The customer's reply was empty.", Code.EMPTY_REPLY)
    # Opened is not told: only what the reply really carried counts.
    said = (_keeping(p, [s for s in p.sentences if _carries(text, s, line)]) for p in cue.tell)
    yield Reply(text=text.strip(), told=tuple(passage for passage in said if passage.sentences), decision=decision)


def decide(scenario: Scenario, transcript: Transcript, line: str, customer: Customer) -> Decision:
    decision = customer.gate(hearing(scenario, transcript, line))
    if is_backchannel(line):
        decision = decision.model_copy(update={"met": (), "near_misses": (), "unsure": (), "acts": ("ack",)})
    return enforce(decision, scenario, transcript)


def _carries(reply: str, sentence: str, question: str) -> bool:
    """An evasive reply echoes the question's words, so only the sentence's others count, and its figures."""
    wanted = figures(sentence)
    return share_within(sentence, reply, beyond=question) >= CARRIED and (not wanted or bool(wanted & figures(reply)))


def whole_reply(scenario: Scenario, transcript: Transcript, line: str, customer: Customer) -> Reply:
    *_, reply = respond(scenario, transcript, line, customer)
    assert isinstance(reply, Reply)
    return reply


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


def _first_sentences(chunks: Iterable[str]) -> Iterator[str]:
    text = ""
    for chunk in chunks:
        shown, text = len(text), text + chunk
        ends = sentence_ends(text)
        # An end counts only once more follows it: a closing bracket may be still to come.
        if len(ends) >= MOST_SENTENCES and text[ends[MOST_SENTENCES - 1] :].strip():
            yield text[shown : ends[MOST_SENTENCES - 1]]
            return
        yield chunk
