"""Card history, assignments, retries, token totals, erasure and leases."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("users", sa.Column("active", sa.Boolean(), nullable=False, server_default=sa.true()))
    _extend_practices()
    op.create_index("ix_calls_purpose", "calls", ["purpose", "at"])
    op.create_table(
        "card_edits",
        sa.Column("card_id", sa.Text(), primary_key=True),
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("rows", sa.JSON(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("editor_id", sa.Integer(), sa.ForeignKey("users.id", name="fk_card_edits_editor_id")),
    )
    op.create_table(
        "assignments",
        sa.Column("rep_id", sa.Integer(), sa.ForeignKey("users.id", name="fk_assignments_rep_id"), primary_key=True),
        sa.Column("card_id", sa.Text(), primary_key=True),
        sa.Column("due", sa.Date(), nullable=False),
        sa.Column("assigned_at", sa.DateTime(), nullable=False),
        sa.Column("done", sa.Boolean(), nullable=False),
    )
    op.create_table("erased_rows", sa.Column("digest", sa.Text(), primary_key=True))
    op.create_table(
        "leases",
        sa.Column("name", sa.Text(), primary_key=True),
        sa.Column("token", sa.Text(), nullable=False),
        sa.Column("until", sa.DateTime(), nullable=False),
    )
    _add_token_use()


def _extend_practices() -> None:
    for name in ("corrected", "unread"):
        op.add_column("practices", sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("practices", sa.Column("retry_of", sa.Text()))
    op.add_column("practices", sa.Column("inherited", sa.Integer(), nullable=False, server_default="0"))
    op.execute("""UPDATE practices SET corrected = true WHERE review LIKE '%"corrections":{"%'""")
    op.create_index("ix_practices_unread", "practices", ["rep_id", "unread"])
    op.create_index("ix_practices_corrected", "practices", ["corrected", "started_at"])
    op.create_index("ix_practices_retry_of", "practices", ["retry_of"])


def _add_token_use() -> None:
    op.create_table(
        "token_use",
        sa.Column("practice_id", sa.Text(), primary_key=True),
        sa.Column("month", sa.Text(), primary_key=True),
        sa.Column("input_tokens", sa.BigInteger(), nullable=False),
        sa.Column("output_tokens", sa.BigInteger(), nullable=False),
    )
    op.execute(
        "INSERT INTO token_use SELECT practice_id, substr(CAST(at AS TEXT), 1, 7), sum(input_tokens),"
        " coalesce(sum(output_tokens), 0) FROM calls WHERE input_tokens IS NOT NULL GROUP BY 1, 2"
    )
