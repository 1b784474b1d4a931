"""Outcomes, deals, silences, corrected lines, and counts for limits."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    for name in ("follows", "start", "exit", "silences"):
        op.add_column("practices", sa.Column(name, sa.Text()))
    op.add_column("practices", sa.Column("summary", sa.Text(), nullable=False, server_default=""))
    op.add_column("practices", sa.Column("failures", sa.Integer(), nullable=False, server_default="0"))
    op.create_index("ix_practices_follows", "practices", ["follows"])
    op.add_column("turns", sa.Column("misheard", sa.Text(), nullable=False, server_default=""))
    op.create_table(
        "tallies",
        sa.Column("name", sa.Text(), primary_key=True),
        sa.Column("count", sa.Integer(), nullable=False),
        sa.Column("until", sa.DateTime(), nullable=False),
    )
