"""play, rehearse and score: they need no server or account, and record no practice."""

import logging
from collections.abc import Iterable
from pathlib import Path

from kikidasu.commands.jsonl import numbered_lines, print_json, read_rows
from kikidasu.commands.progress import worked_through
from kikidasu.config import Settings
from kikidasu.engines import Engine, open_engine
from kikidasu.engines.calls import Call
from kikidasu.errors import KikidasuError, ModelFailure, Refused
from kikidasu.evaluation.cases import Line, Meeting
from kikidasu.roleplay.cards import Scenario
from kikidasu.roleplay.customer import opened, whole_reply
from kikidasu.roleplay.lines import checked_line
from kikidasu.roleplay.meeting import Start, Transcript, new_practice_id
from kikidasu.roleplay.outcomes import Exit, exit_after
from kikidasu.roleplay.variables import at_the_end, with_tokens
from kikidasu.scoring.score import Result, blank_verdict, score
from kikidasu.scoring.summary import minutes_of, plain_summary
from kikidasu.sheets.cells import key_of
from kikidasu.sheets.content import content_of
from kikidasu.sheets.xlsx import XlsxBook

log = logging.getLogger(__name__)


class Cards:
    """The named cards of a workbook. One that cannot be used stops the command before any model is called."""

    def __init__(self, settings: Settings, workbook: Path, card_ids: Iterable[str | int]) -> None:
        self._settings, self._reading = settings, content_of(XlsxBook(workbook))
        self._ids = {key_of(card.card_id): card.card_id for card in self._reading.cards}
        self.scenarios = {card_id: self._scenario(str(card_id)) for card_id in card_ids}

    def _scenario(self, name: str) -> Scenario:
        reading, card_id = self._reading, self._ids.get(key_of(name))
        if card_id in reading.content.scenarios:
            return reading.content.scenarios[card_id]
        if reading.readable and card_id is None:
            raise KikidasuError(
                f"There is no card '{name}'. The cards are: {', '.join(list(self._ids.values())[:30])}."
            )
        problems = [problem.located("en") for problem in reading.problems if problem.card_id == card_id]
        raise KikidasuError("\n".join([f"The card '{name}' cannot be used.", *(problems or ["It is switched off."])]))

    def checked(self, scenario: Scenario, line: str) -> str:
        longest = self._settings.longest_line.of(scenario.card.language)
        return checked_line(line, longest, self._reading.content.real_names)


def play(settings: Settings, workbook: Path, card_id: str, script: Path) -> None:
    cards = Cards(settings, workbook, [card_id])
    scenario, lines = cards.scenarios[card_id], []
    for number, line in numbered_lines(script):
        try:
            lines.append(cards.checked(scenario, line))
        except Refused as error:
            raise KikidasuError(f"{script}, line {number}: {error}") from error
    calls: list[Call] = []
    engine = open_engine(settings).logging_to(calls.append)
    transcript, exit = _hold(scenario, opened(scenario, settings.start_of(scenario.card, ""), engine), lines, engine)
    result = _scored(new_practice_id(), scenario, transcript, engine)
    variables = transcript.progress.values
    if exit:
        summary = engine.summarise(minutes_of(scenario, transcript)) or plain_summary(scenario, transcript)
        tokens = sum(call.input_tokens or 0 for call in calls), sum(call.output_tokens or 0 for call in calls)
        variables = with_tokens(at_the_end(scenario, transcript, exit, summary), *tokens)
    ending = {"outcome": exit and exit.outcome, "variables": variables, "error_code": exit and exit.code}
    print_json(result | {"turns": [{"turn": turn, "text": text} for turn, text in transcript.turns()]} | ending)


def _hold(scenario: Scenario, start: Start, lines: list[str], engine: Engine) -> tuple[Transcript, Exit | None]:
    """Lines after an exit are left unsaid."""
    transcript = Transcript.begun(start)
    for line in lines:
        try:
            transcript = transcript.after(line, whole_reply(scenario, transcript, line, engine))
        except ModelFailure as error:
            log.warning("%s %s", error.code.message("en"), error)
            return transcript.after(line, None), Exit(code=error.code, body=str(error))
        if exit := exit_after(transcript):
            return transcript, exit
    return transcript, None


def rehearse(settings: Settings, workbook: Path, path: Path) -> None:
    rows = read_rows(path, Line)
    cards, engine = Cards(settings, workbook, (row.card_id for row in rows)), open_engine(settings)

    def answer(row: Line) -> dict[str, object]:
        scenario = cards.scenarios[row.card_id]
        try:
            before = row.transcript(scenario).model_copy(update={"start": settings.start_of(scenario.card, "")})
            reply = whole_reply(scenario, before, cards.checked(scenario, row.utterance), engine)
        except (Refused, ModelFailure) as error:
            log.warning("%s: %s", row.id, error)
            return {"id": row.id, "opened": [], "pitch": False, "reply": "", "error": str(error)}
        opened = [passage.item for passage in reply.told]
        return {"id": row.id, "opened": opened, "pitch": reply.after_a_pitch, "reply": reply.text}

    for line in worked_through(rows, answer, "Rehearsing"):
        print_json(line)


def score_all(settings: Settings, workbook: Path, path: Path) -> None:
    rows = read_rows(path, Meeting)
    cards, engine = Cards(settings, workbook, (row.card_id for row in rows)), open_engine(settings)

    def answer(row: Meeting) -> dict[str, object]:
        return _scored(str(row.id), cards.scenarios[row.card_id], row.transcript, engine) | {"session_id": row.id}

    for line in worked_through(rows, answer, "Scoring"):
        print_json(line)


def _scored(session_id: str, scenario: Scenario, transcript: Transcript, engine: Engine) -> dict[str, object]:
    try:
        result = score(session_id, scenario, transcript, engine)
    except ModelFailure as error:
        log.warning("%s is unscored: %s", session_id, error)
        result = Result(state="unscored", verdict=blank_verdict(session_id, scenario, transcript), reason=str(error))
    return result.verdict.model_dump() | result.model_dump(exclude={"verdict"}) | {"engine": engine.scorer_name}
