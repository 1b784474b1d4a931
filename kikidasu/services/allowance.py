"""Bounds what one account can make the models do in a day."""

from dataclasses import dataclass
from datetime import datetime, time, timedelta

from sqlalchemy.orm import Session

from kikidasu.config import Settings
from kikidasu.errors import Refused
from kikidasu.store.tallies import Tallies


@dataclass(frozen=True)
class Allowance:
    tallies: Tallies
    settings: Settings

    def spend(self, user_id: int, session: Session | None = None) -> None:
        zone, most = self.settings.timezone, self.settings.daily_requests
        midnight = datetime.combine(datetime.now(zone).date() + timedelta(days=1), time(), zone)
        if self.tallies.add(f"requests {user_id}", midnight, session) > most:
            raise Refused("meeting.daily_limit", most=most)
