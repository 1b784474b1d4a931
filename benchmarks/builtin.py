"""The built-in engine on one core, and `kikidasu serve` through HTTP."""

import re
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import requests

from benchmarks.inputs import meetings, rep_lines
from kikidasu.config import Settings
from kikidasu.engines import open_engine
from kikidasu.evaluation.trials import timed_reply
from kikidasu.roleplay.meeting import Transcript
from kikidasu.scoring.score import score
from tests.people import PASSWORD
from tests.server import Server


def in_ms(seconds):
    return {"median_ms": round(1000 * median(seconds), 1), "p95_ms": round(1000 * quantiles(seconds, n=20)[-1], 1)}


def timed(work, *arguments, **options):
    started = perf_counter()
    work(*arguments, **options)
    return perf_counter() - started


def measure():
    for name in ("ja-2", "en-2"):
        engine, lines, held, elsewhere = open_engine(Settings(engine="builtin")), [], [], []
        for scenario, meeting in meetings(name):
            transcript = Transcript()
            for line in rep_lines(meeting):
                reply, seconds = timed_reply(scenario, transcript, line, engine)
                transcript = transcript.after(line, reply)
                lines.append(seconds)
            held.append(timed(score, "p", scenario, transcript, engine))
        for scenario, meeting in meetings(name):
            for remembered in (engine.reader.read, engine.reader.read_condition, engine.reader.meaning):
                remembered.cache_clear()
            elsewhere.append(timed(score, "p", scenario, meeting.transcript, engine))
        yield f"{name}, a line", in_ms(lines)
        yield f"{name}, scoring a meeting held here", in_ms(held)
        yield f"{name}, scoring one from elsewhere", in_ms(elsewhere)
    with TemporaryDirectory() as folder:
        yield from _served(Server(Path(folder)))


def _served(server):
    first_run = timed(server.start)
    server.kill()
    yield "seconds to start", {"first_run": round(first_run, 1), "later": round(timed(server.start), 1)}
    try:
        browser, lines, ends = requests.Session(), [], []

        def token(url):
            return {"X-CSRFToken": re.search(r'name="csrf_token" value="([^"]+)"', browser.get(url).text)[1]}

        browser.post(
            server.link, {"name": "A", "email": "a@example.com", "password": PASSWORD}, headers=token(server.link)
        )
        browser.headers.update(token(server.address))
        browser.hooks["response"].append(lambda response, **_: response.raise_for_status())
        for _, meeting in meetings("ja-2"):
            page = browser.post(f"{server.address}/practices", {"card_id": "ja-01-logistics"}).url
            for number, line in enumerate(rep_lines(meeting)):
                lines.append(timed(browser.post, f"{page}/lines", json={"key": str(number), "text": line}))
            ends.append(timed(browser.post, f"{page}/end"))
        yield "HTTP, a line until its saved reply", in_ms(lines)
        yield "HTTP, ending until the debrief", in_ms(ends)
        if (status := Path(f"/proc/{server.process.pid}/status")).exists():
            yield "server memory", {"peak_mb": int(re.search(r"VmHWM:\s*(\d+)", status.read_text())[1]) // 1000}
    finally:
        server.kill()
