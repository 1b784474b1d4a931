import html
import json
import re
from datetime import timedelta

import pytest

from kikidasu.store.calls import CallFilters
from tests.commands import printed, run
from tests.fakes.openai_server import Answer
from tests.samples import GREETING, PAIN, SCRIPT

pytestmark = pytest.mark.usefixtures("either_database")


def exported(staff, query=""):
    return [json.loads(line) for line in staff.get(f"/staff/traces/export.jsonl?{query}").text.splitlines()]


class TestOnBothEngines:
    @pytest.fixture
    def engine(self, either_engine):
        return either_engine

    def test_every_line_has_its_gate_and_speaker_and_the_page_says_why(self, rep, staff):
        rep.practise(SCRIPT)
        calls = {(call["line"], call["purpose"]) for call in exported(staff, f"practice={rep.practice_id}")}
        assert calls >= {(None, "scorer"), (1, "speaker"), *((line, "gate") for line in range(1, 6))}
        page = staff.get(f"/staff/traces/practice/{rep.practice_id}").text
        assert page.index(PAIN) < page.index("Opened in part") < page.index("Rotas can be slow.")


def test_filters_and_exports_agree_between_page_and_command(rep, staff, model, settings):
    rep.practise(SCRIPT)
    first, day = rep.practice_id, rep.practice.started_at.astimezone(settings.timezone).date()
    rep.start().say(GREETING)
    [scorer] = exported(staff, f"purpose=scorer&since={day}T00:00")
    assert scorer["request"]["instructions"] == model.asked("scorer")[0].body["instructions"]
    assert printed(run("traces", "--purpose", "scorer", "--since", day, "--jsonl")) == [scorer]
    assert [len(exported(staff, query)) for query in (f"until={day}T00:00", f"practice={first}&purpose=gate")] == [0, 5]
    text = run("traces", "--practice", rep.practice_id, "--purpose", "gate").stdout
    assert text == staff.get(f"/staff/traces/export.txt?practice={rep.practice_id}&purpose=gate").text
    assert re.match(rf"=== .* {rep.practice_id} S1 gate \(gpt-6-luna, \d+ ms, \d+ \+ \d+ tokens\)\n--- system", text)


def test_a_prompt_is_sent_again_edited_and_to_another_model(rep, staff, model):
    rep.start().say(PAIN)
    [call] = exported(staff, "purpose=gate")
    model.queue("gate", {"tags": ["near 1"]}, Answer(status=401))
    form = {"account": "default", "model": "other", "effort": "low", "text": ["Be strict.", '{"rep": "Hm?"}']}
    page = html.unescape(staff.post(f"/staff/traces/{call['id']}", **form).text)
    assert re.findall("<pre>(.*?)</pre>", page) == ['{"tags":["1"]}', '{"tags":["near 1"]}']
    first, again = model.asked("gate")
    assert (again.body["model"], again.text, again.schema) == ("other", 'Be strict.\n{"rep": "Hm?"}', first.schema)
    assert "[1003]" in staff.post(f"/staff/traces/{call['id']}", **form).text


def test_old_calls_are_dropped_but_token_totals_and_decisions_stay(rep, staff, services):
    rep.practise(SCRIPT)
    total = sum(call["input_tokens"] or 0 for call in exported(staff))
    services.calls.prune(timedelta(days=1))
    assert services.calls.newest(CallFilters(), 1)
    services.calls.prune(timedelta(0))
    assert exported(staff) == []
    assert staff.get("/staff/traces/tokens").text.count(f"<td>{total:,}</td>") == 2
    assert "Opened in part" in staff.get(f"/staff/traces/practice/{rep.practice_id}").text
