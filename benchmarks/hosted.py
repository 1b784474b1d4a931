"""The OpenAI engine against the plain design, on a local server with a hosted model's pace."""

from concurrent.futures import ThreadPoolExecutor

from sentencepiece import SentencePieceProcessor

from benchmarks.inputs import meetings, rep_lines
from kikidasu.config import Settings
from kikidasu.engines import open_engine
from kikidasu.engines.builtin.base_model import VOCABULARY, find_base_model
from kikidasu.evaluation.plain_design import comparison, run_both
from kikidasu.text import language_of
from tests.fakes.openai_server import FakeOpenAI

FIRST_TOKEN_SECONDS, TOKENS_A_SECOND, REPLY_TOKENS = 0.4, 60, 60
FILLER = {
    "ja": "そうですね、そのあたりは私どもでも何とも申し上げにくいところでして、",
    "en": "well that is rather hard for me to say ",
}

PIECES = SentencePieceProcessor(model_file=str(find_base_model() / VOCABULARY))


def tokenize(text):
    """The text cut into as many parts as the base model's tokenizer would make of it."""
    count = len(PIECES.encode(text))
    return [text[len(text) * part // count : len(text) * (part + 1) // count] for part in range(count)]


def brain_for(cases):
    tags = {}
    for scenario, meeting in cases:
        turns = dict(meeting.transcript.turns())
        for number, item in enumerate(scenario.items, 1):
            for turn in meeting.facts[item].evidence:
                tags.setdefault(turns[turn], []).append(str(number))
        if meeting.first_pitch_turn:
            tags.setdefault(turns[meeting.first_pitch_turn], []).append("pitch")

    def brain(request):
        if request.schema:
            return {"tags": tags.get(request.data["rep"], [])}
        return PIECES.decode(PIECES.encode(FILLER[language_of(request.messages[-1]["content"])] * 10)[:REPLY_TOKENS])

    return brain


def without_answers(scenario):
    facts = tuple(fact.model_copy(update={"answer": ""}) for fact in scenario.card.facts)
    return scenario.model_copy(update={"card": scenario.card.model_copy(update={"facts": facts})})


def measure():
    for name in ("ja-1", "en-1"):
        cases = list({scenario.card.card_id: (scenario, case) for scenario, case in meetings(name)}.values())
        yield name, _compared(cases)
        yield f"{name}, facts without an answer", _compared([(without_answers(s), case) for s, case in cases])


def _compared(cases):
    with FakeOpenAI(brain_for(cases), tokenize, FIRST_TOKEN_SECONDS, 1 / TOKENS_A_SECOND) as server:
        account = {"base_url": server.url, "api_key": "none"}
        engine = open_engine(Settings(engine="openai", openai={"accounts": {"default": account}}))
        with ThreadPoolExecutor(len(cases)) as pool:
            return comparison(list(pool.map(lambda case: run_both(case[0], rep_lines(case[1]), engine), cases)))
