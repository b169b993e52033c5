"""A keyed OpenAI-compatible address on loopback, through which a user's own agent calls an arm's model on the meter."""

import json
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from chemproto.models.completions import completion_of, events_of, read_request
from chemproto.models.failures import CallFailed, ContextTooLong
from chemproto.models.reply import Reply
from chemproto.models.statuses import parsed

LONGEST_REQUEST = 32 * 2**20
Chat = Callable[..., Reply]  # chat(messages, max_tokens, tools=..., fields=...), already bound to a meter


@dataclass(frozen=True)
class MeteredEndpoint:
    """What an OpenAI client needs. Whatever it sends with this key is metered as one trial."""

    base_url: str
    api_key: str = field(repr=False)
    model: str


@contextmanager
def metered_endpoint(chat: Chat, model: str) -> Iterator[MeteredEndpoint]:
    """An address whose calls go to `chat` while the block lasts. The block ends once the calls under way have.

    An agent sees any failure as an HTTP error, which it may wrap or swallow. So one that is not the model's own doing
    (a limit, a lost endpoint, an empty balance) is raised again here, as if the block had called `chat` itself.
    """
    server, key, line = _ProxyServer.shared(), secrets.token_urlsafe(32), _Line(chat, model)
    server.lines[f"Bearer {key}"] = line
    try:
        yield MeteredEndpoint(f"http://127.0.0.1:{server.server_port}/v1", key, model)
    except Exception:
        line.close()
        raise
    else:
        line.close()
    finally:
        del server.lines[f"Bearer {key}"]


class _Line:
    """One trial's calls."""

    def __init__(self, chat: Chat, model: str) -> None:
        self.model, self._chat = model, chat
        self._ended, self._under_way, self._changed = False, 0, threading.Condition()
        self._fatal: Exception | None = None

    def call(self, **call: Any) -> Reply:
        with self._changed:
            if self._ended or self._fatal:
                raise CallFailed(str(self._fatal or "the trial has ended"))
            self._under_way += 1
        try:
            return self._chat(call.pop("messages"), call.pop("max_tokens"), **call)
        except Exception as error:
            if not isinstance(error, CallFailed):
                self._fatal = self._fatal or error
            raise
        finally:
            with self._changed:
                self._under_way -= 1
                self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            self._ended = True
            self._changed.wait_for(lambda: not self._under_way)
        if self._fatal:
            raise self._fatal


class _ProxyServer(ThreadingHTTPServer):
    """One serves the whole process, so that no trial's clock runs for starting or stopping it."""

    request_queue_size = 128
    _shared: "_ProxyServer | None" = None
    _starting = threading.Lock()

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _ProxyHandler)
        self.lines: dict[str, _Line] = {}  # by the Authorization header
        threading.Thread(target=self.serve_forever, daemon=True).start()

    @classmethod
    def shared(cls) -> "_ProxyServer":
        with cls._starting:
            cls._shared = cls._shared or cls()
            return cls._shared


class _ProxyHandler(BaseHTTPRequestHandler):
    protocol_version, disable_nagle_algorithm = "HTTP/1.1", True
    wbufsize = -1  # headers and body leave in one packet
    server: _ProxyServer

    def handle(self) -> None:
        with suppress(ConnectionError):  # the agent may have given up
            super().handle()

    def do_POST(self) -> None:
        length = self.headers.get("Content-Length", "0" if self.command == "GET" else "")
        if not length.isdecimal():
            return self._refuse(411, "the request needs a Content-Length")
        if len(length) > 12 or int(length) > LONGEST_REQUEST:
            return self._refuse(413, f"a request may take at most {LONGEST_REQUEST // 2**20} MB")
        content, route = self.rfile.read(int(length)), f"{self.command} {self.path.partition('?')[0]}"
        if not (line := self.server.lines.get(self.headers.get("Authorization", ""))):
            return self._refuse(401, "this is not the key of a trial under way; use trial.endpoint.api_key")
        if route == "GET /v1/models":
            listed = {"id": line.model, "object": "model", "created": 0, "owned_by": "chemproto"}
            return self._send(200, json.dumps({"object": "list", "data": [listed]}))
        if route != "POST /v1/chat/completions":
            return self._refuse(404, "only /v1/chat/completions is served; set the agent to use Chat Completions")
        return self._complete(line, parsed(content))

    do_GET = do_POST

    def _complete(self, line: _Line, request: Any) -> None:
        try:
            completion = completion_of(line.call(**read_request(request)), line.model)
        except CallFailed as error:
            return self._refuse(400, str(error), "context_length_exceeded" if type(error) is ContextTooLong else None)
        except Exception as error:
            return self._refuse(503, str(error))
        if request.get("stream"):
            return self._send(200, "".join(events_of(completion, request)), "text/event-stream")
        return self._send(200, json.dumps(completion))

    def _refuse(self, status: int, message: str, code: str | None = None) -> None:
        self._send(status, json.dumps({"error": {"message": message, "type": "chemproto_error", "code": code}}))

    def _send(self, status: int, text: str, kind: str = "application/json") -> None:
        body = text.encode()
        self.send_response_only(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        if status != 200:
            self.send_header("X-Should-Retry", "false")  # our client has made the retries, on the meter
            self.send_header("Connection", "close")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: Any, **__: Any) -> None:
        """The spans are the log."""
