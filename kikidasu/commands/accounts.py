from datetime import timedelta
from pathlib import Path

import click

from kikidasu.config import Settings
from kikidasu.services.home import existing_database
from kikidasu.store.accounts import Accounts


def reset_password(home: Path, settings: Settings, email: str) -> None:
    token = Accounts(existing_database(home, settings)).invite_again(email, timedelta(days=settings.invitation_days))
    click.echo(f"{settings.address}/join/{token}")
