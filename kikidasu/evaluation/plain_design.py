"""Compares the OpenAI engine's wait and tokens with the plain design: one call a line, with every fact in sight."""

import threading
from dataclasses import dataclass, field
from itertools import cycle, islice
from statistics import mean, median
from time import perf_counter

from kikidasu.engines.calls import Call
from kikidasu.engines.openai.apis import Prompt
from kikidasu.engines.openai.engine import OpenAIEngine, dialogue
from kikidasu.engines.openai.prompts import instructions
from kikidasu.evaluation.trials import timed_reply
from kikidasu.roleplay.cards import Scenario
from kikidasu.roleplay.customer import scene_of
from kikidasu.roleplay.meeting import Reply, Transcript

LINES = 20


@dataclass
class Run:
    """One practice on both designs."""

    waits: list[float] = field(default_factory=list)
    plain_waits: list[float] = field(default_factory=list)
    plain_streamed_waits: list[float] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    plain_calls: list[Call] = field(default_factory=list)


def run_both(scenario: Scenario, lines: list[str], engine: OpenAIEngine) -> Run:
    run, ours, plain = Run(), Transcript(), Transcript()
    for line in islice(cycle(lines), LINES):
        reply, wait = timed_reply(scenario, ours, line, engine.logging_to(run.calls.append))
        run.waits.append(wait)
        ours, plain = ours.after(line, reply), plain.after(line, _plain_reply(scenario, plain, line, engine, run))
    for thread in threading.enumerate():
        if thread.name == "speaker":
            thread.join()  # A dropped call is logged when it has been closed.
    return run


def _plain_reply(scenario: Scenario, transcript: Transcript, line: str, engine: OpenAIEngine, run: Run) -> Reply:
    scene = scene_of(scenario, transcript, line)
    prompt = Prompt(
        instructions("plain", scene=scene, facts=scenario.card.facts, notes=[], cue=None),
        dialogue(scene),
        most_tokens=400,
    )
    started = perf_counter()
    chunks = [
        (chunk, perf_counter()) for chunk in engine.speaker_model.stream("speaker", prompt, run.plain_calls.append)
    ]
    run.plain_waits.append(perf_counter() - started)
    run.plain_streamed_waits.append(chunks[0][1] - started if chunks else run.plain_waits[-1])
    return Reply(text="".join(chunk for chunk, _ in chunks))


def _tokens(calls: list[Call], like: list[Call]) -> float:
    """A dropped call reports no usage. It counts as its whole prompt and a whole reply of the usual length."""
    finished = [call for call in like if call.purpose == "speaker" and call.input_tokens]
    per_letter = sum(call.input_tokens or 0 for call in finished) / sum(len(str(call.request)) for call in finished)
    reply = mean(call.output_tokens or 0 for call in finished)
    return sum((c.input_tokens or per_letter * len(str(c.request))) + (c.output_tokens or reply) for c in calls)


def comparison(runs: list[Run]) -> dict[str, object]:
    ours, plain, streamed = (
        median(wait for run in runs for wait in getattr(run, name))
        for name in ("waits", "plain_waits", "plain_streamed_waits")
    )
    figures: dict[str, object] = {
        "practices": len(runs),
        "median_ms_to_first_word": round(1000 * ours),
        "wait_ratio": round(ours / plain, 2),
        "wait_ratio_to_streamed": round(ours / streamed, 2),
    }
    calls, plain_calls = [c for run in runs for c in run.calls], [c for run in runs for c in run.plain_calls]
    if any(call.input_tokens for call in plain_calls):  # Some servers report no usage.
        tokens, plain_tokens = (_tokens(each, calls + plain_calls) for each in (calls, plain_calls))
        figures |= {"tokens_a_practice": round(tokens / len(runs)), "token_ratio": round(tokens / plain_tokens, 2)}
    return figures
