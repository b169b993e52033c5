"""Tools behind an MCP server on loopback, reached over Streamable HTTP with the official SDK's client."""

import json
import re
import socket
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from secrets import token_hex
from threading import Thread
from typing import Any

import httpx2
import uvicorn
from anyio import to_thread
from anyio.from_thread import start_blocking_portal
from mcp import Client, types
from mcp.client.streamable_http import streamable_http_client
from mcp.server.lowlevel import Server

from chemproto.harness.transport import Tools, Transport
from chemproto.meter import ENVELOPE_BYTES, HANDOFF, WIRE_BYTES, Meter

TICKET = "chemproto/ticket"
TICKET_IN_BODY = re.compile(rb'"chemproto/ticket": ?"(\w+)"')


@dataclass
class _Exchange:
    """One request and its response."""

    work: Callable[..., Any]
    body_bytes: int = 0


class McpTransport(Transport):
    """The server acts only on requests that a trial has announced by their random ticket, as Open Floor's do."""

    def __init__(self) -> None:
        self._awaited: dict[str, _Exchange] = {}
        server = Server("chemproto", on_list_tools=self._list, on_call_tool=self._call)
        self._app = server.streamable_http_app(json_response=True, stateless_http=True)
        with ExitStack() as stack:
            listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            config = uvicorn.Config(
                self._weighed, interface="asgi3", log_config=None, ws="none", timeout_keep_alive=3600
            )
            web = uvicorn.Server(config)
            thread = Thread(target=web.run, args=([listener],), daemon=True)
            thread.start()
            stack.callback(thread.join)
            stack.callback(setattr, web, "should_exit", True)

            self._portal = stack.enter_context(start_blocking_portal())
            entered = self._portal.wrap_async_context_manager
            http = stack.enter_context(entered(httpx2.AsyncClient(trust_env=False, timeout=None)))
            streams = streamable_http_client(f"http://127.0.0.1:{listener.getsockname()[1]}/mcp", http_client=http)
            self.client = stack.enter_context(entered(Client(streams, validate_tool_results=False, cache=None)))
            self._opened = stack.pop_all()

    def reach(self, tools: Tools, sender: str, meter: Meter) -> Tools:
        return _RemoteTools(self, tools, sender, meter)

    def close(self) -> None:
        self._opened.close()

    def exchange(self, request: Callable[..., Awaitable[Any]], work: Callable[..., Any]) -> tuple[Any, int]:
        """Make a request that the server answers with `work`. Gives the result and the bytes of both bodies."""
        ticket = token_hex(8)
        exchange = self._awaited[ticket] = _Exchange(work)
        try:
            return self._portal.call(partial(request, meta={TICKET: ticket})), exchange.body_bytes
        finally:
            del self._awaited[ticket]

    async def _list(self, context: Any, params: Any) -> types.ListToolsResult:
        functions = (each["function"] for each in self._awaited[context.meta[TICKET]].work())
        return types.ListToolsResult(
            tools=[
                types.Tool(name=f["name"], description=f["description"], input_schema=f["parameters"])
                for f in functions
            ]
        )

    async def _call(self, context: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
        text = await to_thread.run_sync(self._awaited[context.meta[TICKET]].work, params.name, params.arguments or {})
        return types.CallToolResult(content=[types.TextContent(text=text)], is_error=text.startswith("Error:"))

    async def _weighed(self, scope: Any, receive: Any, send: Any) -> None:
        """The SDK's application, with the bytes of each exchange counted."""
        request = bytearray()

        async def received() -> Any:
            message = await receive()
            request.extend(message.get("body", b""))
            return message

        async def sent(message: Any) -> None:
            if (ticket := TICKET_IN_BODY.search(request)) and (exchange := self._awaited.get(ticket[1].decode())):
                exchange.body_bytes = (exchange.body_bytes or len(request)) + len(message.get("body", b""))
            await send(message)

        await self._app(scope, received, sent)


class _RemoteTools:
    """A trial's tools as its MCP client sees them. The listing and each call are a handoff."""

    def __init__(self, transport: McpTransport, tools: Tools, sender: str, meter: Meter) -> None:
        self._transport, self._tools, self._sender, self._meter = transport, tools, sender, meter
        with self._span() as span:
            listing, size = transport.exchange(transport.client.list_tools, lambda: tools.definitions)
        functions = [
            {"name": t.name, "description": t.description, "parameters": t.input_schema} for t in listing.tools
        ]
        self.definitions = [{"type": "function", "function": function} for function in functions]
        span.attributes |= _weights(_compact(functions), size)

    def call(self, name: str, arguments: str | dict[str, Any]) -> str:
        try:
            given = dict(json.loads(arguments) if isinstance(arguments, str) else arguments)
        except (TypeError, ValueError):
            return self._tools.call(name, arguments)  # no client could send it; this says why
        failures: list[Exception] = []
        finished = 0.0

        def work(name: str, given: dict[str, Any]) -> str:
            nonlocal finished
            under_way.close()  # the tool's own time is not the handoff's
            try:
                return self._tools.call(name, given)
            except Exception as error:
                failures.append(error)
                return "Error: the tool failed"
            finally:
                finished = self._meter.seconds

        with ExitStack() as under_way:
            span = under_way.enter_context(self._span())
            result, size = self._transport.exchange(partial(self._transport.client.call_tool, name, given), work)
        span.seconds = (span.seconds or 0) + self._meter.seconds - finished  # the way back
        output: str = result.content[0].text
        span.attributes |= _weights(f"{name}{_compact(given)}\n{output}", size)
        if failures:
            raise failures[0]
        return output

    def _span(self) -> Any:
        ends = {"chemproto.sender": self._sender, "chemproto.receiver": "tools", "chemproto.kind": "prose"}
        return self._meter.span(HANDOFF, f"{self._sender}>tools", ends | _weights("", 0))


def _compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False)


def _weights(payload: str, body_bytes: int) -> dict[str, Any]:
    size = len(payload.encode())
    return {"chemproto.payload": payload, WIRE_BYTES: size, ENVELOPE_BYTES: body_bytes - size}
