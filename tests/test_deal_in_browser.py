import re

import pytest
from playwright.sync_api import expect

from tests import deals
from tests.browsing import join, say, serious_findings
from tests.deals import BOOKING, CLASH, PRICE, RECALL, deal
from tests.samples import GREETING, PAIN, save_workbook
from tests.server import Server


@pytest.mark.parametrize("engine_name", ["builtin", "openai"])
def test_a_deal_goes_through_an_objection_and_a_clash_to_a_customer_who_remembers(
    browser, home, model, monkeypatch, engine_name
):
    monkeypatch.setenv("KIKIDASU_ENGINE", engine_name)
    model.brain = deals.brain
    save_workbook(home / "content.xlsx", deal())
    with Server(home) as server:
        page = join(browser, server, locale="en")
        page.click("[value=mill]")
        for line in (GREETING, PAIN, PRICE, CLASH):
            say(page, line)
        expect(page.locator("#C3")).to_contain_text(re.compile(r"\$4,800 a year.*(steep|Haggle)"))
        expect(page.locator("#C4")).to_contain_text("Monday, March 4 at 10:00")
        expect(page.locator("#over")).to_be_hidden()
        say(page, BOOKING)
        expect(page.locator("#over")).to_contain_text("Booked")
        expect(page.locator("#composer")).to_be_hidden()
        page.get_by_role("link", name="See the debrief").click()
        expect(page.locator(".next-step")).to_be_visible()
        expect(page.locator("#outcome")).to_contain_text(
            re.compile("Booked.*2030-03-05.*14:00.*The mill.*The head", re.DOTALL)
        )
        assert serious_findings(page) == []
        page.get_by_role("button", name="Start the next meeting").click()
        expect(page.locator("#C0")).to_contain_text("Hello 山田 花子, I have you down for 2030-03-05.")
        expect(page.locator(".deal [aria-current]")).to_contain_text("The head")
        say(page, RECALL)
        expect(page.locator("#C1")).to_contain_text("Rotas can be slow.")
        assert page.faults == []
