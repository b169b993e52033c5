"""A scripted OpenAI-compatible server on loopback.

    with Scripted("first reply", Failure(429), says("cut", finish_reason="length")) as server: ...
    with Scripted(lambda request: "yes" if "planner" in prompt_of(request) else "no") as server: ...

Steps are played in order and the last one repeats. A step is a text, a `says(...)`, `calls(...)` or any other body,
a `Failure`, or a function from the request's JSON to one of those. The client's warm-up call takes no step.
Unless a step says otherwise, a token is a word.
"""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from chemproto.models import WARM_UP, ModelSpec
from chemproto.models.reply import text_of


@dataclass
class Failure:
    """An HTTP error. `body` replaces the usual JSON; `trickle` sends blank lines for that many seconds first."""

    status: int
    message: str = "scripted failure"
    headers: dict = field(default_factory=lambda: {"Retry-After": "0"})
    body: str | None = None
    trickle: float = 0


def says(text, finish_reason="stop", message=None, **body):
    """A completion. `usage=None` leaves the usage out; other keywords are added to the body."""
    choice = {"index": 0, "finish_reason": finish_reason, "message": {"role": "assistant", "content": text}}
    choice["message"].update(message or {})
    return {"id": "scripted", "object": "chat.completion", "choices": [choice], **body}


def calls(name, **arguments):
    """A completion that calls one tool."""
    call = {"id": f"call_{name}", "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}
    return says(None, "tool_calls", {"tool_calls": [call]})


def prompt_of(request):
    return "\n".join(text_of(message.get("content")) for message in request["messages"])


class Scripted(ThreadingHTTPServer):
    """`requests` holds each call's JSON, `headers` every request's headers. With a `key`, any other gets a 401.

    `usages` holds the usage of each reply but the warm-up's, and `pages` the JSON that a GET of each path gives.
    """

    request_queue_size = 64

    def __init__(self, *steps, key=None, warm_up="OK", pages=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.steps, self.key, self.warm_up = list(steps), key, warm_up
        self.requests, self.headers, self.usages, self.pages = [], [], [], pages or {}
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.flags = ["--model", "scripted", "--base-url", self.url]
        self.closed = threading.Event()
        self._lock = threading.Lock()

    def spec(self, model="scripted", **settings):
        return ModelSpec(model, base_url=self.url, **settings)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closed.set()
        self.shutdown()
        self.server_close()

    def play(self, request, headers):
        with self._lock:
            self.headers.append(headers)
            if self.key and headers.get("Authorization") != f"Bearer {self.key}":
                return Failure(401, f"Incorrect API key provided: {headers.get('Authorization')}")
            if prompt_of(request) == WARM_UP:
                step = self.warm_up
            else:
                self.requests.append(request)
                step = self.steps.pop(0) if len(self.steps) > 1 else self.steps[0]
        step = step(request) if callable(step) else step
        if isinstance(step, Failure):
            return step
        body = says(step) if isinstance(step, str) else step
        text = "".join(choice["message"]["content"] or "" for choice in body.get("choices") or [])
        usage = {"prompt_tokens": len(prompt_of(request).split()), "completion_tokens": len(text.split())}
        if prompt_of(request) != WARM_UP:
            self.usages.append(body.get("usage", usage))
        return {"model": request["model"], "usage": usage, **body}


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        self.answer(self.server.pages.get(self.path, Failure(404)))

    def do_POST(self):
        self.answer(self.server.play(json.loads(self.rfile.read(int(self.headers["Content-Length"]))), self.headers))

    def answer(self, step):
        if not isinstance(step, Failure):
            step = Failure(200, headers={}, body=json.dumps(step))
        body = (json.dumps({"error": {"message": step.message}}) if step.body is None else step.body).encode()
        blanks = round(step.trickle / 0.05)
        self.send_response(step.status)
        headers = {"Content-Type": "application/json", "Content-Length": blanks + len(body), **step.headers}
        for name, value in headers.items():
            self.send_header(name, str(value))
        with suppress(ConnectionError):  # the client may have given up
            self.end_headers()
            for _ in range(blanks):
                self.wfile.write(b"\n")
                self.server.closed.wait(0.05)
            self.wfile.write(body)

    def log_message(self, *_):
        pass
