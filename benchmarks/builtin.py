"""The built-in engine on one core, and `kikidasu serve` through HTTP."""

from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.inputs import meetings, rep_lines
from benchmarks.usage import peak_mb
from kikidasu.config import Settings
from kikidasu.engines import open_engine
from kikidasu.evaluation.trials import timed_reply
from kikidasu.roleplay.meeting import Transcript
from kikidasu.scoring.score import score
from tests.remote import Remote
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
        rep, lines, ends = Remote(server.port), [], []
        rep.enter(server.link.removeprefix(server.address), name="A", email="a@example.com")
        for _, meeting in meetings("ja-2"):
            rep.start("ja-01-logistics")
            lines += [timed(rep.say, str(number), line) for number, line in enumerate(rep_lines(meeting))]
            ends.append(timed(rep.post, f"{rep.page}/end") + timed(rep.get, rep.page))
        yield "HTTP, a line until its saved reply", in_ms(lines)
        yield "HTTP, ending until the debrief", in_ms(ends)
        yield "server memory", {"peak_mb": peak_mb(server.process.pid)}
    finally:
        server.kill()
