"""Finds the sentence of a card's background that answers a line."""

import re

from kikidasu.engines.builtin.reader import Reader
from kikidasu.engines.builtin.wording import coverage
from kikidasu.text import fold, sentences

FITS, SAME_SUBJECT = 0.5, 0.45
# The base model knows paraphrases, but not that "in 1952" answers "How old is the firm?". So for what reps usually
# ask, here is how the question sounds, and how its answer does.
_SUBJECTS = [
    (re.compile(question), re.compile(answer))
    for question, answer in (
        (
            r"事業|業務内容|どんな(?:会社|お仕事)|どのような(?:会社|お仕事)|扱って|主力"
            r"|(?:company|firm|you all|you guys) do\b|about (?:your|the) (?:business|company|firm)|line of business",
            r"^(?:当社|弊社|うち|私ども|当館|当法人)は[^\d]*$|^we(?:'re| are)? (?!have|employ)\D*$",
        ),
        (
            r"拠点|営業所|支店|店舗|何か所|本社|所在|locations|\bsites\b|branches|offices|\bbased\b|headquarter",
            r"拠点|営業所|支店|店舗|[かヶカ]所|本社|location|\bsites?\b|branch|offices?\b|\bbased\b|headquarter",
        ),
        (
            r"創業|設立|創立|歴史|老舗|founded|history|established|in business|been around|how old|get started",
            r"創業|設立|創立|開業|(?:18|19|20)\d\d",
        ),
        (
            r"従業員|社員|職員|スタッフ|規模|how many (?:people|staff|employees)|headcount|how (?:big|large) is",
            r"\d+(?:名|人)|\d+ (?:people|staff|employees)|\bemploy",
        ),
        (
            r"入社|勤続|お勤め|役職|ご経歴|お立場(?!から|で|と)|ご担当|着任"
            r"|your (?:role|job|background)|have you (?:been|worked) (?:here|with|at|in th)",
            r"^(?:私|わたし|僕|自分|俺).*(?:年|長)|^i\b.*\byears?\b",
        ),
        (
            r"趣味|休みの日|休日|週末|hobb|for fun|weekend|outside (?:of )?work|(?:spare|free) time",
            r"趣味|休みの日|休日|週末|楽しみ|hobb|weekend|outside (?:of )?work|(?:spare|free) time|\bi (?:love|enjoy)",
        ),
    )
]


def from_background(reader: Reader, background: str, line: str) -> str | None:
    question = "".join(sentences(line)[-1:])
    answers = [answer for asking, answer in _SUBJECTS if asking.search(fold(question))]

    def fit(detail: str) -> float:
        nearness = float(reader.meaning(detail).vector @ reader.meaning(question).vector)
        return nearness + coverage(question, [detail]) + SAME_SUBJECT * any(a.search(fold(detail)) for a in answers)

    best = max(sentences(background), key=fit, default=None)
    return best if best and fit(best) >= FITS else None
