"""Running the real server: stopping it, losing its database, several processes, and its log."""

import json
import os
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

import pytest

from kikidasu.commands.second_process import A_CLASS
from kikidasu.config import Settings
from kikidasu.errors import KikidasuError
from kikidasu.services.home import DATABASE, database_of, fill_home, keep_to_one_folder
from kikidasu.services.wiring import open_recorder
from kikidasu.store.calls import CallFilters, Calls
from tests.conftest import KEY
from tests.desks import Excel
from tests.fakes.openai_server import Answer
from tests.people import PASSWORD
from tests.remote import Remote, enrol, eventually, is_up
from tests.samples import BUDGET, GREETING, PAIN, SCRIPT, verdict
from tests.server import Server


@pytest.fixture
def signed_in(home, model, monkeypatch):
    monkeypatch.setenv("KIKIDASU_ENGINE", "openai")
    monkeypatch.setenv("KIKIDASU_LANGUAGE", "en")

    def signed_in(server, count=1):
        return [Remote(server.port).enter("/sign-in", email=email).start() for email in enrol(home, Settings(), count)]

    return signed_in


def stored(home, remote):
    return open_recorder(home, Settings()).practices.get(remote.practice_id)


def test_sigterm_lets_a_reply_finish_and_turns_new_requests_away(home, model, signed_in):
    model.queue("speaker", Answer("First half, second half.", hold=(hold := threading.Event())))
    with Server(home) as server:
        [rep] = signed_in(server)
        events = rep.events("k", GREETING)
        next(events)
        server.process.terminate()
        eventually(lambda: not is_up(server))
        hold.set()
        assert list(events)[-1]["reply"] == "First half, second half."
        assert server.process.wait(120) == 0
    assert Excel(home / "records.xlsx").row(rep.practice_id)["state"] == "open"


@pytest.mark.parametrize("fault", ["full disk", "lost file", "lost server"])
def test_without_its_database_the_app_says_so_and_then_recovers(home, signed_in, request, fault):
    resource = pytest.importorskip("resource")
    postgres = request.getfixturevalue("postgres") if fault == "lost server" else None
    with Server(home) as server:
        [rep] = signed_in(server)
        rep.say("1", PAIN)

        def limit_files(size):
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

        begin, end = {
            "full disk": (lambda: limit_files(0), lambda: limit_files(resource.RLIM_INFINITY)),
            "lost file": (
                lambda: (home / DATABASE).rename(home / "away"),
                lambda: (home / "away").rename(home / DATABASE),
            ),
            "lost server": (lambda: postgres.stop(), lambda: postgres.start()),
        }[fault]
        begin()
        try:
            assert "cannot use its database" in rep.say("2", BUDGET)["error"]
            assert rep.post(f"{rep.page}/end")[0] == 503
        finally:
            end()
        assert (rep.say("2", BUDGET)["saved"], rep.get("/health")[0]) == (2, 200)
    assert [turn.line for turn in stored(home, rep).turns] == [PAIN, BUDGET]


def test_two_processes_share_the_work_and_one_outlives_the_other(postgres, home, model, signed_in):
    first, second = Server(home), Server(home)
    with ThreadPoolExecutor(8) as pool:
        try:
            list(pool.map(Server.start, (first, second)))
            reps = signed_in(first, 5)

            def practise(rep):
                for port, line in zip(cycle((first.port, second.port)), SCRIPT, strict=False):
                    rep.port = port
                    assert "reply" in rep.say(line, line)

            list(pool.map(practise, reps))
            for rep in reps[1:]:
                twins = [Remote(server.port) for server in (first, second)]
                for twin in twins:
                    twin.headers, twin.page = dict(rep.headers), rep.page
                assert [event["saved"] for event in pool.map(lambda twin: twin.say("same", GREETING), twins)] == [6, 6]
                list(pool.map(lambda twin: twin.post(f"{twin.page}/end"), twins))
            eventually(lambda: len(model.asked("comments")) == 4)
            assert len(model.asked("gate")) == 5 * 5 + 4

            model.queue("scorer", Answer(json.dumps(verdict()), hold=(hold := threading.Event())))
            pool.submit(reps[0].post, f"{reps[0].page}/end")
            eventually(lambda: len(model.asked("scorer")) == 5)
            first.kill()
            hold.set()
            reps[0].port = second.port
            eventually(lambda: "Partial" in reps[0].get(reps[0].page)[1])
            desk = Excel(home / "records.xlsx")
            eventually(desk.path.exists)
            eventually(lambda: [row["state"] for row in desk.records()] == ["scored"] * 5)
            # The second may, rarely, have been quicker to claim it than the first.
            assert len(model.asked("scorer")) <= 6
            assert len(model.asked("comments")) == 5
        finally:
            first.__exit__()
            second.__exit__()


