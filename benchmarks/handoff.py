"""Time a handoff over each transport, beside a bare HTTP round trip that carries as many bytes.

python benchmarks/handoff.py [--handoffs 2000]
"""

import argparse
from contextlib import ExitStack
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from statistics import median, quantiles
from threading import Thread
from time import perf_counter

from chemproto.meter import ENVELOPE_BYTES, HANDOFF, OPERATION, WIRE_BYTES, Meter
from chemproto.molecules import read_molecules
from chemproto.operations import load_library
from chemproto.protocols import Arm, Team, protocol, role

PROSE = "amoxicillin: molecular weight 365.411.\n" * 32  # a third of what the study's `text` sent in a trial
ROLES = [
    role(name, sees=["evidence"], calls=0)(lambda trial, view: PROSE)
    for name in ("planner", "structure", "property", "reporter")
]


@protocol(roles=ROLES)
def idle(trial):
    trial.relay()


class Bare(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    wbufsize = -1

    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response_only(200)
        self.send_header("Content-Length", "0")
        self.end_headers()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--handoffs", type=int, default=2000)
    count = parser.parse_args().handoffs
    molecules, library = read_molecules(), load_library("study")
    server = ThreadingHTTPServer(("127.0.0.1", 0), Bare)
    Thread(target=server.serve_forever, daemon=True).start()
    connection = HTTPConnection("127.0.0.1", server.server_port)
    seconds = {"in_process": [], "open_floor": [], "bare HTTP": []}
    sizes = {}
    with ExitStack() as stack:
        arms = [Arm(name, "idle", transport=name) for name in ("in_process", "open_floor")]
        teams = [stack.enter_context(Team(arm, library)) for arm in arms]
        while len(seconds["bare HTTP"]) < count:  # in turns, so that a busy machine slows all alike
            for team in teams:
                team.answer("Anything?", molecules, meter := Meter())
                handoffs = [span for span in meter.spans if span.attributes[OPERATION] == HANDOFF]
                seconds[team.arm.name] += [span.seconds for span in handoffs]
                sizes[team.arm.name] = handoffs[0].attributes[WIRE_BYTES] + handoffs[0].attributes[ENVELOPE_BYTES]
            body = bytes(sizes.setdefault("bare HTTP", sizes["open_floor"]))
            for _ in handoffs:
                started = perf_counter()
                connection.request("POST", "/", body)
                connection.getresponse().read()
                seconds["bare HTTP"].append(perf_counter() - started)
    print("| Transport | Bytes | Median, ms | 95th percentile, ms |\n|---|--:|--:|--:|")
    for name, times in seconds.items():
        print(f"| {name} | {sizes[name]:,} | {median(times) * 1e3:.3f} | {quantiles(times, n=20)[-1] * 1e3:.3f} |")


if __name__ == "__main__":
    main()
