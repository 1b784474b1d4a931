"""The database's tables. A change here needs a migration in migrations/versions."""

from datetime import date, datetime
from hashlib import sha256
from typing import Any, ClassVar, Literal

from sqlalchemy import JSON, BigInteger, ForeignKey, Index, MetaData, String, Text, UniqueConstraint
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, relationship

from kikidasu.roleplay.cards import DEFAULT_EXIT, Outcome, Scenario
from kikidasu.roleplay.meeting import Exchange, Reply, Start, Transcript
from kikidasu.roleplay.outcomes import Exit
from kikidasu.scoring.lessons import Lesson, lessons
from kikidasu.scoring.review import NOTHING_TO_JUDGE, Review, findings_in_force, result_in_force
from kikidasu.scoring.score import Result, State
from kikidasu.scoring.verdict import Finding
from kikidasu.store.documents import Document, MentorCells, Silence, Silences
from kikidasu.store.times import UtcTime, now
from kikidasu.text import Language

Role = Literal["rep", "mentor", "staff"]
Ending = Literal["rep", "time_limit", "outcome", "default"]


class Base(DeclarativeBase):
    # SQLite can only alter a constraint that has a name.
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(column_0_label)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )
    type_annotation_map: ClassVar[dict[Any, Any]] = {
        str: Text,
        datetime: UtcTime,
        **dict.fromkeys((Role, Ending, State, Language), String(20)),
    }


class User(Base):
    __tablename__ = "users"
    id: Mapped[int] = mapped_column(primary_key=True)
    email: Mapped[str] = mapped_column(unique=True)
    name: Mapped[str]
    role: Mapped[Role]
    language: Mapped[Language]
    password_hash: Mapped[str | None]
    google_id: Mapped[str | None] = mapped_column(unique=True)
    mentor_id: Mapped[int | None] = mapped_column(ForeignKey("users.id"))
    created_at: Mapped[datetime] = mapped_column(default=now)
    active: Mapped[bool] = mapped_column(default=True)

    @property
    def can_sign_in(self) -> bool:
        """An account that was invited or restored from the records cannot, until its link is used."""
        return bool(self.password_hash or self.google_id)

    @property
    def can_mentor(self) -> bool:
        return self.active and self.role != "rep"


class Invitation(Base):
    __tablename__ = "invitations"
    token_hash: Mapped[str] = mapped_column(primary_key=True)
    role: Mapped[Role]
    expires_at: Mapped[datetime]
    user_id: Mapped[int | None] = mapped_column(ForeignKey("users.id"))  # Set if it is for an existing account.


class Note(Base):
    """Small things that the app remembers, such as the notice on the picker."""

    __tablename__ = "notes"
    key: Mapped[str] = mapped_column(primary_key=True)
    text: Mapped[str]


class CardVersion(Base):
    __tablename__ = "card_versions"
    version: Mapped[str] = mapped_column(primary_key=True)
    card_id: Mapped[str]
    scenario: Mapped[Scenario] = mapped_column(Document(Scenario))
    first_used_at: Mapped[datetime] = mapped_column(default=now)


