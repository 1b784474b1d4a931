"""A meeting as numbered exchanges, and what the customer has told in it."""

import secrets
from collections.abc import Iterable, Iterator
from datetime import date, datetime
from typing import Any, Literal

from pydantic import Field

from kikidasu.roleplay.cards import Frozen
from kikidasu.roleplay.options import Options

FactState = Literal["locked", "half_told", "told"]


class Decision(Frozen):
    """The gate's reading of one rep line."""

    met: tuple[str, ...] = ()  # Items asked for in the way that their condition demands.
    near_misses: tuple[str, ...] = ()
    unsure: tuple[str, ...] = ()
    acts: tuple[str, ...] = ()  # What else the line does, most likely first: pitch, greet, recap and so on.
    chances: dict[str, float] = {}  # The numbers behind the decision, where the engine has any.
    topics: dict[str, float | None] = {}  # The candidates, each with its fit where the engine has a number.
    topic: str = ""
    outcome: str = ""  # The one that the line heads for.
    data: dict[str, str] = {}

    @property
    def pitch(self) -> bool:
        return "pitch" in self.acts


class Passage(Frozen):
    """The card's words for a fact, or for a piece of it."""

    item: str
    sentences: tuple[str, ...]
    completes: bool
    spoken_style: bool = True  # False for a staff note, which a model may put into the customer's words.


class ActionRun(Frozen):
    action: str
    arguments: str
    result: dict[str, Any]
    error: str
    seconds: float

    @property
    def words(self) -> str:
        return str(self.result.get("words", ""))


class Progress(Frozen):
    """How far the meeting has come towards an outcome."""

    heading: str = ""
    since: int = 0  # The rep line that first headed for one.
    values: dict[str, str] = {}
    asked: str = ""  # The variable that the customer has just asked for.
    reached: bool = False


class Start(Frozen):
    """What a meeting begins with. A retry begins with the same."""

    today: date = Field(default_factory=lambda: datetime.now().astimezone().date())
    options: Options = Options()
    variables: dict[str, str] = {}
    memory: str = ""  # What the customer was handed from the meeting before.
    opening: str = ""


class Reply(Frozen):
    text: str
    told: tuple[Passage, ...] = ()
    decision: Decision | None = None  # None in a transcript from elsewhere.
    progress: Progress | None = None
    action: ActionRun | None = None
    trimmed: str = ""  # A closing message that was kept from the rep; the text is then empty.

    @property
    def after_a_pitch(self) -> bool:
        return bool(self.decision and self.decision.pitch)


class Exchange(Frozen):
    """Rep line Sn and its reply Cn. Exchange 0 is an opening by the customer, and has no rep line."""

    number: int
    line: str
    reply: Reply | None = None

    @property
    def answer(self) -> str:
        return self.reply.text if self.reply else ""

    @property
    def decision(self) -> Decision | None:
        return self.reply.decision if self.reply else None


class Transcript(Frozen):
    exchanges: tuple[Exchange, ...] = ()
    told_before: tuple[Passage, ...] = ()  # For rehearsing a line from the middle of a meeting.
    start: Start = Field(default_factory=Start)

    @classmethod
    def begun(cls, start: Start, exchanges: Iterable[Exchange] = ()) -> "Transcript":
        opening = [Exchange(number=0, line="", reply=Reply(text=start.opening))] if start.opening else []
        return cls(start=start, exchanges=(*opening, *exchanges))

    @property
    def progress(self) -> Progress:
        return next((e.reply.progress for e in reversed(self.exchanges) if e.reply and e.reply.progress), Progress())

    @property
    def variables(self) -> dict[str, str]:
        return self.start.variables | self.progress.values

    @classmethod
    def from_roles(cls, turns: Iterable[tuple[str, str]]) -> "Transcript":
        """Numbers (S or C, text) pairs. Customer lines in a row are one reply."""
        exchanges = [Exchange(number=0, line="")]
        for role, text in turns:
            last = exchanges[-1]
            if role == "S":
                exchanges.append(Exchange(number=last.number + 1, line=text))
            else:
                exchanges[-1] = last.model_copy(update={"reply": Reply(text=f"{last.answer}\n{text}".strip())})
        return cls(exchanges=tuple(e for e in exchanges if e.number or e.reply))

    def turns(self) -> Iterator[tuple[str, str]]:
        """Every line under its number: (S1, text), (C1, text) and so on."""
        for exchange in self.exchanges:
            if exchange.number:
                yield f"S{exchange.number}", exchange.line
            if exchange.reply and not exchange.reply.trimmed:
                yield f"C{exchange.number}", exchange.reply.text

    def decisions(self) -> dict[str, Decision]:
        """The gate's, by rep line."""
        return {f"S{exchange.number}": exchange.decision for exchange in self.exchanges if exchange.decision}

    def count(self, role: Literal["S", "C"]) -> int:
        return sum(turn.startswith(role) for turn, _ in self.turns())

    @property
    def last_answer(self) -> str:
        return self.exchanges[-1].answer if self.exchanges else ""

    def passages(self, item: str) -> list[Passage]:
        told_here = (passage for e in self.exchanges if e.reply for passage in e.reply.told)
        return [passage for passage in (*self.told_before, *told_here) if passage.item == item]

    def state(self, item: str) -> FactState:
        passages = self.passages(item)
        if any(passage.completes for passage in passages):
            return "told"
        return "half_told" if passages else "locked"

    def with_start(self, **changes: object) -> "Transcript":
        return self.model_copy(update={"start": self.start.model_copy(update=changes)})

    def before(self, number: int) -> "Transcript":
        """The meeting as it stood when rep line `number` was due."""
        return self.model_copy(update={"exchanges": tuple(e for e in self.exchanges if e.number < number)})

    def after(self, line: str, reply: Reply | None) -> "Transcript":
        exchange = Exchange(number=self.count("S") + 1, line=line, reply=reply)
        return self.model_copy(update={"exchanges": (*self.exchanges, exchange)})


def line_number(turn: str) -> int:
    return int(turn[1:])


def new_practice_id() -> str:
    return f"p{secrets.token_hex(6)}"  # The letter keeps spreadsheets from reading it as a number.
