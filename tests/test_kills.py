"""SIGKILL, fifty times, while the model and the workbook fail at random and browsers walk away."""

import json
import multiprocessing
import os
import platform
import random
import threading
import time
from collections import Counter
from contextlib import suppress
from itertools import count

import pytest
from openpyxl import load_workbook

from kikidasu.config_file import load_settings
from kikidasu.services.wiring import open_home
from tests import samples
from tests.desks import Browser, Excel
from tests.fakes import with_google
from tests.fakes.google_server import FAULTS
from tests.fakes.openai_server import Answer
from tests.remote import GONE, Remote, enrol, eventually, is_up
from tests.samples import SCRIPT
from tests.server import Server

KILLS, REPS = 50, 3
MOMENTS = ("turn", "scoring", "sync")

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="It needs SIGKILL and a fork server.")


def serve(environment, *arguments):
    os.environ.update(environment)
    with_google.run(*arguments)


class Rep(threading.Thread):
    """Practises until told to stop, and sends again whatever got no answer, as the page does."""

    def __init__(self, number, remote, acknowledged, stop):
        super().__init__(daemon=True)
        self.chance, self.remote, self.acknowledged, self.stop = random.Random(number), remote, acknowledged, stop
        self.keys = map(str, count())

    def run(self):
        while not self.stop.is_set():
            self.insist(self.remote.start)
            for text in SCRIPT:
                self.insist(self.say, next(self.keys), text)
            self.insist(self.remote.post, f"{self.remote.page}/end")

    def insist(self, step, *arguments):
        while not self.stop.is_set():
            with suppress(*GONE, json.JSONDecodeError):
                return step(*arguments)
            time.sleep(0.03)
        return None

    def say(self, key, text):
        for event in self.remote.events(key, text):
            if "saved" in event:
                self.acknowledged[self.remote.practice_id, event["saved"]] = (text, event.get("reply"))
                if self.chance.random() < 0.1:
                    raise ConnectionError("The browser goes away.")
        time.sleep(0.04)


@pytest.mark.parametrize("backend", ["xlsx", "google"])
def test_nothing_is_lost_or_doubled(home, model, google, hosted, backend):
    chance, happening = random.Random(backend), {moment: threading.Event() for moment in MOMENTS}

    def brain(request):
        happening["turn" if request.purpose in ("gate", "speaker") else "scoring"].set()
        faults = [Answer(status=503), Answer(status=429), Answer("Hm", "silence"), Answer("No.", "refusal")]
        return chance.choice(faults) if chance.random() < 0.08 else samples.brain(request)

    def fault(method):
        if method == "POST":
            happening["sync"].set()
        # A failed read is retried after a second, which only makes the test slow.
        return chance.choice(FAULTS) if method == "POST" and chance.random() < 0.3 else None

    config = {"language": "en", "engine": "openai", "daily_requests": 100_000}
    if backend == "google":
        config |= {"records": google.new_url(), "google": {"key_file": str(google.key_file(home))}}
    (home / "config.yaml").write_text(json.dumps(config))
    model.brain, model.first_token_seconds, google.fault = brain, 0.01, fault
    emails, server = enrol(home, settings := load_settings(home), REPS), Server(home)
    forks = multiprocessing.get_context("forkserver")  # Importing everything fifty times would take minutes.
    forks.set_forkserver_preload(
        [
            __name__,
            "kikidasu.commands.serve",
            "kikidasu.engines.openai.engine",
            "kikidasu.sheets.google_book",
            "openai.resources.responses",
        ]
    )
    acknowledged, stop, reps, killed_in = {}, threading.Event(), [], Counter()
    draft, lock = home / f".records.xlsx.{platform.node()}.tmp", home / "~$records.xlsx"

    def has_come(moment):
        return happening[moment].is_set() or (moment == "sync" and draft.exists())

    try:
        for kill in range(KILLS):
            moment = MOMENTS[kill % 3]
            draft.unlink(missing_ok=True)
            lock.touch() if moment != "sync" and chance.random() < 0.3 else lock.unlink(missing_ok=True)
            for event in happening.values():
                event.clear()
            google.clock.sleep(60)
            process = forks.Process(target=serve, args=(dict(os.environ), google.server_port, *server.arguments))
            process.start()
            if not reps:
                eventually(lambda: is_up(server))
                reps = [
                    Rep(n, Remote(server.port).enter("/sign-in", email=e), acknowledged, stop)
                    for n, e in enumerate(emails)
                ]
                [rep.start() for rep in reps]
            deadline = time.monotonic() + 40
            while not has_come(moment) and time.monotonic() < deadline:
                time.sleep(0.001)
            killed_in[moment] += has_come(moment)
            time.sleep(chance.random() * (0.3 if moment == "turn" else 0.03))
            process.kill()
            process.join()
            assert (
                backend == "google"
                or not (home / "records.xlsx").exists()
                or load_workbook(home / "records.xlsx", read_only=True).sheetnames
            )
    finally:
        stop.set()
        process.kill()
    assert min(killed_in.values()) >= KILLS // 3 - 1

    model.brain, google.fault = samples.brain, lambda _: None
    lock.unlink(missing_ok=True)
    services = open_home(home, settings, hosted)
    for practice in services.practices.newest(10_000, state="open"):
        services.scoring.end(practice.id).result()
    services.scoring.run_batch()
    for _ in range(3):
        google.clock.sleep(601)
        services.recorder.catch_up()
    practices = {p.id: p for p in services.practices.whole([p.id for p in services.practices.newest(10_000)])}
    for (practice_id, number), (line, reply) in acknowledged.items():
        turn = practices[practice_id].turns[number - 1]
        assert (turn.line, reply in (None, turn.reply and turn.reply.text)) == (line, True)
    assert len(acknowledged) > 2 * KILLS
    assert all(p.result and p.result.state == p.state and len(p.turns) <= len(SCRIPT) for p in practices.values())
    desk = Browser(google.book(settings.records)) if backend == "google" else Excel(home / "records.xlsx")
    assert sorted((row["practice_id"], row["state"]) for row in desk.records()) == sorted(
        (p.id, p.state) for p in practices.values()
    )
    assert sorted(row["row_id"] for row in desk.records("Turns")) == sorted(
        f"{p.id}-{turn}" for p in practices.values() for turn, _ in p.transcript.turns()
    )
