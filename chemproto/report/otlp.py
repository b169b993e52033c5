"""Trials as OpenTelemetry traces, made by its SDK, under the GenAI conventions: to a file or to a collector."""

import json
import logging
from base64 import b64decode
from collections.abc import Iterator, Sequence
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from google.protobuf.json_format import MessageToDict  # type: ignore[import-untyped]
from opentelemetry.exporter.otlp.proto.common.trace_encoder import encode_spans
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import ReadableSpan
from opentelemetry.sdk.trace.export import SpanExportResult
from opentelemetry.sdk.util.instrumentation import InstrumentationScope
from opentelemetry.trace import SpanContext, SpanKind, Status, StatusCode, TraceFlags

from chemproto.analysis.log import AXES, Log
from chemproto.errors import ChemprotoError, InputError
from chemproto.experiment.folder import Record
from chemproto.meter import ERROR
from chemproto.report.conventions import conventional
from chemproto.writing import write_file

SPANS_A_REQUEST = 512  # the SDK's own batch
ROW_KEYS = ("trial_id", "arm", "question_id", *AXES, "outcome", "score", "reply_outcome", "reply_score")


def export(log: Log, rows: Sequence[Record], target: str) -> int:
    """Send the trials' spans to a URL, or write them to a file as OTLP JSON. Gives their number."""
    version = log.manifest["versions"]["chemproto"]
    resource = Resource.create(
        {"service.name": "chemproto", "service.version": version, "chemproto.experiment": log.manifest["name"]}
    )
    scope = InstrumentationScope("chemproto", version)
    spans = [span for row in rows for span in _spans(log, row, resource, scope)]
    if "://" in target:
        _send(spans, target)
    else:
        _write(spans, Path(target).expanduser(), log)
    return len(spans)


def _spans(log: Log, row: Record, resource: Resource, scope: InstrumentationScope) -> Iterator[ReadableSpan]:
    def context(number: int) -> SpanContext:
        """A span's ids. Its own is a hash of the trace's and its number, and so the same in every export."""
        span_id = int(sha256(f"{row['trace_id']}/{number}".encode()).hexdigest()[:16], 16)
        return SpanContext(int(row["trace_id"], 16), span_id, False, TraceFlags(TraceFlags.SAMPLED))

    started = round(datetime.fromisoformat(row["started"]).timestamp() * 1e6) * 1000
    for span in log.spans(row):
        is_root = span["parent"] is None
        of_trial = {f"chemproto.{key}": row.get(key) for key in ROW_KEYS if is_root}
        attributes = conventional(span["attributes"] | of_trial)
        yield ReadableSpan(
            span["name"].encode(errors="replace").decode(),
            context(span["id"]),
            None if is_root else context(span["parent"]),
            resource,
            attributes,
            kind=SpanKind[span["kind"]],
            status=Status(StatusCode.ERROR, attributes.get("error.message")) if ERROR in attributes else Status(),
            start_time=started + round(span["start"] * 1e9),
            end_time=started + round((span["start"] + (span["seconds"] or 0)) * 1e9),
            instrumentation_scope=scope,
        )


def _write(spans: Sequence[ReadableSpan], path: Path, log: Log) -> None:
    """Write OTLP JSON: protobuf's JSON, but with ids in hex and enums as numbers."""
    is_stored = path.suffix == ".jsonl" or path.name == "manifest.json"
    if is_stored and path.exists() and path.resolve().parent.samefile(log.path):
        raise InputError(f"{path} is part of the run; give --otlp another name")
    request: dict[str, Any] = MessageToDict(encode_spans(spans), use_integers_for_enums=True)
    for resource in request.get("resourceSpans", ()):
        for span in (span for scope in resource["scopeSpans"] for span in scope["spans"]):
            span |= {key: b64decode(span[key]).hex() for key in ("traceId", "spanId", "parentSpanId") if key in span}
    write_file(path, json.dumps(request).encode() + b"\n")


def _send(spans: Sequence[ReadableSpan], target: str) -> None:
    """Send the spans over OTLP/HTTP. An address with no path gets the standard one."""
    try:
        url = urlsplit(target)
        valid = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        valid = False
    if not valid:
        raise InputError("--otlp takes a file, or an OTLP/HTTP address such as http://localhost:4318")
    url = url if url.path.strip("/") else url._replace(path="/v1/traces")
    exporter, quiet = OTLPSpanExporter(url.geturl()), logging.NullHandler()
    logging.getLogger("opentelemetry").addHandler(quiet)  # its own warnings would repeat the line below
    try:
        for sent in range(0, len(spans), SPANS_A_REQUEST):
            if exporter.export(spans[sent : sent + SPANS_A_REQUEST]) is not SpanExportResult.SUCCESS:
                raise ChemprotoError(
                    f"{url.netloc.rpartition('@')[2]}{url.path} took {sent:,} of {len(spans):,} spans; check that it "
                    "is an OTLP/HTTP collector, and put any key in OTEL_EXPORTER_OTLP_HEADERS"
                )
    finally:
        exporter.shutdown()  # type: ignore[no-untyped-call]
        logging.getLogger("opentelemetry").removeHandler(quiet)
