"""Fills a demo home with a few weeks of practices, played through the built-in engine."""

import random
from collections import deque
from dataclasses import dataclass
from datetime import timedelta

from kikidasu.config import Settings
from kikidasu.evaluation.drill import scripts
from kikidasu.messages import say
from kikidasu.roleplay.cards import Scenario
from kikidasu.scoring.review import Correction, Review
from kikidasu.services.reviews import dispute, review_on_page
from kikidasu.services.wiring import Services
from kikidasu.store.tables import Practice, Role, User
from kikidasu.store.times import now

WEEKS, A_WEEK, REPS = 5, 2, 4


@dataclass(frozen=True)
class Session:
    number: int
    rep: User
    mentor: User

    @property
    def progress(self) -> float:
        return self.number / (WEEKS * A_WEEK * REPS)


def demo_settings(settings: Settings) -> Settings:
    """Nothing of the real installation's workbooks, database or paid accounts."""
    kept = {name: getattr(settings, name) for name in ("language", "timezone", "port", "builtin")}
    return Settings.model_construct(**kept)


def unplayed(services: Services) -> list[Session]:
    """Creates the accounts. A demo that was stopped half way is carried on."""
    language, accounts = services.settings.language, services.accounts

    def enrolled(role: Role, count: int, mentor: User | None = None) -> list[User]:
        names = {f"{role}{n}@demo.invalid": say(language, f"demo.{role}", number=n) for n in range(1, count + 1)}
        accounts.enrol(names, role, mentor.id if mentor else None, language)
        return [user for user in accounts.everyone() if user.email in names]

    enrolled("staff", 1)
    mentor = enrolled("mentor", 1)[0]
    reps, total = enrolled("rep", REPS, mentor), WEEKS * A_WEEK * REPS
    played = len(services.practices.newest(total))
    if not played:
        due = (now() + timedelta(days=5)).date()
        services.assignments.assign(_cards(services)[-1].card.card_id, due, [rep.id for rep in reps])
    return [Session(number, reps[number % REPS], mentor) for number in range(played, total)]


def _cards(services: Services) -> list[Scenario]:
    return [
        s for s in services.library.content.first_meetings.values() if s.card.language == services.settings.language
    ][:4]


def play_demo(services: Services, session: Session) -> None:
    chance, cards = random.Random(session.number), _cards(services)[:3]
    scenario = cards[int(session.progress * len(cards))]
    practice_id = services.starts.start(session.rep, scenario.card.card_id)
    for key, line in enumerate(_lines(scenario, session.progress, chance)):
        deque(services.meetings.say(services.practices.existing(practice_id), str(key), line), maxlen=0)
    services.scoring.end(practice_id).result()
    began = now() - timedelta(weeks=WEEKS * (1 - session.progress))
    times = {"started_at": began, "ended_at": began + timedelta(minutes=18), "closes_at": began + timedelta(minutes=30)}
    services.practices.amend(practice_id, lambda _: times)
    _review(services, services.practices.existing(practice_id), session, chance)


def _lines(scenario: Scenario, progress: float, chance: random.Random) -> list[str]:
    """The reps ask more, and pitch later, as the weeks go by."""
    script, lines = scripts(scenario.card.language), []
    for fact in scenario.card.facts:
        item = scenario.items[fact.item]
        if chance.random() < 0.4 + 0.55 * progress:
            lines += [
                chance.choice(item.examples),
                *script["follow_ups"] * (bool(fact.first_answer) and progress > 0.4),
            ]
        else:
            lines += item.counter_examples[-1:]
    lines.insert(len(lines) if chance.random() < progress + 0.2 else 0, script["pitching"][1])
    return [script["manners"][0], *lines, script["manners"][1]]


def _review(services: Services, practice: Practice, session: Session, chance: random.Random) -> None:
    findings, language = practice.findings_in_force.values(), services.settings.language
    if session.progress < 0.8:
        missed = {finding.item for finding in findings if finding.status == "missed"}
        near = [
            (i, turn) for turn, made in practice.transcript.decisions().items() for i in made.near_misses if i in missed
        ]
        review = Review(
            comment=say(language, "demo.comment"),
            reviewer=session.mentor.name,
            reviewed=True,
            seconds=chance.randint(100, 260),
            corrections={item: Correction(status="partial", turn=turn) for item, turn in near[: session.number % 2]},
        )
        review_on_page(services.practices, practice.id, Review(), review)
        if session.progress < 0.7:
            services.practices.mark_read(services.practices.existing(practice.id))
    elif session.number % 3 == 0 and (hidden := [f.item for f in findings if f.status == "missed"]):
        dispute(services.practices, practice.id, hidden[0], "S3")
