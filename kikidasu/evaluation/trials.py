"""Puts one labelled case to an engine, and times it."""

from time import perf_counter

from kikidasu.engines import Engine
from kikidasu.evaluation.cases import CaseCard, LabelledLine, LabelledMeeting
from kikidasu.evaluation.figures import LineTrial, MeetingTrial
from kikidasu.roleplay.cards import Scenario
from kikidasu.roleplay.customer import respond
from kikidasu.roleplay.meeting import Reply, Transcript
from kikidasu.scoring.score import score


def timed_reply(scenario: Scenario, transcript: Transcript, line: str, engine: Engine) -> tuple[Reply, float]:
    """The reply, and the seconds until its first word."""
    started = perf_counter()
    parts = [(part, perf_counter() - started) for part in respond(scenario, transcript, line, engine)]
    reply = parts[-1][0]
    assert isinstance(reply, Reply)
    return reply, parts[0][1]


def try_line(card: CaseCard, case: LabelledLine, engine: Engine) -> LineTrial:
    scenario = card.scenario
    return LineTrial(card, case, *timed_reply(scenario, case.transcript(scenario), case.utterance, engine))


def try_meeting(card: CaseCard, case: LabelledMeeting, engine: Engine) -> MeetingTrial:
    started = perf_counter()
    result = score(str(case.id), card.scenario, case.transcript, engine)
    return MeetingTrial(card, case, result, perf_counter() - started)
