"""People, their passwords, and the one-time links by which they join."""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import timedelta
from functools import cache
from threading import BoundedSemaphore

from sqlalchemy import ColumnElement, bindparam, delete, select, update
from sqlalchemy.orm import Session
from werkzeug.security import check_password_hash, generate_password_hash

from kikidasu.errors import Refused
from kikidasu.store.database import Database
from kikidasu.store.tables import Invitation, Role, User
from kikidasu.store.times import now
from kikidasu.text import Language, fold

# Each hash takes 32 MB, and a whole class signs in at nine.
_HASHING = BoundedSemaphore(2)
_BY_ID = select(User).filter_by(id=bindparam("id"))  # Every request runs it.


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def _is_live(token: str) -> ColumnElement[bool]:
    return (Invitation.token_hash == _hashed(token)) & (Invitation.expires_at > now())


def normal_email(email: str) -> str:
    return fold(email).strip()


def _by_email(session: Session, email: str) -> User | None:
    return session.scalar(select(User).filter_by(email=normal_email(email)))


def _has_staff(session: Session) -> bool:
    return session.scalar(select(User.id).where(User.role == "staff").limit(1)) is not None


@cache
def _nobodys_hash() -> str:
    return generate_password_hash(secrets.token_hex())


@dataclass(frozen=True)
class Accounts:
    database: Database

    def invite(self, role: Role, lifetime: timedelta, user_id: int | None = None) -> str:
        token = secrets.token_urlsafe(24)
        with self.database.begin() as session:
            session.add(Invitation(token_hash=_hashed(token), role=role, expires_at=now() + lifetime, user_id=user_id))
        return token

    def invite_again(self, email: str, lifetime: timedelta) -> str:
        """A link that sets a new password for an existing account. It replaces earlier ones."""
        with self.database.begin() as session:
            if (user := _by_email(session, email)) is None:
                raise Refused("account.unknown", email=email)
            session.execute(delete(Invitation).filter_by(user_id=user.id))
        return self.invite(user.role, lifetime, user.id)

    def enrol(self, people: dict[str, str], role: Role, mentor_id: int | None, language: Language) -> list[str]:
        """Gives each address an account under its name, and returns those whose owners have yet to join."""
        with self.database.begin() as session:
            known = {user.email: user for user in session.scalars(select(User).where(User.email.in_(people)))}
            given = {"role": role, "mentor_id": mentor_id if role == "rep" else None, "language": language}
            session.add_all(User(email=email, name=people[email], **given) for email in people if email not in known)
            # Pasting a corrected list mends those who have yet to join.
            for user in (user for user in known.values() if not user.can_sign_in):
                user.name, user.role = people[user.email], role
                user.mentor_id = (mentor_id or user.mentor_id) if role == "rep" else None
        return [email for email in people if email not in known or not known[email].can_sign_in]

    def invite_first_staff(self, lifetime: timedelta, withdraw_others: bool = True) -> str | None:
        """A new link while there is no staff account."""
        with self.database.begin() as session:
            if _has_staff(session):
                return None
            if withdraw_others:
                session.execute(delete(Invitation).where(Invitation.role == "staff"))
        return self.invite("staff", lifetime)

    def invitation(self, token: str) -> Invitation | None:
        with self.database() as session:
            return session.scalar(select(Invitation).where(_is_live(token)))

    def join(
        self, token: str, name: str, email: str, password: str, language: Language, visitor_id: int | None
    ) -> User:
        with _HASHING:
            password_hash = generate_password_hash(password)
        with self.database.begin() as session:
            invitation = session.scalar(delete(Invitation).where(_is_live(token)).returning(Invitation))
            if invitation is None:
                raise Refused("account.link_spent")
            if invitation.role == "staff" and not _has_staff(session):
                session.execute(delete(Invitation).filter_by(role="staff"))  # The other links of the first run.
            user = _by_email(session, email)
            # Staff see every practice anyway, so a staff link may take over an account that nobody can sign in to.
            adoptable = user and not user.can_sign_in and invitation.role == "staff"
            # Whoever signed in with Google before opening their link has become a rep, and may still use it.
            adoptable = adoptable or (user and user.id == visitor_id and user.role == "rep")
            if (user and user.id) != invitation.user_id and not adoptable:
                raise Refused("account.other_email" if invitation.user_id else "account.email_taken")
            user = user or User(email=normal_email(email))
            user.name, user.language, user.password_hash = name, language, password_hash
            if invitation.user_id is None:  # An account's role may have been changed since its link was made.
                user.role = invitation.role
            session.add(user)
        return user

    def enter_with_google(self, google_id: str, email: str, name: str, language: Language) -> User:
        """Known by Google's id, since addresses change hands. A newcomer becomes a rep."""
        with self.database.begin() as session:
            user = session.scalar(select(User).filter_by(google_id=google_id)) or _by_email(session, email)
            if user and user.google_id not in (None, google_id):
                raise Refused("account.google_address_reused")
            user = user or User(email=normal_email(email), name=name, role="rep", language=language)
            user.google_id = google_id
            session.add(user)
        return user

    def sign_in(self, email: str, password: str) -> User:
        with self.database() as session:
            user = _by_email(session, email)
        # An unknown address takes as long as a wrong password, so that the wait gives nothing away.
        with _HASHING:
            matches = check_password_hash((user and user.password_hash) or _nobodys_hash(), password)
        if not (user and matches):
            raise Refused("account.wrong_password")
        return user

    def get(self, user_id: int) -> User | None:
        with self.database() as session:
            return session.scalar(_BY_ID, {"id": user_id})

    def everyone(self) -> list[User]:
        with self.database() as session:
            return list(session.scalars(select(User).order_by(User.active.desc(), User.role, User.name)))

    def change(self, user_id: int, **values: object) -> None:
        with self.database.begin() as session:
            session.execute(update(User).where(User.id == user_id).values(values))
            if values.get("role") == "rep" or values.get("active") is False:
                # Their reps would otherwise wait in a queue that nobody reads.
                session.execute(update(User).where(User.mentor_id == user_id).values(mentor_id=None))
