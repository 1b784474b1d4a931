"""The cells from which a practice can be rebuilt exactly. The others are written for people to read."""

from collections.abc import Callable, Iterator
from datetime import datetime

from pydantic import BaseModel, ConfigDict

from kikidasu.roleplay.cards import Scenario
from kikidasu.roleplay.meeting import ActionRun, Decision, Passage, Progress, Reply, Start
from kikidasu.roleplay.outcomes import Exit
from kikidasu.scoring.review import Review
from kikidasu.scoring.score import Result, State
from kikidasu.sheets.cells import cell_json, cell_text
from kikidasu.store.documents import MentorCells, Silences
from kikidasu.store.tables import CardVersion, Ending, Practice, Turn, User
from kikidasu.text import Language

Cells = Callable[[str, str], str]  # A tab's cell, by the row's key and the column.


class Data(BaseModel):
    model_config = ConfigDict(from_attributes=True)


def json_cell(model: BaseModel) -> str:
    return cell_json(model.model_dump_json())


class RepData(Data):
    """No role and no password: whoever may edit the workbook must not be able to grant either."""

    email: str
    name: str
    language: Language


class PracticeData(Data):
    format: int = 1
    id: str
    rep: RepData
    version: str
    state: State
    started_at: datetime
    closes_at: datetime
    ended_at: datetime | None = None
    ended_by: Ending | None = None
    customer_engine: str
    scorer_engine: str
    reason: str
    review: Review | None = None
    mentor_cells: MentorCells | None = None
    revision: int
    retry_of: str | None = None
    inherited: int = 0
    follows: str | None = None
    start: Start | None = None
    exit: Exit | None = None
    summary: str = ""
    silences: Silences | None = None
    answered: tuple[bool, ...] = ()  # For each rep line; a missing row is thus noticed.


class VersionData(Data):
    first_used_at: datetime
    scenario: Scenario


class LineData(Data):
    key: str
    said_at: datetime
    exact: str | None = None  # The text, where a cell cannot hold it as it is.
    misheard: str = ""
    trimmed_reply: Reply | None = None  # It has no row of its own.


class ReplyData(Data):
    told: tuple[Passage, ...]
    decision: Decision | None = None
    progress: Progress | None = None
    action: ActionRun | None = None
    exact: str | None = None


def practice_data(practice: Practice) -> PracticeData:
    answered = tuple(bool(turn.reply and not turn.reply.trimmed) for turn in practice.turns)
    return PracticeData.model_validate(practice).model_copy(update={"answered": answered})


def turn_data(turn: Turn) -> Iterator[tuple[str, str, Data]]:
    def exact(text: str) -> str | None:
        return None if cell_text(text) == text else text

    reply = turn.reply
    said = LineData.model_validate(turn).model_copy(
        update={"exact": exact(turn.line), "trimmed_reply": reply if reply and reply.trimmed else None}
    )
    yield f"S{turn.number}", turn.line, said
    if reply and not reply.trimmed:
        yield (
            f"C{turn.number}",
            reply.text,
            ReplyData.model_validate(reply).model_copy(update={"exact": exact(reply.text)}),
        )


def rebuilt(data: PracticeData, result: str, turns: Cells, versions: Cells) -> Practice:
    version = VersionData.model_validate_json(versions(data.version, "card"))
    return Practice(
        **{name: value for name, value in data if name not in ("format", "rep", "answered")},
        sent_revision=data.revision,
        result=Result.model_validate_json(result) if result or data.state == "scored" else None,
        rep=User(**dict(data.rep), role="rep"),
        card_version=CardVersion(version=data.version, card_id=version.scenario.card.card_id, **dict(version)),
        turns=[_turn(data, number, turns) for number in range(1, len(data.answered) + 1)],
    )


def _turn(practice: PracticeData, number: int, turns: Cells) -> Turn:
    line, reply = f"{practice.id}-S{number}", f"{practice.id}-C{number}"
    said = LineData.model_validate_json(turns(line, "data"))
    turn = Turn(number=number, key=said.key, said_at=said.said_at, line=said.exact or turns(line, "text"))
    turn.misheard, turn.reply = said.misheard, said.trimmed_reply
    if practice.answered[number - 1]:
        heard = ReplyData.model_validate_json(turns(reply, "data"))
        turn.reply = Reply(text=heard.exact or turns(reply, "text"), **heard.model_dump(exclude={"exact"}))
    return turn
