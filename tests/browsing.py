"""Somebody using the app in Chromium."""

import os
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.people import PASSWORD

expect.set_options(timeout=20_000)


def lacking(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed.")


def launch(playwright, *arguments):
    path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    return playwright.chromium.launch(executable_path=path or lacking("Chromium"), args=list(arguments))


def new_page(browser, **options):
    page = browser.new_page(**options)
    page.faults = []
    page.on("pageerror", lambda error: page.faults.append(error))
    page.on("console", lambda said: "Content Security Policy" in said.text and page.faults.append(said.text))
    return page


def join(browser, server, link=None, email="hanako@example.com", **options):
    page = new_page(browser, **options)
    page.goto(link or server.link)
    for field, text in {"name": "山田 花子", "email": email, "password": PASSWORD}.items():
        page.fill(f"[name={field}]", text)
    page.keyboard.press("Enter")
    page.wait_for_selector(".site nav", state="attached")
    return page


def say(page, line):
    expect(page.locator("#send")).to_be_enabled()
    number = page.locator(".turn.rep").count() + 1
    page.fill("#line", line)
    page.press("#line", "Enter")
    expect(page.locator(f"#C{number} p")).not_to_be_empty()
    expect(page.locator("#turns[aria-busy=true]")).to_have_count(0)


def serious_findings(page):
    """Of axe-core, with everything that is folded away opened."""
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    found = Axe().run(page).response["violations"]
    return [(page.url, v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")]
