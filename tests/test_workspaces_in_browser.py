"""Every page in Chromium, as its owner, a colleague and an outsider, on `kikidasu serve --demo`."""

import re

import pytest
from playwright.sync_api import expect

from tests.browsing import join, new_page, say, serious_findings
from tests.server import Server

CARD = "ja-01-logistics"


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("home"), "--demo") as server:
        yield server


def visit(browser, demo, role, **options):
    page = new_page(browser, base_url=demo.address, **{"locale": "en"} | options)
    page.goto("/")
    if role:
        page.click(f".demo [value={role}]")
        page.wait_for_selector(".site nav")
    return page


def test_the_demo_is_marked_filled_and_apart(browser, demo):
    page = visit(browser, demo, "mentor")
    expect(page.locator(".demo")).to_contain_text("Demo")
    assert page.locator(".rows a").count() >= 5
    assert [path.name for path in demo.home.iterdir()] == ["demo"]


@pytest.mark.parametrize("options", [{"locale": "ja", "viewport": {"width": 360, "height": 640}}, {"locale": "en"}])
def test_each_page_is_accessible_to_those_it_is_for_and_closed_to_the_rest(browser, demo, options):
    people = {role: visit(browser, demo, role, **options) for role in ("rep", "mentor", "staff", None)}
    staff, rep = people["staff"], people["rep"]
    staff.goto("/staff/people")
    staff.click("#invite button")
    people["colleague"] = join(
        browser, demo, staff.input_value("#links"), f"{options['locale']}@example.com", base_url=demo.address
    )
    rep.goto("/history")
    debrief = rep.locator(".rows a").last.get_attribute("href")
    practice, editing = (
        debrief.rpartition("/")[2],
        ["", "new", f"edit?card={CARD}", f"versions?card={CARD}", "corrections"],
    )
    others = ["content", "people", "people/3", "assignments", "traces/", "traces/tokens", f"traces/practice/{practice}"]
    allowed = {
        **dict.fromkeys(["/", "/history"], ("rep", "colleague", "mentor", "staff")),
        debrief: ("rep", "mentor", "staff"),
        **dict.fromkeys(
            ["/mentor/", f"/mentor/trends?rep=3&card={CARD}", f"/mentor/{practice}/review"], ("mentor", "staff")
        ),
        **dict.fromkeys(
            [f"/staff/cards/{each}" for each in editing] + [f"/staff/{each}" for each in others], ("staff",)
        ),
    }
    findings = []
    for path, roles in allowed.items():
        let_in = [role for role, page in people.items() if page.goto(path).ok and "/sign-in" not in page.url]
        assert (path, set(let_in)) == (path, set(roles))
        findings += serious_findings(owner := people[roles[0]])
        assert (path, owner.evaluate("document.documentElement.scrollWidth <= innerWidth")) == (path, True)
    findings += serious_findings(people[None]) + serious_findings(people["colleague"])
    assert (findings, [fault for page in people.values() for fault in page.faults]) == ([], [])


def test_staff_write_a_card_with_checks_preview_and_drill(browser, demo):
    page = visit(browser, demo, "staff")
    page.goto("/staff/cards/new")
    expect(page.locator("[name='Cards.0.persona']")).to_be_hidden()
    for _ in range(3):
        page.locator("[data-tab=Facts] [data-remove]").first.click()
    page.click("[data-tab=Facts] [data-add]")
    page.select_option("[name='Facts.new1.item']", label="Budget")
    typed = {"Cards.0.industry": "Pottery", "Cards.0.size": "12 staff", "Facts.new1.fact": "We have $4,250 set aside."}
    for name, text in typed.items():
        page.fill(f"[name='{name}']", text)
    expect(page.locator(".mark")).to_have_text(re.compile("“condition” is empty"))
    page.fill("[name='Facts.new1.condition']", "When asked about the budget.")
    expect(page.locator("#verdict")).to_have_text("No problems")
    page.fill("#preview input", "Do you have a budget for this?")
    page.keyboard.press("Enter")
    expect(page.locator("#previewed")).to_contain_text(re.compile(r"Opened: the line met.*\$4,250", re.DOTALL))
    page.fill("[name='Cards.0.title']", "The $4,250 pottery")
    page.get_by_role("button", name="Drill").click()
    page.click("#report a:has-text('gives away')")
    expect(page.locator("[name='Cards.0.title']")).to_be_focused()
    assert serious_findings(page) == []
    page.fill("[name='Cards.0.title']", "The pottery")
    page.get_by_role("button", name="Save").click()
    page.get_by_role("link", name="Practise").click()
    expect(page.locator("main")).to_contain_text("The pottery")
    assert page.faults == []


def test_a_rep_retries_from_a_line_of_the_debrief(browser, demo):
    page = visit(browser, demo, "rep")
    page.goto("/history")
    page.locator(".rows a").last.click()
    page.click("#S6 .from-here")
    expect(page.locator(".turn")).to_have_count(10)
    say(page, "ご予算はどのくらいをお考えですか。")
    assert serious_findings(page) == []
    page.get_by_role("button", name="End meeting").click()
    expect(page.locator("#beside")).to_contain_text("ご予算はどのくらいをお考えですか。")
    assert serious_findings(page) == []
