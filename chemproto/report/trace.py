"""A trial told step by step, for `chemproto trace`."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from chemproto.analysis import timing
from chemproto.analysis.blame import blame
from chemproto.analysis.blame.steps import was_cut
from chemproto.analysis.log import Log, verdict
from chemproto.analysis.words import amount, answer_text, counted, dollars, score
from chemproto.answers import Answer
from chemproto.experiment.folder import Record
from chemproto.meter import AGENT, ATTEMPT, CHAT, ENVELOPE_BYTES, ERROR, HANDOFF, OPERATION, TOOL, USAGE, WIRE_BYTES


class Line(NamedTuple):
    """One span. `texts` are the words that passed through it, each with a label."""

    span: Record
    operation: str
    facts: str
    trouble: str
    texts: list[tuple[str, str]]


class Story:
    def __init__(self, log: Log, row: Record) -> None:
        self.row, self.question = row, log.question(row)
        self.spans = log.spans(row)
        self.blames = blame(log, row)
        self.outcome = verdict(row)

    def facts(self) -> list[tuple[str, str]]:
        row = self.row
        answers = {
            key: row[key] and answer_text(Answer.from_json(row[key])) for key in ("answer", "reply_answer", "expected")
        }
        concurrent = f" (concurrency {row['concurrency']})" if row["concurrency"] > 1 else ""
        phases: Counter[str] = Counter()
        for (_, phase), seconds in timing.split(self.spans, row["seconds"]).items():
            phases.update({phase: seconds})
        split = ", ".join(f"{phase} {duration(phases[phase])}" for phase in timing.PHASES if phase in phases)
        tokens = _tokens(row["input_tokens"], row["output_tokens"])
        calls = (
            "no model call seen"
            if not row["model_calls"] and row["input_tokens"] is None
            else counted(row["model_calls"], "model call")
        )
        spent = [calls, tokens, counted(row["wire_bytes"], "wire byte")]
        spent += [counted(row["result_bytes"], "result byte")] if row.get("result_bytes") else []
        typed = row["answer_from"] == "plan" and row["score"] is not None
        facts = {
            "Question": self.question["question"],
            "Arguments": "given, from the question's metadata" if row["arguments_from"] == "metadata" else None,
            "Expected": answers["expected"],
            "Reply says": answers["reply_answer"],
            "Result": typed and answers["answer"],
            "Score": row["score"] is not None
            and f"reply {score(row['reply_score'])}" + f", typed result {score(row['score'])}" * typed,
            "Plan": row["plan"],
            "Reason": row["reason"],
            "Error": row["error"],
            "Time": f"{duration(row['seconds'])}{concurrent}: {split}",
            "Spent": ", ".join(spent + ([] if row["cost_usd"] is None else [dollars(row["cost_usd"])])),
        }
        return [(label, text) for label, text in facts.items() if text]

    def lines(self) -> Iterator[Line]:
        for span in self.spans:
            attributes = span["attributes"]
            facts = ", ".join([duration(span["seconds"] or 0), *_facts(span)])
            yield Line(span, attributes[OPERATION], facts, "; ".join(_trouble(attributes)), list(_texts(attributes)))


def duration(seconds: float) -> str:
    return f"{amount(seconds)} s" if seconds >= 1 else f"{amount(round(1000 * seconds, 3))} ms"


def _tokens(read: int | None, written: int | None) -> str:
    return "tokens not reported" if read is None or written is None else f"{read:,} tokens in, {written:,} out"


def _facts(span: Record) -> Iterator[str]:
    attributes = span["attributes"]
    yield from (f"{phase} {duration(seconds)}" for phase, seconds in timing.phases_of(span).items())
    if attributes[OPERATION] == CHAT:
        yield _tokens(attributes.get(USAGE["input_tokens"]), attributes.get(USAGE["output_tokens"]))
        if cached := attributes.get(USAGE["cached_tokens"]):
            yield f"{cached:,} cached"
    if WIRE_BYTES in attributes:
        yield f"{attributes[WIRE_BYTES]:,} bytes of {attributes['chemproto.kind']}"
    if attributes.get(ENVELOPE_BYTES):
        yield f"{attributes[ENVELOPE_BYTES]:,} of envelope"
    if attributes.get("chemproto.stand_in"):
        yield "a stand-in"


def _trouble(attributes: Record) -> Iterator[str]:
    if attributes.get(ATTEMPT, 1) > 1:
        yield f"attempt {attributes[ATTEMPT]}"
    if was_cut(attributes):
        yield "cut off at the output cap"
    if fault := attributes.get("chemproto.fault"):
        yield f"injected fault: {fault}"
    if ERROR in attributes:
        yield attributes.get("error.message") or attributes[ERROR]
    if reaction := attributes.get("chemproto.reaction"):
        yield f"reaction: {reaction.replace('_', ' ')}"


def _texts(attributes: Record) -> Iterator[tuple[str, str]]:
    operation = attributes[OPERATION]
    if operation == HANDOFF:
        answer = attributes.get("chemproto.answer")
        referred = f"\n(by reference: {answer_text(Answer.from_json(answer))})" if answer else ""
        yield "payload", attributes["chemproto.payload"] + referred
    elif operation == AGENT:
        yield from ((note["kind"].replace("_", " "), note["text"]) for note in attributes.get("chemproto.output", ()))
    elif operation == TOOL:
        called = {part: attributes.get(f"gen_ai.tool.call.{part}") for part in ("arguments", "result")}
        yield from ((part, str(value)) for part, value in called.items() if value)
    elif operation == CHAT:
        for message in (*attributes.get("gen_ai.input.messages", ()), *attributes.get("gen_ai.output.messages", ())):
            yield message["role"], str(message.get("content") or message.get("tool_calls") or "")
