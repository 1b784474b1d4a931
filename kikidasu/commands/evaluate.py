from pathlib import Path
from typing import TypeVar

import click
from pydantic import TypeAdapter

from kikidasu.commands.jsonl import parsed, print_json, read_rows, read_text
from kikidasu.commands.progress import worked_through
from kikidasu.config import Settings
from kikidasu.engines import Engine, open_engine
from kikidasu.errors import KikidasuError
from kikidasu.evaluation.cases import Case, CaseCard, LabelledLine, LabelledMeeting
from kikidasu.evaluation.figures import LineTrial, MeetingTrial, gate_figures, scorer_figures
from kikidasu.evaluation.trials import try_line, try_meeting

Cards = dict[str | int, CaseCard]
Kind = TypeVar("Kind", bound=Case)


def evaluate(settings: Settings, folder: Path, misses: bool, compare: bool) -> None:
    if compare and settings.engine != "openai":
        raise KikidasuError("--compare measures hosted models. Set engine: openai.")
    path = folder / "cards.json"
    cards: Cards = {c.card_id: c for c in parsed(TypeAdapter(list[CaseCard]).validate_json, read_text(path), str(path))}
    lines = _cases(folder / "gate.jsonl", LabelledLine, cards)
    meetings = _cases(folder / "transcripts.jsonl", LabelledMeeting, cards)
    if not meetings and (compare or not lines):
        raise KikidasuError(f"{folder} needs cases in {'' if compare else 'gate.jsonl or '}transcripts.jsonl.")
    engine = open_engine(settings)
    # The built-in engine is timed on one core; a hosted model is only waited for.
    workers = 1 if settings.engine == "builtin" else 4
    tried_lines = list(worked_through(lines, lambda c: try_line(cards[c.card_id], c, engine), "Gate", workers))
    tried_meetings = list(
        worked_through(meetings, lambda c: try_meeting(cards[c.card_id], c, engine), "Scorer", workers)
    )
    if misses:
        _list_misses(tried_lines, tried_meetings)
    print_json(
        {"engine": engine.customer_name(settings.card_defaults)}
        | ({"gate": gate_figures(tried_lines)} if lines else {})
        | ({"scorer": scorer_figures(tried_meetings)} if meetings else {})
        | ({"against_plain_design": _compare(cards, meetings, engine)} if compare else {})
    )


def _cases(path: Path, kind: type[Kind], cards: Cards) -> list[Kind]:
    cases = read_rows(path, kind) if path.exists() else []
    for case in cases:
        if case.card_id not in cards:
            raise KikidasuError(f"{path}: {case.id} names the card '{case.card_id}', which cards.json lacks.")
    return cases


def _list_misses(lines: list[LineTrial], meetings: list[MeetingTrial]) -> None:
    for line in lines:
        if not line.right:
            case = line.case
            click.echo(
                f"{case.id} {case.kind}: {sorted(case.opens)}, got {sorted(line.opened)}: {case.utterance}", err=True
            )
    for meeting in meetings:
        for item, (label, verdict) in meeting.statuses.items():
            if label != verdict:
                click.echo(f"{meeting.case.id} {item}: {label}, got {verdict}", err=True)


def _compare(cards: Cards, meetings: list[LabelledMeeting], engine: Engine) -> dict[str, object]:
    from kikidasu.engines.openai.engine import OpenAIEngine
    from kikidasu.evaluation.plain_design import Run, comparison, run_both

    assert isinstance(engine, OpenAIEngine)

    def run(meeting: LabelledMeeting) -> Run:
        return run_both(cards[meeting.card_id].scenario, [t.text for t in meeting.turns if t.role == "S"], engine)

    one_a_card = list({meeting.card_id: meeting for meeting in meetings}.values())
    return comparison(list(worked_through(one_a_card, run, "Comparing")))
