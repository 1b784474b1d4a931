"""Signing in with Google, through the real token check."""

import time
from urllib.parse import parse_qs, urlsplit

import pytest
from google.auth import crypt, jwt

from kikidasu.config import Settings
from tests.fakes.google_server import key_pair
from tests.people import Person


@pytest.fixture
def settings():
    return Settings(language="en", google={"domain": "example.com", "client_id": "ours", "client_secret": "secret"})


def sign_in_with_google(app, google, state=None, **changed):
    person = Person(app)
    asked = {name: value for name, [value] in parse_qs(urlsplit(person.get("/sign-in/google/").location).query).items()}
    issued = int(time.time()) + 5  # Our clock is a little slow.
    claims = {"iss": "https://accounts.google.com", "aud": "ours", "iat": issued, "exp": issued + 60, "sub": "1"}
    claims |= {"email": "aiko@example.com", "email_verified": True, "hd": "example.com", "nonce": asked["nonce"]}
    google.id_token = jwt.encode(crypt.RSASigner.from_string(key_pair()[0], "key"), claims | changed).decode()
    person.get(f"/sign-in/google/done?code=c&state={state or asked['state']}")
    return person.get("/").status_code == 200


def test_a_newcomer_from_the_domain_becomes_a_rep_and_is_known_by_googles_id(app, google, services):
    assert sign_in_with_google(app, google)
    assert sign_in_with_google(app, google, email="renamed@example.com")
    assert not sign_in_with_google(app, google, sub="2")
    assert [(user.email, user.role) for user in services.accounts.everyone()] == [("aiko@example.com", "rep")]


@pytest.mark.parametrize(
    "wrong",
    [
        {"hd": None},
        {"hd": "example.org"},
        {"email_verified": False},
        {"aud": "theirs"},
        {"iss": "x"},
        {"nonce": "x"},
        {"state": "x"},
        {"exp": 1},
    ],
)
def test_anybody_else_is_turned_away(app, google, services, wrong):
    assert (sign_in_with_google(app, google, **wrong), services.accounts.everyone()) == (False, [])
