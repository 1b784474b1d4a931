"""A whole class at once, against `kikidasu serve`. The reps and the fakes share the machine's cores with it."""

import json
import random
import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

from benchmarks.inputs import meetings, rep_lines
from benchmarks.usage import peak_mb, processor_seconds
from kikidasu.config_file import load_settings
from tests.fakes.openai_server import Answer, FakeOpenAI, in_threes
from tests.remote import Remote, enrol
from tests.samples import finding
from tests.server import Server

REPS, PAUSE_SECONDS, LINES, ENDING_SECONDS = 300, 15, 6, 60
FIRST_TOKEN_SECONDS, TOKEN_SECONDS, SCORER_CALLS_AT_ONCE = 0.4, 1 / 60, 12
GATE_ANSWER, REPLY = '{"tags":[]}', "そうですね、" * 29 + "そうですね。"
OPENERS = "えー では あの それで はい すみません ええと なるほど 続いて ところで"
CARDS = ("ja-01-logistics", "ja-03-care", "ja-06-factory", "ja-09-printing")


def paced(text):
    return FIRST_TOKEN_SECONDS + TOKEN_SECONDS * (len(in_threes(text)) - 1)


class Provider:
    """A hosted model's pace, and a rate limit on scoring."""

    def __init__(self):
        self.scoring, self.refused = [], 0

    def __call__(self, request):
        if request.purpose in ("gate", "speaker"):
            return GATE_ANSWER if request.schema else REPLY
        self.scoring = [at for at in self.scoring if at > time.monotonic()]
        if len(self.scoring) >= SCORER_CALLS_AT_ONCE:
            self.refused += 1
            return Answer(status=429, retry_after_ms=1000)
        facts = [finding(item) for item in re.findall(r"^item: (\w+)", request.text, re.MULTILINE)]
        answer = {"facts": facts, "first_pitch_turn": None} if facts else {"facts": [], "summary_comment": "…"}
        self.scoring.append(time.monotonic() + paced(json.dumps(answer, separators=(",", ":"))))
        return answer


@dataclass
class Times:
    first_word: list = field(default_factory=list)
    whole: list = field(default_factory=list)
    while_ending: list = field(default_factory=list)
    debrief: list = field(default_factory=list)
    errors: list = field(default_factory=list)


def _attend(rep, lines, begins, ends, times):
    """Every line is new to the engine, so none is answered from a cache."""
    for number in count():
        due = begins + number * PAUSE_SECONDS
        if due >= ends:
            break
        time.sleep(max(0, due - time.monotonic()))
        heard = [(event, time.monotonic() - due) for event in rep.events(str(number), next(lines))]
        if "reply" not in heard[-1][0]:
            times.errors.append(heard[-1][0])
        else:
            (times.first_word if number < LINES else times.while_ending).append(heard[1][1])
            times.whole += [heard[-1][1]] * (number < LINES)
        if any("over" in event for event, _ in heard):
            return
    time.sleep(max(0, ends - time.monotonic()))
    rep.post(f"{rep.page}/end")
    if waiting := re.search(r'data-seconds="(\d+)', page := rep.get(rep.page)[1]):
        seconds = int(waiting[1])
        while seconds:
            time.sleep(seconds)
            seconds = json.loads(rep.get(f"{rep.page}/scoring")[1])["wait"]
        page = rep.get(rep.page)[1]
    times.debrief.append(time.monotonic() - ends)
    times.errors += ["unscored"] * ('class="findings"' not in page)


def _new_lines(chance):
    said = [line for name in ("ja-1", "ja-2") for _, meeting in meetings(name) for line in rep_lines(meeting)]
    openers = [f"{word}、" for word in OPENERS.split()]
    lines = [opener + line for line in said for opener in openers]
    return iter(chance.sample(lines, len(lines)) * 2)


@contextmanager
def _served(engine, google):
    with ExitStack() as stack:
        home, provider = Path(stack.enter_context(TemporaryDirectory())), Provider()
        model = stack.enter_context(FakeOpenAI(provider, in_threes, FIRST_TOKEN_SECONDS, TOKEN_SECONDS))
        config = {"engine": engine, "openai": {"accounts": {"default": {"base_url": model.url, "api_key": "none"}}}}
        command = [sys.executable, "-m", "kikidasu"]
        if google:
            config |= {"records": google.new_url(), "google": {"key_file": str(google.key_file(home))}}
            command = [sys.executable, "-m", "tests.fakes.with_google", str(google.server_port)]
        (home / "config.yaml").write_text(json.dumps(config))
        yield stack.enter_context(Server(home, command=command)), provider


def hold_class(engine, size, google=None):
    chance, times = random.Random(size), Times()
    with _served(engine, google) as (server, provider), ThreadPoolExecutor(size) as pool:
        # The fake model knows no outcomes.
        cards, lines = CARDS if engine == "builtin" else CARDS[:3], _new_lines(chance)
        emails = enrol(server.home, load_settings(server.home), size)
        reps = [Remote(server.port).enter("/sign-in", email=email).start(chance.choice(cards)) for email in emails]
        start = time.monotonic() + 3
        last = start + LINES * PAUSE_SECONDS
        moments = [(start + chance.random() * PAUSE_SECONDS, last + chance.random() * ENDING_SECONDS) for _ in reps]
        print(f"{engine}: {size} reps, for about three minutes", file=sys.stderr)
        futures = [pool.submit(_attend, rep, lines, *moment, times) for rep, moment in zip(reps, moments, strict=True)]
        busy = _cores_used(server, until=last)
        times.errors += [repr(error) for future in futures if (error := future.exception())]
        used = {"server_cores": busy, "peak_mb": peak_mb(server.process.pid)}
        return _figures(times, engine == "openai", provider) | used


def _cores_used(server, until):
    """For the same work, so it also shows how fast the machine was during this run."""
    before, seconds = processor_seconds(server.process.pid), until - time.monotonic()
    time.sleep(seconds)
    return round((processor_seconds(server.process.pid) - before) / seconds, 2)


def _figures(times, hosted, provider):
    def p95(seconds, less=0):
        return round(1000 * (quantiles(seconds, n=20)[-1] - less * hosted))

    return (
        {
            "errors": len(times.errors),
            "lines": len(times.whole) + len(times.while_ending),
            "added_to_first_word_p95_ms": p95(times.first_word, paced(GATE_ANSWER)),
            "added_to_whole_reply_p95_ms": p95(times.whole, paced(REPLY)),
            "added_while_ending_p95_ms": p95(times.while_ending, paced(GATE_ANSWER)),
            "debrief_p95_ms": p95(times.debrief),
        }
        | ({"answered_429": provider.refused} if hosted else {})
        | ({"first_error": str(times.errors[0])} if times.errors else {})
    )


def measure():
    for engine in ("builtin", "openai"):
        yield f"{REPS} reps, {engine}", hold_class(engine, REPS)
