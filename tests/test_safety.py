"""The guards, over every route."""

import os
import stat

import pytest

from kikidasu.app import create_app
from kikidasu.config import Settings
from kikidasu.config_file import load_settings
from kikidasu.errors import KikidasuError
from kikidasu.services.home import DATABASE, fill_home
from tests import deals
from tests.deals import BOOKING, deal
from tests.people import Person, path_of
from tests.samples import SCRIPT, save_workbook

MARKUP = "<img src=x>'\""


def routes(app, method):
    return [rule for rule in app.url_map.iter_rules() if method in rule.methods and rule.endpoint != "static"]


def test_no_post_works_without_its_token(app, staff):
    assert {staff.client.post(path_of(rule)).status_code for rule in routes(app, "POST")} == {400}


@pytest.mark.parametrize("role", [None, "rep", "mentor", "staff"])
@pytest.mark.parametrize("junk", ["", "9" * 30, "-1", "\x00", MARKUP])
def test_no_route_breaks_on_junk(either_database, app, role, junk):
    person = Person(app, role)
    practice_id = (person.practise(SCRIPT) and person.practice_id) if role else "x"
    names = "card card_id rep mentor page since until state older number line item turn role count due base chosen"
    fields, query = dict.fromkeys(names.split(), junk), "&".join(f"{name}={junk}" for name in names.split())
    token = person.token
    statuses = {}
    for rule in app.url_map.iter_rules():
        if rule.endpoint not in ("static", "account.sign_out"):
            method, form = ("POST", {"csrf_token": token, **fields}) if "POST" in rule.methods else ("GET", None)
            with person.client.open(
                path_of(rule, practice_id), method=method, data=form, query_string=query
            ) as response:
                statuses[rule.rule] = response.status_code
                assert MARKUP not in response.data.decode(errors="replace") or response.mimetype != "text/html"
    assert {route: status for route, status in statuses.items() if status >= 500} == {}


def test_text_from_cards_reps_and_models_stays_text_on_every_page(app, services, home, model):
    grids = deal(opening=MARKUP, filler=MARKUP, instructions=MARKUP)
    for tab, row, column in (
        ("Cards", 1, 3),
        ("Items", 1, 1),
        ("Facts", 1, 5),
        ("Rules", 1, 3),
        ("Outcomes", 1, 2),
        ("Topics", 1, 0),
    ):
        grids[tab][row][column] += MARKUP
    save_workbook(home / "content.xlsx", grids)
    services.library.refresh()
    model.brain = lambda request: MARKUP if request.purpose == "speaker" else deals.brain(request)
    staff = Person(app, "staff", MARKUP)
    staff.start().say(MARKUP)
    staff.get(staff.page)
    staff.practise([*SCRIPT[1:4], BOOKING])
    staff.post(
        f"/mentor/{staff.practice_id}/review",
        comment=MARKUP,
        **{"budget.corrected_status": "elicited", "budget.corrected_line": "S1"},
    )
    pages = [staff.get(f"{path_of(rule, staff.practice_id)}?card=mill&rep=1") for rule in routes(app, "GET")]
    html = [page.text for page in pages if page.mimetype == "text/html"]
    assert (sum("&lt;img src=x&gt;" in page for page in html) > 15, any("<img src=x" in page for page in html)) == (
        True,
        False,
    )
    assert {page.headers["Content-Security-Policy"].split(";")[0] for page in pages} == {"default-src 'self'"}


@pytest.mark.parametrize(
    ("settings", "answered"),
    [
        (Settings(host="0.0.0.0"), [True, True, False, False]),
        (Settings(public_url="https://train.example.com"), [True, True, True, False]),
    ],
)
def test_only_our_own_names_and_bare_addresses_are_answered(app, answered):
    hosts = ("localhost:8000", "[::1]:8000", "train.example.com", "localhost.example.org")
    assert [app.test_client().get("/health", headers={"Host": host}).status_code == 200 for host in hosts] == answered


@pytest.mark.parametrize("settings", [Settings(public_url="https://train.example.com")])
def test_behind_https_the_cookie_is_kept_from_scripts_and_plain_http(app):
    headers = app.test_client().get("/sign-in").headers
    assert {"Secure", "HttpOnly", "SameSite=Lax"} <= set(headers["Set-Cookie"].split("; "))
    assert "Strict-Transport-Security" in headers


def test_guesses_are_counted_across_processes(services, rep):
    people = [Person(create_app(services)) for _ in range(2)]
    guesses = [
        people[number % 2].post("/sign-in", email=rep.email, password="guess").status_code for number in range(11)
    ]
    assert (guesses[-2:], services.accounts.get(rep.id).password_hash[:7]) == ([400, 429], "scrypt:")


def test_an_oversized_request_is_refused(rep):
    rep.start()
    assert (
        rep.open_line("x" * 1_100_000).status_code,
        rep.post("/staff/upload", workbook="x" * 1_100_000).status_code,
    ) == (413, 413)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes.")
def test_secrets_and_database_are_their_owners_alone(tmp_path):
    fill_home(home := tmp_path / "new", Settings())
    (key := home / "key.json").touch()
    for path in (key, home / "config.yaml", home / DATABASE):
        path.chmod(0o644)
    fill_home(home, Settings(google={"key_file": key}))
    assert [stat.S_IMODE(path.stat().st_mode) for path in (home, key, home / "config.yaml", home / DATABASE)] == [
        0o700,
        0o600,
        0o600,
        0o600,
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("card_defaults: {max_turn: 5}", "card_defaults.max_turn: .* did you mean max_turns"),
        ("card_defaults: {reply_timeout: 200}", "reply_timeout: .* 180. Seconds until"),
        ("openai: {accounts: {a: {api: x}}}", r"openai.accounts.a.api: .* chat for llama"),
        ("public_url: train.example.com", "public_url: .* such as https://"),
        ("more_records: [[]]", "more_records.0: "),
        ("database_url: mysql://me:hunter2@db/x", "database_url: write postgresql://"),
    ],
)
def test_a_wrong_value_names_its_key_and_the_remedy(tmp_path, text, message):
    (tmp_path / "config.yaml").write_text(text)
    with pytest.raises(KikidasuError, match=message) as raised:
        load_settings(tmp_path)
    assert "hunter2" not in str(raised.value)
