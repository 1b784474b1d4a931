"""Signing in with a Google Workspace account, by OpenID Connect's code flow, which needs no script from Google."""

import secrets
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

import requests
from flask import Blueprint, abort, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from google.auth.exceptions import GoogleAuthError
from google.auth.transport.requests import Request
from google.oauth2.id_token import verify_oauth2_token

from kikidasu.config import Google
from kikidasu.errors import Refused
from kikidasu.roleplay.lines import printable
from kikidasu.web.account import enter
from kikidasu.web.context import language, public_link, services

AUTHORISE, TOKEN = "https://accounts.google.com/o/oauth2/v2/auth", "https://oauth2.googleapis.com/token"
# The library allows none, and then rejects fresh tokens on a machine whose clock is a second slow.
CLOCK_SKEW_SECONDS = 60

pages = Blueprint("google", __name__, url_prefix="/sign-in/google")


def _google() -> Google:
    google = services().settings.google
    return google if google.domain else abort(404)


def _client() -> dict[str, str | None]:
    return {"client_id": _google().client_id, "redirect_uri": public_link(url_for(".finish"))}


@pages.get("/")
def begin() -> ResponseReturnValue:
    session["google"] = proofs = {"state": secrets.token_urlsafe(), "nonce": secrets.token_urlsafe()}
    asked = {
        "response_type": "code",
        "scope": "openid email profile",
        "hd": _google().domain,
        "prompt": "select_account",
    }
    return redirect(f"{AUTHORISE}?{urlencode(_client() | asked | proofs)}")


@pages.get("/done")
def finish() -> ResponseReturnValue:
    try:
        claims = _verified_claims(session.pop("google", {}))
        name = printable(claims.get("name", "")) or claims["email"]
        return enter(services().accounts.enter_with_google(claims["sub"], claims["email"], name, language()))
    except Refused as error:
        return render_template("sign_in.html", error=error.message(language())), 400


def _verified_claims(proofs: dict[str, str]) -> Mapping[str, Any]:
    google = _google()
    if not proofs or request.args.get("state") != proofs["state"] or "code" not in request.args:
        raise Refused("account.google_failed")
    secret = google.client_secret.get_secret_value() if google.client_secret else ""
    form = _client() | {"client_secret": secret, "code": request.args["code"], "grant_type": "authorization_code"}
    try:
        token = requests.post(TOKEN, form, timeout=20).json()["id_token"]
        claims: Mapping[str, Any] = verify_oauth2_token(token, Request(), google.client_id, CLOCK_SKEW_SECONDS)
    except (requests.RequestException, GoogleAuthError, KeyError, ValueError) as error:
        raise Refused("account.google_failed") from error
    if claims.get("nonce") != proofs["nonce"]:
        raise Refused("account.google_failed")
    # The address's ending proves nothing: anybody can open a personal Google account on a company address.
    if claims.get("email_verified") is not True or claims.get("hd") != str(google.domain).lower().lstrip("@"):
        raise Refused("account.google_domain", domain=google.domain)
    return claims
