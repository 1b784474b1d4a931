"""`kikidasu backup`, and `restore` from one."""

import shutil

import pytest

from kikidasu.config import Settings
from kikidasu.services.home import fill_home
from kikidasu.services.wiring import open_recorder
from kikidasu.store.calls import CallFilters, Calls
from tests.commands import run
from tests.desks import Excel
from tests.people import Person
from tests.remote import enrol
from tests.samples import GREETING, PAIN, SCRIPT


@pytest.mark.parametrize("target", ["sqlite", "postgres"])
def test_a_backup_of_a_running_app_restores_into_either_database(
    either_database, app, rep, services, home, tmp_path, monkeypatch, request, target
):
    staff = Person(app, "staff")
    staff.post("/staff/people/mentor", rep=rep.id, mentor=staff.id)
    rep.practise(SCRIPT)
    services.recorder.sync()
    calls = len(services.calls.newest(CallFilters(), 99))
    backup = run("backup", tmp_path / "backups").stdout.strip()
    assert "already has accounts" in run("restore", backup).stderr
    monkeypatch.setenv(
        "KIKIDASU_DATABASE_URL",
        request.getfixturevalue("postgres_server").new_database() if target == "postgres" else "",
    )
    new = tmp_path / "new"
    assert run("restore", backup, "--home", new).exit_code == 0
    practices = open_recorder(new, Settings()).practices
    restored, log = practices.get(rep.practice_id), Calls(practices.database, Settings().timezone)
    assert (restored.transcript, restored.result, restored.rep.mentor_id) == (
        rep.practice.transcript,
        rep.practice.result,
        staff.id,
    )
    assert (len(log.newest(CallFilters(), 99)), Excel(new / "records.xlsx").row(rep.practice_id)["state"]) == (
        calls,
        "scored",
    )
    assert enrol(new, Settings(), 1)
    assert "damaged" in run("restore", new / "content.xlsx", "--home", tmp_path / "other").stderr


def test_a_restore_after_a_first_start_brings_the_content_and_the_records_bring_the_rest(rep, services, home, tmp_path):
    rep.start()
    rep.say(GREETING)
    backup, new = run("backup", tmp_path / "backups").stdout.strip(), tmp_path / "new"
    rep.say(PAIN)
    rep.end()
    services.recorder.sync()
    fill_home(new, Settings())
    shutil.copy(home / "records.xlsx", new)
    assert run("restore", backup, "--home", new).exit_code == run("restore", "--home", new).exit_code == 0
    assert (new / "content.xlsx").read_bytes() == (home / "content.xlsx").read_bytes()
    assert len(list(new.glob("content-before-*.xlsx"))) == 1
    restored = open_recorder(new, Settings()).practices.get(rep.practice_id)
    assert (restored.state, restored.transcript) == (rep.practice.state, rep.practice.transcript)
