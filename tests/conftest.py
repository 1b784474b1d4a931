import json
import os
import re

import pytest
from hypothesis import settings as hypothesis_settings
from playwright.sync_api import sync_playwright

from kikidasu.app import create_app
from kikidasu.config import Settings
from kikidasu.engines import open_engine
from kikidasu.services.wiring import open_home
from tests import samples
from tests.browsing import launch
from tests.fakes.google_server import FakeGoogle
from tests.fakes.openai_server import FakeOpenAI
from tests.people import Person
from tests.postgres import Postgres

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=150, database=None)
hypothesis_settings.load_profile("seeded")

KEY = "sk-test-0123456789"


@pytest.fixture(autouse=True)
def own_environment(monkeypatch, tmp_path):
    """No test may reach a real account or the developer's own home."""
    for name in list(os.environ):
        if re.match("KIKIDASU_|OPENAI_", name):
            monkeypatch.delenv(name)
    monkeypatch.setenv("KIKIDASU_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("OPENAI_BASE_URL", "http://127.0.0.1:9/v1")


@pytest.fixture
def model(monkeypatch):
    with FakeOpenAI(samples.brain) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        monkeypatch.setenv("OPENAI_API_KEY", KEY)
        yield server


@pytest.fixture(scope="session")
def builtin():
    return open_engine(Settings(engine="builtin"))


@pytest.fixture
def hosted(model):
    return open_engine(Settings(engine="openai"))


@pytest.fixture
def engine(hosted):
    """Tests that run on both engines override this with `either_engine`."""
    return hosted


@pytest.fixture(params=["builtin", "hosted"])
def either_engine(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def home(tmp_path):
    (tmp_path / "home").mkdir()
    samples.save_workbook(tmp_path / "home" / "content.xlsx")
    return tmp_path / "home"


@pytest.fixture(scope="session")
def postgres_server():
    with Postgres() as server:
        yield server


@pytest.fixture
def postgres(postgres_server, monkeypatch):
    monkeypatch.setenv("KIKIDASU_DATABASE_URL", postgres_server.new_database())
    return postgres_server


@pytest.fixture(params=["sqlite", "postgres"])
def either_database(request):
    return request.getfixturevalue("postgres") if request.param == "postgres" else None


@pytest.fixture
def google(monkeypatch):
    with FakeGoogle() as server:
        server.take_over(monkeypatch)
        yield server


@pytest.fixture
def settings():
    return Settings(language="en")


@pytest.fixture
def services(home, settings, engine):
    opened = open_home(home, settings, engine)
    yield opened
    opened.scoring.stop()
    opened.practices.database.engine.dispose()


@pytest.fixture
def app(services):
    return create_app(services)


@pytest.fixture
def rep(app):
    return Person(app, "rep")


@pytest.fixture
def mentor(app):
    return Person(app, "mentor", "Ken")


@pytest.fixture
def staff(app):
    return Person(app, "staff", "Mio")


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="module")
def browser(playwright):
    browser = launch(playwright)
    yield browser
    browser.close()


@pytest.fixture
def write_lines(tmp_path):
    def write(*rows):
        path = tmp_path / "input.jsonl"
        path.write_text("".join(json.dumps(row) + "\n" for row in rows), "utf-8")
        return path

    return write