class CardEdit(Base):
    """A card's rows in the content workbook, each time that they were seen to have changed."""

    __tablename__ = "card_edits"
    card_id: Mapped[str] = mapped_column(primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    rows: Mapped[dict[str, Any]] = mapped_column(JSON)
    at: Mapped[datetime] = mapped_column(default=now)
    editor_id: Mapped[int | None] = mapped_column(ForeignKey("users.id"))  # None for an edit in the workbook.

    editor: Mapped[User | None] = relationship(lazy="joined")


class Assignment(Base):
    __tablename__ = "assignments"
    rep_id: Mapped[int] = mapped_column(ForeignKey("users.id"), primary_key=True)
    card_id: Mapped[str] = mapped_column(primary_key=True)
    due: Mapped[date]
    assigned_at: Mapped[datetime]
    done: Mapped[bool] = mapped_column(default=False)


class Turn(Base):
    """A rep's line, saved before any model sees it, and the reply once that is whole."""

    __tablename__ = "turns"
    __table_args__ = (UniqueConstraint("practice_id", "key"),)
    practice_id: Mapped[str] = mapped_column(ForeignKey("practices.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    key: Mapped[str]  # Chosen by the browser, so that a resent line is recognised.
    line: Mapped[str]
    reply: Mapped[Reply | None] = mapped_column(Document(Reply))
    said_at: Mapped[datetime] = mapped_column(default=now)
    misheard: Mapped[str] = mapped_column(default="")  # What was recognised, before the rep corrected it.

    def columns(self) -> dict[str, Any]:
        """Without the practice, so that they can be copied into another."""
        return {column.key: getattr(self, column.key) for column in self.__table__.c if column.key != "practice_id"}


class Practice(Base):
    __tablename__ = "practices"
    __table_args__ = (
        Index("ix_practices_queue", "review_order", "started_at", "state", "rep_id", "version", "id"),
        Index("ix_practices_unread", "rep_id", "unread"),
        Index("ix_practices_corrected", "corrected", "started_at"),
    )
    id: Mapped[str] = mapped_column(primary_key=True)
    rep_id: Mapped[int] = mapped_column(ForeignKey("users.id"), index=True)
    version: Mapped[str] = mapped_column(ForeignKey("card_versions.version"))
    state: Mapped[State] = mapped_column(default="open", index=True)
    started_at: Mapped[datetime] = mapped_column(default=now, index=True)
    closes_at: Mapped[datetime]
    ended_at: Mapped[datetime | None]
    ended_by: Mapped[Ending | None]
    customer_engine: Mapped[str]
    scorer_engine: Mapped[str] = mapped_column(default="")
    result: Mapped[Result | None] = mapped_column(Document(Result))
    reason: Mapped[str] = mapped_column(default="")  # Why it is unscored, or needs review.
    failed_batches: Mapped[int] = mapped_column(default=0)
    review: Mapped[Review | None] = mapped_column(Document(Review))
    review_order: Mapped[int] = mapped_column(default=NOTHING_TO_JUDGE)  # Derived, so that the queue can sort by it.
    corrected: Mapped[bool] = mapped_column(default=False)  # Derived too: a mentor has changed a status.
    unread: Mapped[bool] = mapped_column(default=False)  # The rep has yet to see the mentor's note.
    # A retry begins with a copy of this many lines of another practice.
    retry_of: Mapped[str | None] = mapped_column(index=True)
    inherited: Mapped[int] = mapped_column(default=0)
    follows: Mapped[str | None] = mapped_column(index=True)  # The meeting before it in a deal.
    start: Mapped[Start | None] = mapped_column(Document(Start))
    exit: Mapped[Exit | None] = mapped_column(Document(Exit))
    summary: Mapped[str] = mapped_column(default="")
    silences: Mapped[Silences | None] = mapped_column(Document(Silences))
    failures: Mapped[int] = mapped_column(default=0)  # Of the model, since its last reply.
    # Whoever is replying or scoring holds the practice until then. The token is that of its last holder.
    claimed_until: Mapped[datetime | None]
    claim: Mapped[str | None]
    # The practice's row in the records workbook is behind while sent_revision is lower.
    revision: Mapped[int] = mapped_column(default=1)
    sent_revision: Mapped[int] = mapped_column(default=0)
    unsent_since: Mapped[datetime | None] = mapped_column(index=True)
    book: Mapped[str | None] = mapped_column(index=True)
    mentor_cells: Mapped[MentorCells | None] = mapped_column(Document(MentorCells))

    rep: Mapped[User] = relationship(lazy="joined", innerjoin=True)
    card_version: Mapped[CardVersion] = relationship(lazy="selectin")
    turns: Mapped[list[Turn]] = relationship(order_by=Turn.number, lazy="raise")

    @property
    def scenario(self) -> Scenario:
        return self.card_version.scenario

    @property
    def transcript(self) -> Transcript:
        exchanges = (Exchange(number=turn.number, line=turn.line, reply=turn.reply) for turn in self.turns)
        return Transcript.begun(self.start or Start(today=self.started_at.date()), exchanges)

    @property
    def outcome(self) -> Outcome | None:
        """A meeting whose time ran out could not go on either. One that the rep ended has none."""
        if self.exit or (self.ended_by == "time_limit" and self.scenario.outcomes):
            return self.scenario.outcome(self.exit.outcome if self.exit else DEFAULT_EXIT)
        return None

    @property
    def prompts(self) -> tuple[Silence, ...]:
        return self.silences.prompts if self.silences else ()

    @property
    def result_in_force(self) -> Result | None:
        return self.result and result_in_force(self.result, self.review, self.scenario, self.transcript)

    @property
    def findings_in_force(self) -> dict[str, Finding]:
        return findings_in_force(self.result, self.review)

    @property
    def own_findings(self) -> dict[str, Finding]:
        """What trends count. A retry adds only what came of its own lines: its original has counted the misses."""
        if self.result is None or self.result.verdict.turn_count.sales <= self.inherited:
            return {}
        return {
            item: f for item, f in self.findings_in_force.items() if not self.retry_of or f.came_after(self.inherited)
        }

    @property
    def lessons(self) -> list[Lesson]:
        return list(lessons(self.scenario, self.transcript, self.result, self.review or Review()))

    @property
    def is_free(self) -> bool:
        return self.claimed_until is None or self.claimed_until < now()

    @property
    def is_reviewed(self) -> bool:
        return bool(self.review and self.review.reviewed)


class LoggedCall(Base):
    __tablename__ = "calls"
    __table_args__ = (Index("ix_calls_purpose", "purpose", "at"),)
    id: Mapped[int] = mapped_column(primary_key=True)
    practice_id: Mapped[str] = mapped_column(ForeignKey("practices.id"), index=True)
    line: Mapped[int | None]
    at: Mapped[datetime] = mapped_column(default=now, index=True)
    purpose: Mapped[str]
    model: Mapped[str]
    request: Mapped[dict[str, Any]] = mapped_column(JSON)
    reply: Mapped[str]
    input_tokens: Mapped[int | None]
    output_tokens: Mapped[int | None]
    seconds: Mapped[float]
    error: Mapped[str]


class TokenUse(Base):
    """Totals that outlast the call log."""

    __tablename__ = "token_use"
    practice_id: Mapped[str] = mapped_column(primary_key=True)  # Empty for staff's previews, drills and drafts.
    month: Mapped[str] = mapped_column(primary_key=True)
    input_tokens: Mapped[int] = mapped_column(BigInteger)
    output_tokens: Mapped[int] = mapped_column(BigInteger)


class ErasedRow(Base):
    """A digest of the id of a row that must not stand in any records workbook, even in an old copy."""

    __tablename__ = "erased_rows"
    digest: Mapped[str] = mapped_column(primary_key=True)

    @staticmethod
    def digest_of(row_id: str) -> str:
        return sha256(row_id.encode()).hexdigest()[:32]


class Lease(Base):
    """A job that one process at a time may do."""

    __tablename__ = "leases"
    name: Mapped[str] = mapped_column(primary_key=True)
    token: Mapped[str]
    until: Mapped[datetime]


class Tally(Base):
    """How often something limited has been done in its current period."""

    __tablename__ = "tallies"
    name: Mapped[str] = mapped_column(primary_key=True)
    count: Mapped[int]
    until: Mapped[datetime]
