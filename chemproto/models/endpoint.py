"""One request to an OpenAI-compatible endpoint: its key, its deadline, and what each failure means."""

import json
import os
import re
import threading
from collections.abc import Mapping
from concurrent.futures import Future
from contextlib import closing, suppress
from email.utils import parsedate_to_datetime
from time import monotonic, time
from typing import Any
from urllib.parse import urlsplit

import httpx2
import openai

from chemproto.errors import ChemprotoError, InputError
from chemproto.models.failures import (
    CallFailed,
    ContextTooLong,
    EndpointLost,
    EndpointUnusable,
    Interrupted,
    NotACompletion,
    Rejected,
)
from chemproto.models.reply import dig
from chemproto.models.spec import ModelSpec

CONNECT_SECONDS = 10
LONGEST_BODY = 32 * 2**20
LONGEST_QUOTE = 400
SHORTEST_SECRET = 8  # shorter keys are placeholders such as "ollama", and blanking them would spoil replies
OPENAI = "https://api.openai.com"
LOOPBACK = {"127.0.0.1", "localhost", "::1"}
PLAIN_HEADER = re.compile(r"host|accept(-encoding)?|connection|content-(type|length)|user-agent|x-stainless-.*")
TOO_LONG = re.compile(
    r"context[ _](length|size|window)|(prompt|input) is too long|maximum model length|input token count", re.IGNORECASE
)


def key_for(spec: ModelSpec) -> str | None:
    """The key named for this endpoint. Only OpenAI's own address gets OPENAI_API_KEY unasked."""
    variable = spec.api_key_env or ("OPENAI_API_KEY" if _is_openai(spec.base_url or "") else None)
    if variable is None:
        return None
    key = os.environ.get(variable, "").strip()
    if not re.fullmatch(r"[!-~]+", key):
        problem = "holds spaces or characters that no key has" if key else "is not set"
        raise InputError(f"{variable} {problem}; put the key for {spec.base_url} in it")
    return key


def _is_openai(base_url: str) -> bool:
    return f"{base_url}/".startswith(f"{OPENAI}/")


class Endpoint:
    def __init__(self, base_url: str, key: str | None, name: str) -> None:
        self.name, self._base_url, self._key = name, base_url, key
        http = openai.DefaultHttpxClient(
            follow_redirects=False,  # a redirect would take the prompt to a host that nobody named
            trust_env=urlsplit(base_url).hostname not in LOOPBACK,  # a proxy has no business with loopback
            limits=httpx2.Limits(keepalive_expiry=120),  # or some trials would pay for a handshake
            event_hooks={"request": [self._sign]},
        )
        root = base_url.rstrip("/").removesuffix("/chat/completions")
        self._sdk = openai.OpenAI(base_url=root, api_key="unused", max_retries=0, http_client=http)

    def close(self) -> None:
        self._sdk.close()

    def _sign(self, request: httpx2.Request) -> None:
        """Send this endpoint's key, and nothing that the SDK took from OPENAI_* variables."""
        if not _is_openai(self._base_url):
            for name in [name for name in request.headers if not PLAIN_HEADER.fullmatch(name)]:
                del request.headers[name]
        if self._key:
            request.headers["Authorization"] = f"Bearer {self._key}"

    def complete(self, request: Mapping[str, Any], seconds: float) -> dict[str, Any]:
        """The completion's JSON, within `seconds` in all. A socket's timeout alone restarts with every byte."""
        outcome: Future[dict[str, Any]] = Future()

        def work() -> None:
            try:
                outcome.set_result(self._complete(request, seconds))
            except Exception as error:
                outcome.set_exception(error)

        threading.Thread(target=work, daemon=True).start()
        try:
            return outcome.result(seconds)
        except TimeoutError:
            raise Interrupted(f"{self.name} gave no reply before the deadline") from None

    def _complete(self, request: Mapping[str, Any], seconds: float) -> dict[str, Any]:
        try:
            text = self._post(request, seconds)
        except openai.APIStatusError as error:
            retry_after = _retry_after(error.response.headers.get("Retry-After", ""))
            raise self._failure(request, error.status_code, error.response.text, retry_after) from None
        except (openai.APIConnectionError, httpx2.HTTPError) as error:
            cause = error.__cause__ if isinstance(error, openai.APIConnectionError) else error
            if isinstance(cause, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.ProxyError):
                raise EndpointUnusable(f"cannot reach {self.name}: {cause}; check that it is running there") from None
            if isinstance(cause, httpx2.TimeoutException):
                raise TimeoutError from None
            raise Interrupted(f"{self.name} broke off: {self._without_key(str(cause))}") from None
        body = _parsed(self._without_key(text))
        if error_body := dig(body, "error") or dig(body, "choices", 0, "error"):  # OpenRouter's come inside a 200
            code = str(dig(error_body, "code"))
            raise self._failure(request, int(code) if code.isdecimal() else 502, json.dumps({"error": error_body}))
        if not isinstance(body, dict) or not {"choices", "usage"} & body.keys():
            raise NotACompletion(f"{self.name} sent something other than a chat completion; check --base-url")
        return body

    def _post(self, request: Mapping[str, Any], seconds: float) -> str:
        deadline, body = monotonic() + seconds, bytearray()
        options: openai.RequestOptions = {"timeout": httpx2.Timeout(seconds, connect=CONNECT_SECONDS)}
        post: Any = self._sdk.post  # with `stream`, it hands over the response unread
        with closing(
            post("/chat/completions", body=request, cast_to=httpx2.Response, options=options, stream=True)
        ) as response:
            for chunk in response.iter_bytes():
                body += chunk
                if monotonic() > deadline:  # hang up, since nobody is waiting any more
                    raise TimeoutError
                if len(body) > LONGEST_BODY:
                    raise CallFailed(f"{self.name} sent a reply of over {LONGEST_BODY // 2**20} MB")
        return body.decode(errors="replace")

    def _failure(
        self, request: Mapping[str, Any], status: int, text: str, retry_after: float | None = None
    ) -> ChemprotoError:
        body = _parsed(text)
        detail = dig(body, "error", "message") or dig(body, "error") or dig(body, "message") or text
        quote = " ".join(self._without_key(str(detail)).split())[:LONGEST_QUOTE]
        said = f"{self.name} answered {status}: {quote}"
        if status == 401:  # not quoted: endpoints echo parts of the key
            problem = "refused the key" if self._key else "needs a key"
            return EndpointUnusable(f"{self.name} {problem} (401); name a variable with a valid one in --api-key-env")
        if status in (402, 403) or "insufficient_quota" in text:
            return EndpointUnusable(f"{said}; check the key's balance and rights")
        if status in (408, 409, 429) or (status >= 500 and status != 501):
            return EndpointLost(said, retry_after)
        if status == 413 or TOO_LONG.search(text):
            return ContextTooLong(request["model"], quote)
        if status in (400, 422):
            return Rejected(said)
        return EndpointUnusable(f"{said}; check --model and --base-url, which often ends in /v1")

    def _without_key(self, text: str) -> str:
        return text.replace(self._key, "[key]") if self._key and len(self._key) >= SHORTEST_SECRET else text


def _parsed(text: str) -> Any:
    with suppress(ValueError, RecursionError):
        return json.loads(text)
    return None


def _retry_after(header: str) -> float | None:
    """Seconds to wait, from either form of the header: a number or a date."""
    with suppress(ValueError):
        return max(0.0, float(header))
    with suppress(ValueError):
        return max(0.0, parsedate_to_datetime(header).timestamp() - time())
    return None
