"""When the customer names a time of its own for the next meeting, and which."""

import re
from datetime import date, timedelta

from kikidasu.roleplay.calendar import free_slot
from kikidasu.roleplay.dates import When, read_when, rules_out
from kikidasu.roleplay.days import week_named
from kikidasu.roleplay.meeting import Transcript
from kikidasu.text import fold

NOTICE = timedelta(days=2)
_WHAT_SUITS = re.compile(
    r"都合[のが](?:よ|良|い)|ご都合は|いつ(?:なら|でしたら|が|頃なら).{0,4}(?:空|よ|良|い|大丈夫|ご都合)|空いて.{1,8}[日時]"
    r"|\b(?:when|(?:what|which) (?:day|time|date)s?)\b.{0,20}"
    r"\b(?:suits?|works? (?:best )?for you|convenient|you (?:be )?(?:free|available))"
)


def wants_an_offer(line: str, transcript: Transcript) -> bool:
    """The rep asks what suits, or answers the customer's question only with what does not."""
    only_declines = rules_out(fold(line)) and not read_when(line, transcript.start.today)
    return bool(_WHAT_SUITS.search(fold(line)) or (only_declines and transcript.progress.asked))


def offer(calendar: str, line: str, transcript: Transcript, proposed: date | None) -> When:
    """From the day or week that the rep has in mind, and later than an offer that they have not taken."""
    today = transcript.start.today
    declined = None if proposed else read_when(transcript.last_answer, today).day
    days = (today + NOTICE, proposed, week_named(fold(line), today), declined and declined + timedelta(1))
    return free_slot(calendar, max(filter(None, days)))
