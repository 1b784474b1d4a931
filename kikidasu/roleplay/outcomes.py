"""How a meeting moves towards an outcome, and when it takes an exit."""

from kikidasu.errors import Code
from kikidasu.messages import say
from kikidasu.roleplay.calendar import in_words, is_free
from kikidasu.roleplay.cards import DEFAULT_EXIT, Card, Datum, Frozen, Outcome, Scenario
from kikidasu.roleplay.data_kinds import appointment, is_for_a_meeting, is_settled, kind_of
from kikidasu.roleplay.dates import When, read_when
from kikidasu.roleplay.lines import printable
from kikidasu.roleplay.meeting import Decision, Progress, Transcript
from kikidasu.roleplay.offers import offer, wants_an_offer
from kikidasu.text import Language, join_sentences

LONGEST_VALUE = 300


class Exit(Frozen):
    outcome: str = DEFAULT_EXIT
    code: Code | None = None
    body: str = ""  # The provider's reply, for staff.


class Step(Frozen):
    """What one line does for an outcome. It is all that the speaker learns of them."""

    outcome: Outcome
    missing: tuple[Datum, ...]
    when: str  # The appointment in words, if one is named.
    clash: bool
    offer: str = ""  # A free time in words, after a clash or when the rep has asked for one.

    @property
    def closes(self) -> bool:
        return not (self.missing or self.clash)

    def words(self, language: Language) -> list[str]:
        if self.clash or self.offer:
            refusal = [say(language, "customer.busy", when=self.when)] if self.clash else []
            return [
                *refusal,
                say(language, "customer.free" if self.offer else "customer.another_time", when=self.offer),
            ]
        if self.missing:
            datum = self.missing[0]
            about = datum.description.splitlines()[0].rstrip("。. ")
            return [say(language, f"customer.ask_{kind_of(datum)}", about=about)]
        agreed = [say(language, "customer.agreed", when=self.when)] if self.when else []
        return [join_sentences([*agreed, say(language, "customer.closing")], language)]


def advance(
    decision: Decision, scenario: Scenario, transcript: Transcript, line: str
) -> tuple[Progress | None, Step | None]:
    """No step is taken at a line that neither heads for an outcome nor adds to the one in hand."""
    outcomes, before = {outcome.outcome: outcome for outcome in scenario.goals}, transcript.progress
    if not outcomes:
        return None, None
    today = transcript.start.today
    known = {datum.variable: datum for outcome in scenario.goals for datum in outcome.data}
    fresh = {
        name: kept
        for name, value in decision.data.items()
        if name in known and (kept := printable(value)[:LONGEST_VALUE]) and is_settled(known[name], kept, today)
    }
    values, outcome = before.values | fresh, outcomes.get(decision.outcome) or outcomes.get(before.heading)
    if outcome is None or not (decision.outcome or _adds_to(outcome, fresh, line, transcript)):
        return before.model_copy(update={"values": values, "asked": ""}), None
    step, values = _step(outcome, values, scenario.card, transcript, line)
    return Progress(
        heading=outcome.outcome,
        since=before.since or transcript.count("S") + 1,
        values=values,
        asked=step.missing[0].variable if step.missing else "",
        reached=step.closes,
    ), step


def _adds_to(outcome: Outcome, fresh: dict[str, str], line: str, transcript: Transcript) -> bool:
    supplies_data = any(datum.variable in fresh for datum in outcome.data)
    return supplies_data or (any(map(is_for_a_meeting, outcome.data)) and wants_an_offer(line, transcript))


def _step(
    outcome: Outcome, values: dict[str, str], card: Card, transcript: Transcript, line: str
) -> tuple[Step, dict[str, str]]:
    today = transcript.start.today
    when, holders = appointment(outcome.data, values, today)
    if when.day and not when.clock and (said := read_when(line, today)).day == when.day:
        when = When(when.day, said.clock)  # A card may collect the day alone, and yet be busy at that hour.
    # Whether or not an action looked it up, a customer books nothing for a time when it is busy.
    if clash := not is_free(card.calendar, when, today):
        values = {name: value for name, value in values.items() if name not in holders}
    missing = tuple(datum for datum in outcome.data if datum.variable not in values)
    if not (missing or clash):
        values = {datum.variable: values[datum.variable] for datum in outcome.data}
    offers = clash or (any(map(is_for_a_meeting, missing)) and wants_an_offer(line, transcript))
    own_time = in_words(offer(card.calendar, line, transcript, when.day), card.language) if offers else ""
    step = Step(outcome=outcome, missing=missing, when=in_words(when, card.language), clash=clash, offer=own_time)
    return step, values


def exit_after(transcript: Transcript) -> Exit | None:
    if transcript.progress.reached:
        return Exit(outcome=transcript.progress.heading)
    return Exit(code=Code.TURN_LIMIT) if transcript.count("S") >= transcript.start.options.max_turns else None
