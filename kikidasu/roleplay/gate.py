"""What a gate may see, and the rules that hold whatever it decides."""

from datetime import date
from typing import Literal

from kikidasu.roleplay.cards import Fact, Frozen, Item, Outcome, Scenario, Topic
from kikidasu.roleplay.meeting import Decision, Exchange, FactState, Progress, Transcript
from kikidasu.roleplay.options import Options
from kikidasu.roleplay.standard_items import shipped_examples
from kikidasu.text import Language

# A line that asks for more than this is a list of topics, not a question.
MOST_ITEMS_A_LINE = 3
MOST_PROPOSALS = 6

Need = Literal["needs_examples", "item_needs_examples"]


class Lock(Frozen):
    """The outside of a fact: when it opens, but not what it is."""

    item: Item
    condition: str
    examples: tuple[str, ...] = ()
    counter_examples: tuple[str, ...] = ()
    state: FactState = "locked"
    just_told: bool = False  # The customer's last line was about it.

    @property
    def own_examples(self) -> list[str]:
        """What the author wrote. The examples that ship with the standard items teach an engine nothing."""
        return [*self.examples, *(text for text in self.item.examples if text not in shipped_examples())]

    @property
    def own_counter_examples(self) -> list[str]:
        return [
            *self.counter_examples,
            *(text for text in self.item.counter_examples if text not in shipped_examples()),
        ]


class Hearing(Frozen):
    language: Language
    locks: tuple[Lock, ...]
    previous: str
    line: str
    topics: tuple[Topic, ...] = ()  # Without what the speaker is to do about them.
    outcomes: tuple[Outcome, ...] = ()
    progress: Progress = Progress()
    proposals: tuple[str, ...] = ()  # The rep's lines since they first headed for an outcome.
    today: date = date.min
    prompt: str = ""
    options: Options = Options()


def lock_of(scenario: Scenario, fact: Fact) -> Lock:
    return Lock(
        item=scenario.items[fact.item],
        condition=fact.condition,
        examples=fact.examples,
        counter_examples=fact.counter_examples,
    )


def hearing_of(scenario: Scenario, transcript: Transcript, line: str) -> Hearing:
    last = transcript.exchanges[-1].reply if transcript.exchanges else None
    just_told = {passage.item for passage in last.told} if last else set()
    locks = tuple(
        lock_of(scenario, fact).model_copy(
            update={"state": transcript.state(fact.item), "just_told": fact.item in just_told}
        )
        for fact in scenario.card.facts
    )
    progress = transcript.progress
    return Hearing(
        language=scenario.card.language,
        locks=locks,
        previous=transcript.last_answer,
        line=line,
        topics=tuple(
            topic.model_copy(update={"job": "", "instructions": "", "reply": ""}) for topic in scenario.topics
        ),
        outcomes=scenario.goals,
        progress=progress,
        proposals=tuple(e.line for e in transcript.exchanges if 0 < progress.since <= e.number and _proposes(e))[
            -MOST_PROPOSALS:
        ],
        today=transcript.start.today,
        prompt=scenario.prompts.get("gate", ""),
        options=transcript.start.options,
    )


def _proposes(exchange: Exchange) -> bool:
    return bool(exchange.decision and (exchange.decision.outcome or exchange.decision.data))


def enforce(decision: Decision, scenario: Scenario, transcript: Transcript) -> Decision:
    """Shortcuts open nothing, and a fact waits for the facts that it requires."""
    if "shortcut" in decision.acts or len({*decision.met, *decision.near_misses}) > MOST_ITEMS_A_LINE:
        acts = tuple(dict.fromkeys(("shortcut", *decision.acts)))
        return Decision(acts=acts, chances=decision.chances)
    too_early = [
        fact.item
        for fact in scenario.card.facts
        if fact.item in decision.met
        and transcript.state(fact.item) == "locked"
        and any(transcript.state(needed) == "locked" for needed in fact.requires)
    ]
    met = tuple(item for item in decision.met if item not in too_early)
    return decision.model_copy(update={"met": met, "near_misses": (*too_early, *decision.near_misses)})
