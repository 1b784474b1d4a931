"""People, their passwords, and the one-time links by which they join."""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import timedelta
from functools import cache

from sqlalchemy import ColumnElement, delete, select, update
from sqlalchemy.exc import IntegrityError
from werkzeug.security import check_password_hash, generate_password_hash

from kikidasu.errors import Refused
from kikidasu.store.database import Database
from kikidasu.store.tables import Invitation, Role, User, now
from kikidasu.text import Language, fold


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def _is_live(token: str) -> ColumnElement[bool]:
    return (Invitation.token_hash == _hashed(token)) & (Invitation.expires_at > now())


def normal_email(email: str) -> str:
    return fold(email).strip()


@cache
def _nobodys_hash() -> str:
    return generate_password_hash(secrets.token_hex())


@dataclass(frozen=True)
class Accounts:
    database: Database

    def invite(self, role: Role, lifetime: timedelta) -> str:
        token = secrets.token_urlsafe(24)
        with self.database.begin() as session:
            session.add(Invitation(token_hash=_hashed(token), role=role, expires_at=now() + lifetime))
        return token

    def invite_first_staff(self, lifetime: timedelta) -> str | None:
        """A new link while there is no staff account. It replaces those printed before."""
        with self.database.begin() as session:
            if session.scalar(select(User.id).where(User.role == "staff").limit(1)):
                return None
            session.execute(delete(Invitation).where(Invitation.role == "staff"))
        return self.invite("staff", lifetime)

    def invited_role(self, token: str) -> Role | None:
        with self.database() as session:
            return session.scalar(select(Invitation.role).where(_is_live(token)))

    def join(self, token: str, name: str, email: str, password: str, language: Language) -> User:
        user = User(
            name=name, email=normal_email(email), language=language, password_hash=generate_password_hash(password)
        )
        try:
            with self.database.begin() as session:
                role = session.scalar(delete(Invitation).where(_is_live(token)).returning(Invitation.role))
                if role is None:
                    raise Refused("account.link_spent")
                user.role = role
                session.add(user)
        except IntegrityError as error:
            raise Refused("account.email_taken") from error
        return user

    def sign_in(self, email: str, password: str) -> User:
        with self.database() as session:
            user = session.scalar(select(User).where(User.email == normal_email(email)))
        # An unknown address takes as long as a wrong password, so that the wait gives nothing away.
        matches = check_password_hash((user and user.password_hash) or _nobodys_hash(), password)
        if not (user and matches):
            raise Refused("account.wrong_password")
        return user

    def get(self, user_id: int) -> User | None:
        with self.database() as session:
            return session.get(User, user_id)

    def everyone(self) -> list[User]:
        with self.database() as session:
            return list(session.scalars(select(User).order_by(User.role, User.name)))

    def set_language(self, user_id: int, language: Language) -> None:
        with self.database.begin() as session:
            session.execute(update(User).where(User.id == user_id).values(language=language))
