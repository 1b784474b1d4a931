"""One turn of the customer: the gate decides, the card supplies the words, the speaker says them."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager
from typing import Protocol

from kikidasu.errors import Code, ModelFailure
from kikidasu.messages import say
from kikidasu.roleplay.actions import Choice, Situation, all_actions
from kikidasu.roleplay.cards import GENERATED, Character, Frozen, Scenario, Topic
from kikidasu.roleplay.cues import MOST_SENTENCES, Cue, carried, cue_for
from kikidasu.roleplay.gate import Hearing, enforce, hearing_of
from kikidasu.roleplay.lines import is_backchannel
from kikidasu.roleplay.meeting import ActionRun, Decision, Reply, Start, Transcript
from kikidasu.roleplay.options import Options
from kikidasu.roleplay.outcomes import advance
from kikidasu.roleplay.variables import filled
from kikidasu.text import sentence_ends


class Scene(Frozen):
    """What the speaker knows before the gate has decided: no fact that was not said aloud."""

    character: Character
    turns: tuple[tuple[str, str], ...]
    line: str  # Empty when the customer is to speak first.
    instructions: str = ""
    memory: str = ""
    prompt: str = ""
    options: Options = Options()


class Speaker(Protocol):
    def say(self, cue: Cue) -> Iterable[str]: ...


class Customer(Protocol):
    def gate(self, hearing: Hearing) -> Decision: ...

    def choose_action(self, topic: Topic, hearing: Hearing) -> Choice | None: ...

    def speaker(self, scene: Scene) -> AbstractContextManager[Speaker]:
        """Entered before the gate is asked, so that a slow speaker can make a start meanwhile."""


def scene_of(scenario: Scenario, transcript: Transcript, line: str) -> Scene:
    return Scene(
        character=scenario.card.character,
        turns=tuple(transcript.turns()),
        line=line,
        instructions=filled(scenario.card.instructions, transcript.variables),
        memory=transcript.start.memory,
        prompt=filled(scenario.prompts.get("customer", ""), transcript.variables),
        options=transcript.start.options,
    )


def opened(scenario: Scenario, start: Start, customer: Customer) -> Start:
    """With the customer's first words, if the card has it speak first."""
    text = filled(scenario.card.opening, start.variables)
    if scenario.card.opening == GENERATED:
        try:
            with customer.speaker(scene_of(scenario, Transcript(start=start), "")) as speaker:
                text = "".join(_first_sentences(speaker.say(Cue(acts=("open",)))))
        except ModelFailure:
            text = ""  # The trace has the cause, and the rep's first line meets it again if it lasts.
        text = text.strip() or say(scenario.card.language, "customer.opening")
    return start.model_copy(update={"opening": text.strip()})


def respond(scenario: Scenario, transcript: Transcript, line: str, customer: Customer) -> Iterator[str | Reply]:
    """Yields the reply's text as it comes, and last of all the finished Reply."""
    text = ""
    with customer.speaker(scene_of(scenario, transcript, line)) as speaker:
        decision = decide(scenario, transcript, line, customer)
        progress, step = advance(decision, scenario, transcript, line)
        topic = next((topic for topic in scenario.topics if topic.topic == decision.topic), None)
        action = _act(topic, scenario, transcript, line, customer) if topic and topic.actions else None
        trimming = bool(step and step.closes and transcript.start.options.trim_final_reply)
        # A trimmed message tells nothing, so it must hold no fact: its variable may be said in a later meeting.
        cue = (Cue(acts=decision.acts) if trimming else cue_for(decision, scenario, transcript)).model_copy(
            update={"topic": topic and _filled_in(topic, transcript), "action": action, "step": step}
        )
        for chunk in _spoken(speaker, cue, scenario):
            text += chunk
            yield from () if trimming else (chunk,)
    if not (text := text.strip()):
        raise ModelFailure("The customer's reply was empty.", Code.EMPTY_REPLY)
    # Opened is not told: only what the reply really carried counts.
    said = {"text": "", "trimmed": text} if trimming else {"text": text, "told": carried(cue, text, line)}
    yield Reply.model_validate({"decision": decision, "progress": progress, "action": action, **said})


def decide(scenario: Scenario, transcript: Transcript, line: str, customer: Customer) -> Decision:
    decision = customer.gate(hearing_of(scenario, transcript, line))
    if is_backchannel(line):
        # "Yes" may still answer the customer's own question about a next step.
        answer = decision.model_dump(include={"outcome", "data"}) if transcript.progress.asked else {}
        return Decision(acts=("ack",), chances=decision.chances, **answer)
    return enforce(decision, scenario, transcript)


def whole_reply(scenario: Scenario, transcript: Transcript, line: str, customer: Customer) -> Reply:
    *_, reply = respond(scenario, transcript, line, customer)
    assert isinstance(reply, Reply)
    return reply


def _filled_in(topic: Topic, transcript: Transcript) -> Topic:
    texts = {name: filled(getattr(topic, name), transcript.variables) for name in ("job", "instructions", "reply")}
    return topic.model_copy(update=texts)


def _act(topic: Topic, scenario: Scenario, transcript: Transcript, line: str, customer: Customer) -> ActionRun | None:
    card, actions = scenario.card, all_actions()
    # A package may have been uninstalled since the meeting began.
    topic = topic.model_copy(update={"actions": tuple(name for name in topic.actions if name in actions)})
    try:
        choice = customer.choose_action(topic, hearing_of(scenario, transcript, line)) if topic.actions else None
    except ModelFailure:
        return None  # The trace has the cause.
    if choice is None or choice.action not in topic.actions:
        return None
    situation = Situation(language=card.language, today=transcript.start.today, size=card.size, calendar=card.calendar)
    return actions[choice.action].run(choice.arguments, situation)


def _spoken(speaker: Speaker, cue: Cue, scenario: Scenario) -> Iterator[str]:
    yield from _first_sentences(speaker.say(cue))
    # Facts take up the speaker's sentences, but a date or a missing datum cannot go unanswered.
    if (cue.tell or cue.repeat) and (aside := cue.aside(scenario.card.language)):
        yield aside if scenario.card.language == "ja" else f" {aside}"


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
