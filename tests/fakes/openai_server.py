"""A local stand-in for OpenAI's HTTP API, with the rules and bad endings that the real one has."""

import json
import threading
import time
from collections import defaultdict, deque
from dataclasses import dataclass, field
from itertools import chain

from werkzeug import Request as Upload

from tests.fakes import LocalServer, QuietHandler


@dataclass
class Answer:
    text: str = ""
    ending: str = "completed"  # Or incomplete, failed, error (a flat event), silence (no last event), refusal.
    status: int = 200
    error: dict = field(default_factory=dict)
    commentary: str = ""
    retry_after_ms: int = 1
    hold: threading.Event | None = None  # The second half of the text waits for this.


@dataclass
class Request:
    path: str
    key: str
    body: dict

    @property
    def schema(self):
        if "file" in self.body:
            return None
        return self.body.get("text", {}).get("format") or self.body.get("response_format", {}).get("json_schema")

    @property
    def purpose(self):
        return self.schema["name"] if self.schema else "transcription" if "file" in self.body else "speaker"

    @property
    def messages(self):
        return self.body.get("messages") or [{"content": self.body["instructions"]}, *self.body["input"]]

    @property
    def text(self):
        return "\n".join(message["content"] for message in self.messages)

    @property
    def data(self):
        return json.loads(self.messages[-1]["content"])


def strictness_fault(node):
    if isinstance(node, list):
        return next(filter(None, map(strictness_fault, node)), None)
    if not isinstance(node, dict):
        return None
    if unsupported := {"allOf", "not", "if", "default"} & node.keys():
        return f"{unsupported} is not permitted"
    if node.get("type") == "object":
        if node.get("additionalProperties") is not False:
            return "additionalProperties must be false"
        if set(node.get("required", [])) != set(node.get("properties", {})):
            return "every property must be required"
    return strictness_fault(list(node.values()))


def rejection(request):
    body = request.body
    effort = body.get("reasoning", {}).get("effort") or body.get("reasoning_effort")
    if "temperature" in body and effort != "none":
        return {"code": "unsupported_parameter", "param": "temperature", "message": "Unsupported parameter."}
    if "language" in body and ("languages[]" in body or body["model"] == ["gpt-transcribe"]):
        return {"code": "unsupported_parameter", "param": "language", "message": "Use languages."}
    if request.schema and (fault := strictness_fault(request.schema["schema"]) or not request.schema["strict"]):
        return {"code": "invalid_json_schema", "message": f"Invalid schema: {fault}"}
    return None


def in_threes(text):
    return [text[start : start + 3] for start in range(0, len(text), 3)]


class FakeOpenAI(LocalServer):
    """Plays the queued answers for each purpose, and then asks its brain."""

    def __init__(self, brain, tokenize=in_threes, first_token_seconds=0.0, token_seconds=0.0):
        super().__init__(Handler)
        self.brain, self.tokenize = brain, tokenize
        self.first_token_seconds, self.token_seconds = first_token_seconds, token_seconds
        self.queued, self.requests = defaultdict(deque), []
        self.url = f"http://127.0.0.1:{self.server_port}/v1"

    def queue(self, purpose, *answers):
        self.queued[purpose].extend(answers)

    def asked(self, purpose):
        return [request for request in self.requests if request.purpose == purpose]

    def answer(self, request):
        self.requests.append(request)
        if error := rejection(request):
            return Answer(status=400, error=error)
        queued = self.queued[request.purpose]
        answer = queued.popleft() if queued else self.brain(request)
        if isinstance(answer, dict):
            answer = json.dumps(answer, ensure_ascii=False, separators=(",", ":"))
        return Answer(answer) if isinstance(answer, str) else answer


class Handler(QuietHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        self.began = time.monotonic()
        body = self.read_body()
        request = Request(self.path, self.headers["Authorization"].removeprefix("Bearer "), body)
        answer = self.server.answer(request)
        streaming = answer.status == 200 and request.purpose != "transcription"
        self.send_response(answer.status)
        self.send_header("Content-Type", "text/event-stream" if streaming else "application/json")
        self.send_header("Transfer-Encoding", "chunked")
        self.send_header("retry-after-ms", answer.retry_after_ms)
        self.end_headers()
        for part in chain(self.events(request, answer) if streaming else [self.whole(answer)], [""]):
            self.wfile.write(f"{len(part):x}\r\n{part}\r\n".encode("ascii"))

    def whole(self, answer):
        failure = {"error": {"message": "It failed.", **answer.error}}
        return json.dumps({"text": answer.text} if answer.status == 200 else failure)

    def events(self, request, answer):
        schema = json.dumps(request.schema, separators=(",", ":")) if request.schema else ""
        usage = [len(self.server.tokenize(text)) for text in (request.text + schema, answer.text)]
        if self.path.endswith("/responses"):
            for event in self.response_events(answer, *usage):
                yield f"event: {event['type']}\ndata: {json.dumps(event)}\n\n"
        else:
            yield from (f"data: {json.dumps(chunk)}\n\n" for chunk in self.chat_chunks(answer, *usage))
            yield from ["data: [DONE]\n\n"] if answer.ending != "silence" else []

    def read_body(self):
        data = self.rfile.read(int(self.headers["Content-Length"]))
        if not self.path.endswith("/audio/transcriptions"):
            return json.loads(data)
        sent = Upload.from_values(data=data, content_type=self.headers["Content-Type"], method="POST")
        return sent.form.to_dict(flat=False) | {"file": sent.files["file"].read()}

    def paced(self, answer):
        tokens = self.server.tokenize(answer.text)
        for place, token in enumerate(tokens):
            if answer.hold and place == len(tokens) // 2:
                answer.hold.wait(30)
            due = self.began + self.server.first_token_seconds + place * self.server.token_seconds
            time.sleep(max(0, due - time.monotonic()))
            yield token

    def response_events(self, answer, input_tokens, output_tokens):
        yield {"type": "response.created", "response": {"id": "resp_1", "status": "in_progress", "output": []}}
        kind = "refusal" if answer.ending == "refusal" else "output_text"
        for phase, tokens in (("commentary", in_threes(answer.commentary)), ("final_answer", self.paced(answer))):
            if tokens:
                item = {"id": f"msg_{phase}", "type": "message", "role": "assistant", "phase": phase, "content": []}
                yield {"type": "response.output_item.added", "item": item}
                yield from ({"type": f"response.{kind}.delta", "item_id": item["id"], "delta": t} for t in tokens)
        status = "completed" if answer.ending == "refusal" else answer.ending
        if status == "error":
            yield {"type": "error", "code": "server_error", "message": "It broke."}
        elif status != "silence":
            response = {
                "id": "resp_1",
                "status": status,
                "usage": {"input_tokens": input_tokens, "output_tokens": output_tokens},
                "incomplete_details": {"reason": "max_output_tokens"} if status == "incomplete" else None,
                "error": {"code": "server_error", "message": "It broke."} if status == "failed" else None,
            }
            yield {"type": f"response.{status}", "response": response}

    def chat_chunks(self, answer, input_tokens, output_tokens):
        kind = "refusal" if answer.ending == "refusal" else "content"
        yield from ({"choices": [{"index": 0, "delta": {kind: token}}]} for token in self.paced(answer))
        if answer.ending in ("failed", "error"):
            yield {"error": {"message": "It broke."}}
        elif answer.ending != "silence":
            reason = "length" if answer.ending == "incomplete" else "stop"
            yield {"choices": [{"index": 0, "delta": {}, "finish_reason": reason}]}
            yield {"choices": [], "usage": {"prompt_tokens": input_tokens, "completion_tokens": output_tokens}}
