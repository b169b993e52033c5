"""Open Floor envelopes over loopback HTTP. Each role has a server, and does its work on that server's thread."""

import json
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Empty, SimpleQueue
from secrets import token_hex
from threading import Thread

from chemproto.errors import ChemprotoError
from chemproto.harness import envelopes, wire
from chemproto.harness.envelopes import Json
from chemproto.harness.state import MOST_BYTES
from chemproto.harness.transport import Receive, Transport

MOST_ENVELOPE_BYTES = 8 * MOST_BYTES  # JSON can spend six bytes on one


class OpenFloor(Transport):
    def __init__(self, synopses: Mapping[str, str]) -> None:
        self.servers = {role: RoleServer(role, synopsis) for role, synopsis in synopses.items()}
        self.manifests = [server.manifest for server in self.servers.values()]

    def send(self, conversation: str, sender: str, receiver: str, payload: bytes, receive: Receive) -> int:
        server, event_id = self.servers[receiver], token_hex(8)
        event = envelopes.utterance(event_id, sender, receiver, wire.decode(payload))
        request = _serialise(envelopes.envelope(conversation, sender, self.manifests, [event]))
        server.awaited[event_id] = receive
        return len(request) + len(server.post(request)) - len(payload)

    def close(self) -> None:
        for server in self.servers.values():
            server.close()


class RoleServer(ThreadingHTTPServer):
    """Acts only on utterances that a trial has announced by their random id, so no other process can set it to work."""

    def __init__(self, role: str, synopsis: str) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.role = role
        self.manifest = envelopes.manifest(role, f"http://127.0.0.1:{self.server_port}/", synopsis)
        self.awaited: dict[str, Receive] = {}
        self._idle: SimpleQueue[HTTPConnection] = SimpleQueue()
        Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        # Asking for the manifest also opens the connection, which no trial should have to pay for.
        self.post(_serialise(envelopes.envelope(token_hex(8), "floor", [], [{"eventType": "getManifests"}])))

    def post(self, request: bytes) -> bytes:
        try:
            connection = self._idle.get_nowait()
        except Empty:
            connection = HTTPConnection("127.0.0.1", self.server_port)
        connection.request("POST", "/", request, {"Content-Type": "application/json"})
        response = connection.getresponse()
        reply = response.read()
        self._idle.put(connection)
        if response.status != HTTPStatus.OK:
            raise ChemprotoError(f"the {self.role}'s Open Floor server refused an envelope: {response.reason}")
        return reply

    def respond(self, request: Json) -> Json:
        events = []
        for event in request["openFloor"]["events"]:
            if event["eventType"] == "getManifests":
                events.append({"eventType": "publishManifests", "parameters": {"servicingManifests": [self.manifest]}})
            elif event["eventType"] == "utterance":
                said = event["parameters"]["dialogEvent"]
                self.awaited.pop(said["id"])(wire.encode(envelopes.state_of(said)))
        conversation = request["openFloor"]["conversation"]
        return envelopes.envelope(conversation["id"], self.role, conversation.get("conversants", []), events)

    def close(self) -> None:
        while not self._idle.empty():
            self._idle.get().close()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: RoleServer
    protocol_version = "HTTP/1.1"  # keeps the connection open
    disable_nagle_algorithm = True
    wbufsize = -1  # headers and body leave in one write

    def do_POST(self) -> None:
        try:
            length = int(self.headers["Content-Length"])
            if not 0 <= length <= MOST_ENVELOPE_BYTES:
                raise ValueError(length)
            reply = _serialise(self.server.respond(json.loads(self.rfile.read(length))))
        except (LookupError, TypeError, ValueError):
            self.send_error(HTTPStatus.BAD_REQUEST, "not an envelope that this role awaits")
            return
        self.send_response_only(HTTPStatus.OK)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(reply)))
        self.end_headers()
        self.wfile.write(reply)

    def handle(self) -> None:
        with suppress(ConnectionError):  # the trial was interrupted
            super().handle()

    def log_message(self, *_: object) -> None:
        """Handoffs are recorded as spans."""


def _serialise(envelope: Json) -> bytes:
    return json.dumps(envelope, separators=(",", ":"), ensure_ascii=False).encode()
