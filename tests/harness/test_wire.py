import json
from http.client import HTTPConnection

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from chemproto.harness import wire
from chemproto.harness.open_floor import OpenFloor, RoleServer
from chemproto.harness.transport import Transport
from chemproto.plans import call, parse
from chemproto.protocols import Note, State, TrialFailed
from chemproto.protocols.shared.typed import compact

PLAN = "filter(mol_weight > 100)"
RUNS = {
    "text": (["Weight, in g/mol.", "aspirin: 180 µ", "aspirin", "Aspirin."], {}),
    "code_ir": ([PLAN, "Three."], {}),
    "vector": (["Three."], {"plan": PLAN}),
    "grounded": ([], {}),
}
notes = st.one_of(
    st.builds(Note, st.sampled_from(["plan", "decision", "artifact"]), st.text(max_size=300)),
    st.builds(Note, st.just("evidence"), st.text(), st.sampled_from(["planner", "structure"])),
    st.builds(Note, st.just("vector"), st.binary(min_size=120, max_size=300)),
)


@given(st.lists(st.lists(notes, min_size=1, max_size=3).map(tuple), max_size=3).map(tuple))
def test_a_state_survives_the_wire(turns):
    assert wire.decode(wire.encode(State(turns))) == State(turns)


@given(st.text(alphabet='a ,;<=*"\\', max_size=12))
def test_the_compact_plan_is_the_same_plan(text):
    test = call("and", call("contains", call("column", text), text), call("<", call("-", call("logp"), -1), -2))
    plan = (call("filter", test, of=call("pick", text, text)), call("all"))
    assert parse(compact(plan)) == plan


@pytest.mark.parametrize("protocol", RUNS)
def test_byte_counts_equal_what_was_sent(play, monkeypatch, protocol):
    sent, send = [], Transport.send
    monkeypatch.setattr(Transport, "send", lambda self, *letter: sent.append(letter[3]) or send(self, *letter))
    played = play(protocol, *RUNS[protocol][0], **RUNS[protocol][1])
    assert len(sent) == 3
    assert [span["chemproto.wire_bytes"] for span in played.spans("handoff")] == [len(payload) for payload in sent]
    assert (played.totals["wire_bytes"], played.totals["envelope_bytes"]) == (len(b"".join(sent)), 0)


def test_prose_costs_its_utf8_bytes_and_a_small_frame(play):
    said = len("Weight, in g/mol.structure:aspirin: 180 µproperty:aspirin".encode())
    assert play("text", *RUNS["text"][0]).totals["wire_bytes"] == said + 3 * 2


def test_a_receiver_gets_only_what_arrives(play, monkeypatch):
    def tamper(self, conversation, sender, receiver, payload, receive):
        receive(payload.replace(b"100", b"200"))
        return 0

    monkeypatch.setattr(Transport, "send", tamper)
    assert play("code_ir", PLAN, reporter="template").outcome.answer.value == ["ibuprofen"]


def test_the_state_is_bounded():
    with pytest.raises(TrialFailed, match="bound"):
        State().add([Note("evidence", "x" * 1_000_001)]).check_bound()


@pytest.fixture
def posted(monkeypatch):
    """The body of each request to a role's server, and of its reply."""
    bodies, post = [], RoleServer.post

    def spy(self, request):
        reply = post(self, request)
        bodies.append((request, reply))
        return reply

    monkeypatch.setattr(RoleServer, "post", spy)
    return bodies


@pytest.mark.parametrize("protocol", RUNS)
def test_open_floor_changes_nothing_but_the_envelope(play, posted, protocol):
    replies, settings = RUNS[protocol]
    plain, over_http = (play(protocol, *replies, **settings, transport=name) for name in ("in_process", "open_floor"))
    assert (over_http.outcome.answer, over_http.outcome.reply) == (plain.outcome.answer, plain.outcome.reply)
    assert over_http.prompts == plain.prompts
    assert over_http.totals["wire_bytes"] == plain.totals["wire_bytes"]
    sent = sum(len(request + reply) for request, reply in posted if b"utterance" in request)
    assert sent == over_http.totals["wire_bytes"] + over_http.totals["envelope_bytes"]
    assert [(s.name, s.parent) for s in over_http.meter.spans] == [(s.name, s.parent) for s in plain.meter.spans]


def test_a_failure_on_a_role_server_reaches_the_trial(play):
    assert "melting" in play("code_ir", "filter(melting > 1)", transport="open_floor").outcome.error


def test_envelopes_events_and_manifests_follow_the_published_schemas(play, posted, bench_data):
    def validate(kind, document):
        [file] = (bench_data / "data" / "open-floor" / kind).glob("*/*-schema.json")
        Draft202012Validator(json.loads(file.read_text())).validate(document)
        checked.add(kind)

    checked = set()
    for protocol, (replies, settings) in RUNS.items():
        play(protocol, *replies, **settings, transport="open_floor")
    for envelope in (json.loads(body) for exchange in posted for body in exchange):
        validate("conversation-envelope", envelope)
        # The envelope's schema skips what its events hold.
        for parameters in (event.get("parameters", {}) for event in envelope["openFloor"]["events"]):
            if "dialogEvent" in parameters:
                validate("dialog-event", parameters["dialogEvent"])
            for manifest in parameters.get("servicingManifests", []):
                validate("assistant-manifest", manifest)
    assert len(checked) == 3


def test_a_role_server_refuses_an_envelope_that_no_trial_announced(posted):
    floor, received = OpenFloor({"planner": "Plans.", "reporter": "Reports."}), []
    try:
        floor.send("c", "planner", "reporter", wire.encode(State(((Note("decision", "go"),),))), received.append)
        for body in (posted[-1][0], b"[]", b"not JSON"):
            connection = HTTPConnection("127.0.0.1", floor.servers["reporter"].server_port)
            connection.request("POST", "/", body)
            assert connection.getresponse().status == 400
            connection.close()
    finally:
        floor.close()
    assert len(received) == 1
