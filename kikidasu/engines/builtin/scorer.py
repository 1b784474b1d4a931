"""The built-in scorer: finds each fact in what the customer said, then judges whether the rep had asked for it."""

from dataclasses import dataclass

from kikidasu.engines.builtin.conditions import demands_of
from kikidasu.engines.builtin.gate import PITCHES, Gate
from kikidasu.engines.builtin.labels import ITEMS
from kikidasu.engines.builtin.matching import Heard, Matcher, recited
from kikidasu.engines.builtin.trained import judge, logit, ngram_model
from kikidasu.engines.builtin.wording import coverage
from kikidasu.roleplay.cards import Card, Fact, Scenario
from kikidasu.roleplay.gate import Hearing, Lock, lock_of
from kikidasu.roleplay.meeting import Exchange, Transcript
from kikidasu.scoring.verdict import Assessment, Finding
from kikidasu.text import sentences

# A background line or a deflection with this much of a fact's wording gives the fact away.
GIVEN_AWAY = 0.6


@dataclass(frozen=True)
class Telling:
    """The lines that carried a fact, and the chances that the first did, was asked for, and that all came out."""

    lines: list[int]
    carried: float
    asked: float = 0
    whole: float = 0


@dataclass(frozen=True)
class BuiltinScorer:
    gate: Gate

    def assess(self, scenario: Scenario, transcript: Transcript) -> Assessment:
        exchanges, facts = transcript.exchanges, scenario.card.facts
        lines = self.heard(scenario, transcript)
        if transcript.decisions() and all(
            _saved_chances(exchange) for exchange in exchanges if exchange.reply and exchange.number
        ):
            tellings = [_in_the_cards_words(scenario.card, fact, exchanges, lines) for fact in facts]
        else:
            tellings = _in_any_words(Matcher(self.gate.reader, ngram_model("replies"), facts, lines), facts, lines)
        pitches = (
            f"S{e.number}" for e, line in zip(exchanges, lines, strict=True) if line.chances.get("pitch", 0) > PITCHES
        )
        return Assessment(
            facts=tuple(
                self._finding(scenario, f, telling, exchanges) for f, telling in zip(facts, tellings, strict=True)
            ),
            first_pitch_turn=next(pitches, None),
        )

    def heard(self, scenario: Scenario, transcript: Transcript) -> list[Heard]:
        locks = [lock_of(scenario, fact) for fact in scenario.card.facts]
        earlier = ["", *(exchange.answer for exchange in transcript.exchanges)]
        return [
            Heard(
                exchange.answer,
                exchange.line,
                _saved_chances(exchange) or self._chances(locks, exchange.line, previous),
            )
            for exchange, previous in zip(transcript.exchanges, earlier, strict=False)
        ]

    def _chances(self, locks: list[Lock], line: str, previous: str) -> dict[str, float]:
        if not line:
            return {}
        reading = self.gate.reader.read(line, previous)
        return reading.chances | {lock.item.item: self.gate.asks_for(lock, reading) for lock in locks}

    def _finding(self, scenario: Scenario, fact: Fact, telling: Telling, exchanges: tuple[Exchange, ...]) -> Finding:
        if not telling.lines:
            suggestion = self.suggestion(scenario, fact)
            return Finding(item=fact.item, status="missed", doubtful=_unsure(telling.carried), suggestion=suggestion)
        number = exchanges[telling.lines[0]].number
        doubtful = _unsure(telling.carried) or _unsure(telling.asked)
        if telling.asked < 0.5 or number == 0:
            return Finding(item=fact.item, status="volunteered", told_turn=f"C{number}", doubtful=doubtful)
        return Finding(
            item=fact.item,
            status="elicited" if telling.whole >= 0.5 else "partial",
            evidence_turn=f"S{number}",
            told_turn=f"C{number}",
            doubtful=doubtful or _unsure(telling.whole),
        )

    def suggestion(self, scenario: Scenario, fact: Fact) -> str:
        """The first of the item's example questions that would have opened the fact."""
        lock = lock_of(scenario, fact)
        examples = lock.item.examples
        if not demands_of(self.gate.reader, fact.condition, fact.item).manners:
            return next(iter(examples), "")
        hearings = (
            Hearing(language=scenario.card.language, locks=(lock,), previous="", line=line) for line in examples
        )
        return next((hearing.line for hearing in hearings if self.gate.decide(hearing).met), next(iter(examples), ""))


def _saved_chances(exchange: Exchange) -> dict[str, float]:
    return exchange.decision.chances if exchange.decision else {}


def _unsure(chance: float) -> bool:
    return 0.3 < chance < 0.7


def _in_the_cards_words(card: Card, fact: Fact, exchanges: tuple[Exchange, ...], lines: list[Heard]) -> Telling:
    """The built-in customer only ever quotes its card, so wording is enough to find a fact."""
    told = {place: p for place, e in enumerate(exchanges) if e.reply for p in e.reply.told if p.item == fact.item}
    pieces = sentences(f"{fact.wording}\n{fact.fact}")
    harmless = [card.background, *(each.deflection for each in card.facts)]
    slips = [
        place
        for place, exchange in enumerate(exchanges)
        if exchange.answer
        and all(recited(exchange.answer, harmless))
        and any(len(piece) > 12 and coverage(piece, [exchange.answer]) >= GIVEN_AWAY for piece in pieces)
    ]
    found = sorted({*told, *slips})
    if not found:
        return Telling([], carried=0)
    # The gate may have opened on a follow-up or on the author's example; a low reading then only raises a doubt.
    asked = max(lines[found[0]].chances.get(fact.item, 0), 0.5) if found[0] in told else 0
    return Telling(found, carried=1, asked=asked, whole=any(passage.completes for passage in told.values()))


def _in_any_words(matcher: Matcher, facts: tuple[Fact, ...], lines: list[Heard]) -> list[Telling]:
    carried = judge("carried", matcher.carry_measures())
    tellings = []
    for number, fact in enumerate(facts):
        chances = [
            1 if _quotes(line.text, fact) else float(row[number]) for line, row in zip(lines, carried, strict=True)
        ]
        if not (found := [place for place, chance in enumerate(chances) if chance >= 0.5]):
            tellings.append(Telling([], carried=max(chances)))
            continue
        asked = float(judge("asked", asked_measures(lines[found[0]], fact, facts, carried[found[0]].tolist())))
        texts = [lines[place].text for place in found]
        whole = 1 if all(recited(fact.wording, texts)) else float(judge("whole", matcher.whole_measures(number, found)))
        tellings.append(Telling(found, chances[found[0]], asked, whole))
    return tellings


def _quotes(text: str, fact: Fact) -> bool:
    return bool(fact.first_answer) and all(recited(fact.first_answer, [text]))


def asked_measures(line: Heard, fact: Fact, facts: tuple[Fact, ...], carried: list[float]) -> list[float]:
    """A question that another fact in the same reply explains is unlikely to have asked for this one."""
    others = [(line.chances.get(f.item, 0), chance) for f, chance in zip(facts, carried, strict=True) if f is not fact]
    return [
        logit(line.chances.get(fact.item, 0)),
        logit(line.chances.get("ask", 0)),
        max((asked for asked, _ in others), default=0),
        max((asked * told for asked, told in others), default=0),
        float(fact.item in ITEMS),
        coverage(line.question, [fact.condition, fact.fact]),
    ]
