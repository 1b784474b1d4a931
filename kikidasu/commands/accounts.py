from datetime import timedelta
from pathlib import Path

import click

from kikidasu.config import Settings
from kikidasu.errors import KikidasuError
from kikidasu.services.home import DATABASE
from kikidasu.store.accounts import Accounts
from kikidasu.store.database import open_database


def reset_password(home: Path, settings: Settings, email: str) -> None:
    if not (home / DATABASE).exists():
        raise KikidasuError(f"{home} has no database. Name the app's folder with --home.")
    token = Accounts(open_database(home / DATABASE)).invite_again(email, timedelta(days=settings.invitation_days))
    click.echo(f"{settings.address}/join/{token}")
