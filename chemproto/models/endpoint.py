"""One request to an OpenAI-compatible endpoint: its key, its secrets and its deadline."""

import json
import os
import re
import threading
from collections.abc import Mapping
from concurrent.futures import Future
from contextlib import closing, suppress
from time import monotonic
from typing import Any
from urllib.parse import urlsplit

import httpx2
import openai

from chemproto.errors import ChemprotoError, InputError
from chemproto.models.failures import CallFailed, EndpointUnusable, Interrupted, NotACompletion
from chemproto.models.reply import dig
from chemproto.models.secrecy import Blanker, reveal
from chemproto.models.spec import ModelSpec
from chemproto.models.statuses import failure_of, parsed

CONNECT_SECONDS = 10
LONGEST_BODY = 32 * 2**20
OPENAI = "https://api.openai.com"
LOOPBACK = {"127.0.0.1", "localhost", "::1"}
PLAIN_HEADER = re.compile(r"host|accept(-encoding)?|connection|content-(type|length)|user-agent|x-stainless-.*")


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
        self._http = openai.DefaultHttpxClient(
            follow_redirects=False,  # a redirect would take the prompt to a host that nobody named
            trust_env=urlsplit(base_url).hostname not in LOOPBACK,  # a proxy has no business with loopback
            limits=httpx2.Limits(keepalive_expiry=120),  # or some trials would pay for a handshake
            event_hooks={"request": [self._sign]},
        )
        self._root = base_url.rstrip("/").removesuffix("/chat/completions")
        self._sdk = openai.OpenAI(base_url=self._root, api_key="unused", max_retries=0, http_client=self._http)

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
        # The only place where secrets are in the clear: nothing leaves it unblanked.
        settings = {name: value for name, value in request.items() if name not in ("messages", "tools")}
        model, blanker = request["model"], Blanker(self._key, settings)
        try:
            text = self._post({**request, **reveal(settings)}, seconds)
        except openai.APIStatusError as error:
            retry_after = error.response.headers.get("Retry-After", "")
            raise self._failure(model, error.status_code, error.response.text, retry_after, blanker) from None
        except (openai.APIConnectionError, httpx2.HTTPError) as error:
            cause = error.__cause__ if isinstance(error, openai.APIConnectionError) else error
            if isinstance(cause, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.ProxyError):
                raise EndpointUnusable(f"cannot reach {self.name}: {cause}; check that it is running there") from None
            if isinstance(cause, httpx2.TimeoutException):
                raise TimeoutError from None
            raise Interrupted(f"{self.name} broke off: {blanker.error(str(cause))}") from None
        body = parsed(text)
        if error_body := dig(body, "error") or dig(body, "choices", 0, "error"):  # OpenRouter's come inside a 200
            code = str(dig(error_body, "code"))
            status = int(code) if code.isdecimal() else 502
            raise self._failure(model, status, json.dumps({"error": error_body}), "", blanker)
        if not isinstance(body, dict) or not {"choices", "usage"} & body.keys():
            raise NotACompletion(f"{self.name} sent something other than a chat completion; check --base-url")
        return dict(blanker.reply(body))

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

    def _failure(self, model: str, status: int, text: str, retry_after: str, blanker: Blanker) -> ChemprotoError:
        if status == 401:  # not quoted: endpoints echo parts of the key
            problem = "refused the key" if self._key else "needs a key"
            return EndpointUnusable(f"{self.name} {problem} (401); name a variable with a valid one in --api-key-env")
        return failure_of(self.name, model, status, text, retry_after, blanker.error)

    def ollama_context(self, model: str) -> int | None:
        """The context that Ollama has loaded the model with, which its OpenAI-compatible side never tells."""
        with suppress(httpx2.HTTPError, TypeError):
            listing = self._http.get(f"{self._root.removesuffix('/v1')}/api/ps", timeout=CONNECT_SECONDS)
            for loaded in dig(parsed(listing.content), "models"):
                if dig(loaded, "name") in (model, f"{model}:latest"):
                    return context if type(context := dig(loaded, "context_length")) is int else None
        return None
