import re
from datetime import timedelta

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from kikidasu.store.tables import Base
from tests.commands import run
from tests.fakes.openai_server import Answer
from tests.people import PASSWORD, Person, path_of
from tests.samples import GREETING, SCRIPT

pytestmark = pytest.mark.usefixtures("either_database")

OPEN_TO_ALL = {
    "static",
    "operations.health",
    "account.join",
    "account.sign_in",
    "account.sign_out",
    "account.choose_language",
    "google.begin",
    "google.finish",
}


@pytest.mark.parametrize(("role", "closed"), [(None, ""), ("rep", "mentor|staff"), ("mentor", "staff")])
def test_every_route_checks_the_role(app, role, closed):
    person = Person(app, role)
    rules = [r for r in app.url_map.iter_rules() if r.endpoint not in OPEN_TO_ALL and re.match(closed, r.endpoint)]
    assert rules
    for rule in rules:
        for method in rule.methods & {"GET", "POST"}:
            response = getattr(person, method.lower())(path_of(rule))
            assert response.status_code == 403 if role else response.location.startswith("/sign-in")


def test_a_rep_sees_only_their_own_practices_and_nobody_else_can_speak_in_them(app, rep):
    rep.start()
    colleague, mentor = Person(app, "rep"), Person(app, "mentor")
    colleague.page = mentor.page = rep.page
    assert [colleague.get(rep.page).status_code, mentor.get(rep.page).status_code] == [404, 200]
    assert [person.open_line(GREETING).status_code for person in (colleague, mentor)] == [404, 404]
    assert [person.post(f"{rep.page}/end").status_code for person in (colleague, mentor)] == [404, 403]
    assert [rep.practice_id in person.get("/history").text for person in (rep, colleague)] == [True, False]


def test_an_invitation_makes_one_account_of_its_role(app, services):
    page = Person(app, "staff").post("/staff/people", role="mentor", count=1).text
    link = re.search(r"/join/[\w-]+", page)[0]
    first, second = Person(app), Person(app)
    assert "at least 10" in first.post(link, name="Ken", email=first.email, password="short").text
    assert first.post(link, name="Ken", email=first.email, password=PASSWORD).location == "/mentor/"
    assert second.post(link, name="Eve", email=second.email, password=PASSWORD).status_code == 410
    assert second.get(f"/join/{services.accounts.invite('rep', timedelta(seconds=-1))}").status_code == 410


def test_a_taken_address_does_not_use_up_the_link(app, services, rep):
    link, person = f"/join/{services.accounts.invite('rep', timedelta(days=1))}", Person(app)
    assert "already has" in person.post(link, name="Ken", email=rep.email.upper(), password=PASSWORD).text
    assert person.post(link, name="Ken", email=person.email, password=PASSWORD).status_code == 302


def test_a_signed_in_rep_can_use_a_mentors_link_for_their_own_account(services, rep):
    link = f"/join/{services.accounts.invite('mentor', timedelta(days=1))}"
    rep.post(link, name="Aiko", email=rep.email, password=PASSWORD)
    assert [user.role for user in services.accounts.everyone()] == ["mentor"]


def test_only_the_latest_first_run_link_works_and_none_is_made_once_there_is_staff(app, services):
    old, new = (services.accounts.invite_first_staff(timedelta(days=1)) for _ in range(2))
    assert (services.accounts.invitation(old), services.accounts.invitation(new).role) == (None, "staff")
    Person(app, "staff")
    assert services.accounts.invite_first_staff(timedelta(days=1)) is None


def test_sign_in_stays_on_this_site_and_limits_guessing(app, rep):
    person = Person(app)
    assert person.post("/sign-in?next=//example.org", email=rep.email, password=PASSWORD).location == "/"
    guesses = [person.post("/sign-in", email=rep.email, password="guess").status_code for _ in range(11)]
    assert guesses == [400] * 10 + [429]


def test_forged_requests_and_foreign_hosts_are_refused(rep):
    assert rep.client.post("/practices", data={"card_id": "mill"}).status_code == 400
    assert rep.client.get("/sign-in", headers={"Host": "example.org"}).status_code == 400


def test_staff_edit_the_notice_and_it_stays_text(app, rep):
    assert "not used to compare" in rep.get("/").text
    Person(app, "staff").post("/staff/notice", en="<b>Only Ken</b> reads these.")
    assert "&lt;b&gt;Only Ken&lt;/b&gt; reads these." in rep.get("/").text


def test_the_picker_shows_the_cards_of_the_reps_language(rep):
    assert "The mill" in rep.get("/").text
    rep.post("/language/ja")
    assert "日本語のカードがまだありません" in rep.get("/").text


def test_the_debrief_is_a_draft_until_a_mentor_has_reviewed_it(app, rep):
    draft = rep.practise(SCRIPT)
    assert draft.index("You began your pitch at S2") < draft.index("Have you set a budget aside?")
    Person(app, "mentor", "Ken").post(f"/mentor/{rep.practice_id}/review", comment="Good pace.", next_step="Ask why.")
    reviewed = rep.get(rep.page).text
    assert [">Draft<" in page for page in (draft, reviewed)] == [True, False]
    assert reviewed.index("Ask why.") < reviewed.index("Comment from Ken") < reviewed.index("Good pace.")


def test_the_migrations_build_the_tables_that_the_code_expects(services):
    with services.practices.database() as session:
        assert compare_metadata(MigrationContext.configure(session.connection()), Base.metadata) == []


def test_a_missed_item_that_the_rep_did_ask_about_says_so(rep, model):
    model.queue("gate", {"tags": ["near 3"]})
    model.queue("comments", Answer(status=400))
    assert "You asked about this at S1" in rep.practise(SCRIPT)


def test_a_new_password_keeps_the_account_and_ends_its_other_sessions(app, services):
    mentor, elsewhere = Person(app, "mentor"), Person(app)
    link = re.search(r"/join/[\w-]+", run("reset-password", mentor.email).stdout)[0]
    assert elsewhere.post(link, name="Ken", email="other@example.com", password=PASSWORD * 2).status_code == 400
    elsewhere.post(link, name="Ken", email=mentor.email, password=PASSWORD * 2)
    assert [person.get("/mentor/").status_code for person in (elsewhere, mentor)] == [200, 302]
    assert len(services.accounts.everyone()) == 1
