import json
import threading
from datetime import datetime
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from chemproto.experiment.folder import RunFolder
from chemproto.report.conventions import conventional

RUN = RunFolder(Path(__file__).parents[1] / "analysis" / "format_1")


@pytest.fixture
def collector():
    """A collector on loopback that reads with OpenTelemetry's own decoder."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = ExportTraceServiceRequest.FromString(self.rfile.read(int(self.headers["Content-Length"])))
            server.spans += [span for each in request.resource_spans for s in each.scope_spans for span in s.spans]
            self.send_response(200 if self.path == "/v1/traces" else 404)
            self.send_header("Content-Length", "0")
            self.end_headers()

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.spans, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def test_a_collector_receives_every_span_with_its_ids_times_and_usage(collector, cli):
    assert cli("trace", RUN.path, "--otlp", collector.url)[0] == 0
    assert len({span.span_id for span in collector.spans}) == len(RUN.spans())
    for row in RUN.trials():
        spans = [span for span in collector.spans if span.trace_id.hex() == row["trace_id"]]
        [root] = [span for span in spans if not span.parent_span_id]
        assert {span.parent_span_id for span in spans} <= {b"", *(span.span_id for span in spans)}
        started = datetime.fromisoformat(row["started"]).timestamp()
        assert root.start_time_unix_nano / 1e9 == pytest.approx(started, rel=0, abs=0.01)
        assert root.end_time_unix_nano / 1e9 == pytest.approx(started + row["seconds"], rel=0, abs=0.01)
        read = [
            pair.value.int_value for span in spans for pair in span.attributes if pair.key.endswith("e.input_tokens")
        ]
        assert sum(read) == row["input_tokens"]
        last = {pair.key: pair.value.string_value for pair in spans[-1].attributes}
        [reply] = json.loads(last["gen_ai.output.messages"])
        assert (reply["role"], reply["parts"][0]["content"].strip()) == ("assistant", row["reply"])


def test_a_file_holds_otlp_json_of_the_named_trial(tmp_path, cli):
    assert cli("trace", RUN.path, "vector/qed/1", "--otlp", tmp_path / "spans.json")[0] == 0
    [resource] = json.loads((tmp_path / "spans.json").read_text())["resourceSpans"]
    spans = resource["scopeSpans"][0]["spans"]
    stored = [span for span in RUN.spans() if span["trial_id"] == "vector/qed/1"]
    assert [(span["traceId"], span["name"]) for span in spans] == [(span["trace_id"], span["name"]) for span in stored]
    assert all(len(bytes.fromhex(span["spanId"])) == 8 and span["kind"] == 1 for span in spans)
    assert spans[1]["parentSpanId"] == spans[0]["spanId"]


def test_a_refusal_and_a_bad_target_get_one_line(collector, cli, tmp_path):
    copy = RunFolder(tmp_path)
    copy.write_manifest(RUN.manifest())
    for name in ("questions.jsonl", "trials.jsonl", "spans.jsonl"):
        copy.write(name, RUN.read(name))
    for target, status, cause in [
        (f"{collector.url}/elsewhere", 1, "took 0 of 204 spans"),
        (collector.url.replace("http", "grpc"), 2, "OTLP/HTTP address"),
        (tmp_path / "spans.jsonl", 2, "is part of the run"),
    ]:
        found, _, error = cli("trace", tmp_path, "--otlp", target)
        assert (found, error.count("\n")) == (status, 1)
        assert cause in error


def test_openai_shapes_become_those_of_the_conventions():
    call = {"id": "c1", "type": "function", "function": {"name": "qed", "arguments": '{"above": 0.6}'}}
    made = conventional(
        {
            "gen_ai.provider.name": "api.deepseek.com",
            "gen_ai.workflow.name": "tools",
            "gen_ai.usage.input_tokens": None,
            "gen_ai.response.finish_reasons": ["tool_calls"],
            "gen_ai.input.messages": [{"role": "tool", "tool_call_id": "c0", "content": "3"}],
            "gen_ai.output.messages": [{"role": "assistant", "content": None, "tool_calls": [call]}],
            "gen_ai.tool.definitions": [{"type": "function", "function": {"name": "qed", "parameters": {}}}],
        }
    )
    parts = [{"type": "tool_call", "id": "c1", "name": "qed", "arguments": {"above": 0.6}}]
    structured = {key: json.loads(made.pop(key)) for key in list(made) if key.endswith(("messages", "definitions"))}
    assert list(structured.values()) == [
        [{"role": "tool", "parts": [{"type": "tool_call_response", "id": "c0", "response": "3"}]}],
        [{"role": "assistant", "parts": parts, "finish_reason": "tool_call"}],
        [{"type": "function", "name": "qed", "parameters": {}}],
    ]
    assert made == {
        "gen_ai.provider.name": "deepseek",
        "server.address": "api.deepseek.com",
        "gen_ai.agent.name": "tools",
        "gen_ai.response.finish_reasons": ["tool_calls"],
    }
