"""In Chromium, against `kikidasu serve`."""

import json
import threading

import pytest
from playwright.sync_api import expect

from kikidasu.sheets.records_schema import TURNS, practices_tab
from kikidasu.sheets.table import find_table
from kikidasu.sheets.xlsx import XlsxBook
from tests.browsing import join, say, serious_findings
from tests.fakes.openai_server import Answer
from tests.remote import eventually
from tests.samples import BUDGET, GREETING, PAIN, SCRIPT, verdict
from tests.server import Server

TEN_LINES = [
    "本日はお時間をいただき、ありがとうございます。よろしくお願いいたします。",
    "いま、勤怠はどのように管理されていますか。",
    "弊社のシステムなら、スマートフォンで打刻でき、集計も自動で終わります。",
    "今のやり方で、お困りのことはありますか。",
    "もう少し詳しく教えていただけますか。",
    "そのために、毎月どのくらいの時間がかかっていますか。",
    "導入は、最終的にどなたがお決めになりますか。",
    "料金は、お一人あたり月額300円です。",
    "来週、デモのお時間をいただけますか。",
    "本日はありがとうございました。失礼いたします。",
]


def recorded(path, tab, wanted):
    """The rows of a tab, once one of them is as wanted."""

    def rows():
        return list(find_table(tab, XlsxBook(path).read({tab: None})).rows())

    eventually(lambda: path.exists() and any(map(wanted, rows())))
    return rows()


def test_from_first_run_through_a_japanese_meeting_to_the_debrief_and_its_record(browser, tmp_path):
    with Server(tmp_path / "new home") as server:
        page = join(browser, server, locale="ja-JP")
        expect(page.locator("article")).to_have_count(9)
        page.click("[value=ja-01-logistics]")
        expect(page.locator("#send")).to_be_enabled()
        expect(page.locator("#clock")).to_contain_text("29:")
        for line in TEN_LINES:
            say(page, line)
        expect(page.locator("#C7")).to_contain_text("森川")
        page.get_by_role("button", name="商談を終える").click()

        expect(page.locator(".next-step")).to_contain_text("S3で製品の説明を始めています")
        expect(page.locator("h1")).to_contain_text("下書き")
        expect(page.locator(".findings [data-item] .tag:last-child")).to_have_text(
            ["聞き出せた"] * 4 + ["聞き逃し"] * 3
        )
        expect(page.locator("#S4.evidence")).to_contain_text("課題")
        expect(page.locator("#S3")).to_contain_text("最初の製品説明")
        expect(page.locator("[data-item=budget] .suggestion")).to_contain_text("予算")
        assert "90万" not in page.content()

        records = server.home / "records.xlsx"
        [row] = recorded(records, practices_tab(), lambda row: row["state"] == "採点済み")
        assert (row["rep"], row["link"], row["first_pitch"]) == ("山田 花子", page.url, "S3")
        assert (row["pain.status"], row["pain.evidence"], row["budget.status"]) == ("聞き出せた", "S4", "聞き逃し")
        assert [row["text"] for row in recorded(records, TURNS, bool)[::2]] == TEN_LINES
        assert page.faults == []


@pytest.fixture
def meeting(browser, home, model, monkeypatch):
    monkeypatch.setenv("KIKIDASU_ENGINE", "openai")
    with Server(home) as server:
        page = join(browser, server, locale="en-GB", viewport={"width": 360, "height": 640})
        page.click("[value=mill]")
        expect(page.locator("#send")).to_be_enabled()
        yield page, server
        assert page.faults == []
        page.close()


def test_a_mentor_reviews_by_keyboard_alone(meeting):
    page, _ = meeting
    for line in SCRIPT:
        say(page, line)
    page.get_by_role("button", name="End meeting").click()
    page.locator("main").get_by_role("link", name="Review").click()
    debrief = page.locator(".lead a")
    expect(page.locator("[data-item=budget] select").last).to_be_hidden()
    debrief.focus()
    address = debrief.evaluate("link => link.href")
    for key in ("Tab", "E", "Tab", "End", "Tab", "Tab", "Control+A"):
        page.keyboard.press(key)
    page.keyboard.type("You did ask.")
    page.keyboard.press("Control+Enter")
    expect(page.locator("main")).to_contain_text("No practice matches")
    page.goto(address)
    expect(page.locator("#S5")).to_contain_text("Budget · Elicited")
    expect(page.get_by_text("You did ask.", exact=True)).to_be_visible()


def test_typing_on_a_phone(meeting):
    page, _ = meeting
    page.fill("#line", "よさん")
    for confirming in ({"isComposing": True}, {"keyCode": 229}):
        page.dispatch_event("#line", "keydown", {"key": "Enter", **confirming})
    page.reload()
    expect(page.locator("#line")).to_have_value("よさん")

    page.fill("#line", "Contoso uses us.")
    page.click("#send")
    expect(page.locator("#trouble")).to_contain_text("real name")
    expect(page.locator("#line")).to_have_value("Contoso uses us.")

    page.fill("#line", "<img src=x>" + "w" * 300)
    page.dblclick("#send")
    expect(page.locator("#C1")).to_contain_text("I see")
    page.reload()
    expect(page.locator(".turn.rep p")).to_have_text(["<img src=x>" + "w" * 300])
    expect(page.locator("#send")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_reply_streams_and_a_broken_one_is_withdrawn_and_retried(meeting, model):
    page, _ = meeting
    model.queue("speaker", Answer("First half, second half.", "failed", hold=(hold := threading.Event())))
    page.fill("#line", GREETING)
    page.click("#send")
    expect(page.locator("#C1 p")).to_have_text("First half,")
    hold.set()
    expect(page.locator("#trouble")).to_contain_text("Your line is kept")
    expect(page.locator("#C1")).to_have_count(0)
    page.click("#retry")
    expect(page.locator(".turn p")).to_have_text([GREETING, "I see ."])


def test_a_killed_and_restarted_server_has_every_acknowledged_line(meeting, model):
    page, server = meeting
    say(page, PAIN)
    model.queue("gate", Answer('{"tags":[]}', hold=(hold := threading.Event())))
    page.fill("#line", BUDGET)
    page.click("#send")
    expect(page.locator("#S2")).to_be_visible()
    while len(model.asked("gate")) < 2:
        page.wait_for_timeout(20)
    server.kill()
    hold.set()
    expect(page.locator("#trouble")).to_contain_text("cannot be reached")
    server.start()
    page.reload()
    expect(page.locator(".turn p")).to_contain_text([PAIN, "Rotas can be slow.", BUDGET, "48,500"])


def test_a_debrief_that_takes_long_appears_by_itself(meeting, model):
    page, _ = meeting
    model.queue("scorer", Answer(json.dumps(verdict()), hold=(hold := threading.Event())))
    for line in SCRIPT:
        say(page, line)
    page.get_by_role("button", name="End meeting").click()
    with page.expect_response("**/scoring"):
        expect(page.locator("#S5")).to_be_visible()
    assert serious_findings(page) == []
    hold.set()
    expect(page.locator("[data-item=pain]")).to_contain_text("Partial")
