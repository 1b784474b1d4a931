"""What every page needs: the services, who is asking, and their language."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date, datetime
from functools import partial
from hashlib import sha256
from typing import Any

from flask import Flask, Response, abort, current_app, request, session, url_for
from flask_login import LoginManager, UserMixin, current_user
from werkzeug.exceptions import Unauthorized
from werkzeug.routing import IntegerConverter

from kikidasu.messages import say
from kikidasu.services.wiring import Services
from kikidasu.store.tables import Role, User
from kikidasu.store.times import now
from kikidasu.text import LANGUAGES, Language

PAGE_SIZE = 30
LARGEST_ID = 2**31 - 1


class SignedIn(UserMixin):  # type: ignore[misc]
    def __init__(self, user: User) -> None:
        # A new password changes the id, which ends the account's other sessions. An erased account's number is reused.
        mark = sha256(f"{user.password_hash} {user.created_at.timestamp()}".encode()).hexdigest()[:16]
        self.id, self.user = f"{user.id} {mark}", user


def install(app: Flask, app_services: Services) -> None:
    app.extensions["kikidasu"] = app_services
    app.url_map.converters["id"] = partial(IntegerConverter, max=LARGEST_ID)  # type: ignore[assignment]
    LoginManager(app).user_loader(_load_user)
    app.jinja_env.globals.update(
        t=translate,
        language=language,
        visitor=visitor,
        say=say,
        settings=app_services.settings,
        today=today,
        card_title=card_title,
        demo=app_services.demo,
        count_unread=app_services.practices.count_unread,
    )
    app.jinja_env.filters["local_time"] = local_time


def services() -> Services:
    found: Services = current_app.extensions["kikidasu"]
    return found


def _load_user(session_id: str) -> SignedIn | None:
    found = services().accounts.get(int(session_id.split()[0]))
    return SignedIn(found) if found and found.active and SignedIn(found).id == session_id else None


def visitor() -> User | None:
    return current_user.user if current_user.is_authenticated else None


def user() -> User:
    if found := visitor():
        return found
    raise Unauthorized


def only(*roles: Role) -> Callable[[], None]:
    """A guard for a whole blueprint, so that no page of it can forget the check."""
    return partial(_require_role, roles)


def _require_role(roles: tuple[Role, ...]) -> None:
    if user().role not in roles:
        abort(403)


def language() -> Language:
    return found.language if (found := visitor()) else browser_language()


def browser_language() -> Language:
    wanted = session.get("language") or request.accept_languages.best_match(LANGUAGES)
    return wanted if wanted in LANGUAGES else services().settings.language


def translate(key: str, /, **values: object) -> str:
    return say(language(), key, **values)


def local_time(moment: datetime) -> str:
    return f"{moment.astimezone(services().settings.timezone):%Y-%m-%d %H:%M}"


def today() -> date:
    return now().astimezone(services().settings.timezone).date()


def notice(of: Language) -> str:
    return services().notes.get(f"notice.{of}") or say(of, "picker.notice")


def row_id(text: str) -> int:
    """For a form's or query's field. The database would fail on a number that no column can hold."""
    if not 0 <= (number := int(text)) <= LARGEST_ID:
        raise ValueError(text)
    return number


def paged(fetch: Callable[[int, int], Sequence[object]]) -> dict[str, Any]:
    """`fetch` takes how many to get and how many to skip."""
    page = min(max(request.args.get("page", 1, int), 1), 1_000_000)
    found = fetch(PAGE_SIZE + 1, (page - 1) * PAGE_SIZE)
    return {"rows": found[:PAGE_SIZE], "page": page, "more": len(found) > PAGE_SIZE}


def url_keeping(names: Iterable[str], endpoint: str, **values: Any) -> str:
    """With these of the request's own arguments."""
    values |= {name: request.args[name] for name in names if name in request.args}
    return url_for(endpoint, **values)


def card_title(card_id: str) -> str:
    """As people know a card today. One that is no longer offered goes by its id."""
    scenario = services().library.content.scenarios.get(card_id)
    return f"{scenario.card.name} ({card_id})" if scenario else card_id


def public_link(path: str) -> str:
    settings = services().settings
    return (settings.address if settings.public_url else request.host_url.rstrip("/")) + path


def download(content: bytes | Iterator[str], name: str, kind: str) -> Response:
    return Response(content, mimetype=kind, headers={"Content-Disposition": f"attachment; filename={name}"})