@pytest.mark.skipif(os.name == "nt" or os.cpu_count() < 2, reason="It needs SIGSTOP and two cores.")
@pytest.mark.parametrize("ending", ["terminate", "kill"])
def test_a_class_gets_a_second_process_that_shares_the_work_and_ends_with_the_server(home, model, signed_in, ending):
    with Server(home) as server, ThreadPoolExecutor(10) as pool:
        reps = signed_in(server, A_CLASS)[:10]
        eventually(lambda: answers_while_the_first_process_is_paused(server))
        assert all(pool.map(lambda rep: all("reply" in rep.say(line, line) for line in SCRIPT), reps))
        list(pool.map(lambda rep: rep.post(f"{rep.page}/end"), reps))
        eventually(lambda: all("Partial" in rep.get(rep.page)[1] for rep in reps))
        assert (len(model.asked("gate")), len(model.asked("scorer"))) == (50, 10)
        getattr(server.process, ending)()
        assert server.process.wait(120) == {"terminate": 0, "kill": -signal.SIGKILL}[ending]
        eventually(lambda: not is_up(server))
    if ending == "terminate":
        calls = Calls(database_of(home, Settings()), Settings().timezone)
        assert len(calls.newest(CallFilters(purpose="gate"), 99)) == 50


def answers_while_the_first_process_is_paused(server):
    server.process.send_signal(signal.SIGSTOP)
    try:
        return is_up(server, seconds=0.5)
    finally:
        server.process.send_signal(signal.SIGCONT)
        time.sleep(0.5)


def test_the_log_is_json_without_conversation_link_or_key(home, model, signed_in, monkeypatch, tmp_path):
    monkeypatch.setenv("KIKIDASU_LOG_FORMAT", "json")
    model.queue("gate", Answer(status=400, error={"message": f"{KEY} cannot say {PAIN}"}))
    model.queue("scorer", Answer(status=400, error={"message": f"{KEY} cannot say {PAIN}"}))
    with (tmp_path / "log").open("w") as file, Server(home, stderr=file) as server:
        [rep] = signed_in(server)
        rep.get(link := server.link.removeprefix(server.address))
        for line in (PAIN, *SCRIPT):
            rep.say(line, line)
        rep.post(f"{rep.page}/end")
        eventually(lambda: "not yet scored" in rep.get(rep.page)[1])
    text = (tmp_path / "log").read_text()
    entries = list(map(json.loads, text.splitlines()))
    assert {"/join/<token>", "/practices/<practice_id>/lines"} <= {entry.get("route") for entry in entries}
    assert sum("code 2000" in entry["message"] for entry in entries) == 2
    assert [secret for secret in (KEY, PAIN, "Rotas", link, PASSWORD) if secret in text] == []


def test_when_the_provider_asks_to_wait_scoring_waits_and_then_goes_through(rep, model):
    model.queue("scorer", *[Answer(status=429, retry_after_ms=50)] * 7)
    rep.practise(SCRIPT)
    assert (rep.practice.state, len(model.asked("scorer"))) == ("scored", 8)


def test_processes_with_workbooks_in_different_folders_cannot_share_a_database(postgres, services, home, tmp_path):
    for folder in (home, tmp_path / "other"):
        fill_home(folder, services.settings)
    keep_to_one_folder(home, services.settings, services.practices.leases)
    keep_to_one_folder(home, services.settings, services.practices.leases)
    with pytest.raises(KikidasuError, match="another home folder"):
        keep_to_one_folder(tmp_path / "other", services.settings, services.practices.leases)
