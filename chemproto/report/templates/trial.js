// One trial, drawn from its stored row and spans. Every stored word enters the page as a text node.
const FOLD_CHARACTERS = 600, FOLD_LINES = 8;
const TEXTS = {
  "gen_ai.tool.definitions": "tools",
  "gen_ai.tool.call.arguments": "arguments",
  "gen_ai.tool.call.result": "result",
  "chemproto.payload": "payload",
  "chemproto.answer": "by reference",
};
const TROUBLE = { "chemproto.fault": "injected fault", "error.message": "error", "chemproto.reaction": "reaction" };
const IN_THE_NAME = /^gen_ai\.(operation|agent|tool|workflow)\.name$|^gen_ai\.request\.model$|^chemproto\.(sender|receiver)$/;

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat()) if (child || child === 0) element.append(child);
  return element;
}

const link = (state) => `#${new URLSearchParams(state)}`;
const figure = (value) => (typeof value === "number" && !Number.isInteger(value) ? +value.toPrecision(3) : value);
const asText = (value) => (typeof value === "string" ? value : JSON.stringify(value));
const duration = (seconds) => (seconds >= 1 ? `${figure(seconds)} s` : `${figure(1000 * seconds)} ms`);
const scoreText = (score) => (score === null ? "" : (score < 1 ? Math.min(score, 0.999) : score).toFixed(3));

function answerText(answer) {
  if (!answer) return "nothing readable";
  const [[shape, value]] = Object.entries(answer);
  if (shape === "parts") return value.map(answerText).join(" | ");
  if (shape === "values") return Object.entries(value).map((pair) => pair.join(" ")).join(", ");
  if (Array.isArray(value)) return value.join(shape === "ranking" ? " > " : ", ") || "no molecules";
  return shape === "abstain" ? shape : shape === "boolean" ? (value ? "yes" : "no") : String(value);
}

function passage([label, text]) {
  const whole = make("pre", {}, text);
  if (text.length <= FOLD_CHARACTERS && text.split("\n").length <= FOLD_LINES) {
    return make("div", { className: "text" }, make("em", {}, label), whole);
  }
  const size = make("em", {}, `${label}, ${text.length.toLocaleString("en")} characters`);
  return make("details", { className: "text fold" }, make("summary", {}, size, make("span", {}, text.slice(0, 160))), whole);
}

// A span's attributes as labelled passages, trouble, and short facts.
function sorted(attributes) {
  const texts = [], trouble = [], facts = [];
  for (const [key, value] of Object.entries(attributes)) {
    if (value === null || IN_THE_NAME.test(key)) continue;
    if (key.endsWith(".messages")) {
      const turns = value.map(({ role, ...parts }) => Object.entries(parts).filter(([, words]) => words?.length)
        .map(([part, words]) => [part === "content" ? role : `${role}: ${part}`, asText(words)]));
      // Examples and earlier turns fold into one passage.
      const earlier = turns.length > 3 ? turns.splice(0, turns.length - 1) : [];
      if (earlier.length) texts.push([`${earlier.length} earlier messages`, earlier.flat().map((turn) => turn.join(": ")).join("\n\n")]);
      texts.push(...turns.flat());
    } else if (key === "chemproto.output") texts.push(...value.map((note) => [`wrote ${note.kind}`, note.text]));
    else if (key in TEXTS) texts.push([TEXTS[key], asText(value)]);
    else if (key in TROUBLE) trouble.push(`${TROUBLE[key]}: ${value}`);
    else if (value !== 0 || key.includes("request")) facts.push(`${shortKey(key)} ${asText(figure(value)).replace(/^\["(\w+)"\]$/, "$1")}`);
  }
  if (attributes["gen_ai.response.finish_reasons"]?.includes("length")) trouble.push("cut off at the output cap");
  return { texts, trouble, facts };
}

const shortKey = (key) => key.replace(/^(gen_ai\.(usage\.|request\.)?|chemproto\.)/, "").replace(/[._]/g, " ");

// A role's calls come before what it wrote.
function steps(spans, parent) {
  const items = spans.filter((span) => span.parent === parent).map((span) => {
    const { texts, trouble, facts } = sorted(span.attributes);
    const name = span.name.replace(/^invoke_(agent|workflow) /, "").replace(">", " → ");
    return make(
      "li", { className: span.attributes["gen_ai.operation.name"] },
      make("b", {}, name), " ", [duration(span.seconds ?? 0), ...facts].join(" · "), " ",
      trouble.map((words) => make("mark", {}, words)), steps(spans, span.id), texts.map(passage),
    );
  });
  return items.length ? make("ol", {}, items) : null;
}

function molecule([change, name, drawing]) {
  const card = make("figure", { className: change.split(" ")[0] });
  if (drawing !== null) card.innerHTML = `<svg><use href="#molecule${Number(drawing)}"/></svg>`;
  card.append(make("figcaption", {}, make("b", {}, change), ` ${name}`));
  return card;
}

function facts(row, question) {
  const typed = row.answer_from === "plan", count = (value) => value?.toLocaleString("en") ?? "unknown";
  return {
    Question: question.text,
    At: question.at,
    Arguments: row.arguments_from === "metadata" && "given, from the reference plan",
    Expected: answerText(row.expected),
    "Reply says": answerText(row.reply_answer),
    "Read from": row.reply_read_from?.replace("_", " "),
    "Typed result": typed && `${answerText(row.answer)} (${scoreText(row.score)})`,
    Plan: row.plan,
    Reason: row.reason,
    Error: row.error,
    Time: duration(row.seconds) + (row.concurrency > 1 ? ` (concurrency ${row.concurrency})` : ""),
    Spent: `model calls ${count(row.model_calls)} · tokens in ${count(row.input_tokens)}, out ${count(row.output_tokens)} · wire bytes ${count(row.wire_bytes)}`
      + (row.result_bytes ? ` · result bytes ${count(row.result_bytes)}` : ""),
    Notes: Object.entries(row.details).map(([key, value]) => `${shortKey(key)} ${asText(figure(value))}`).join(" · "),
  };
}

function blames({ row, blame }) {
  if (!blame) {
    const known = row.misreported ? "The reporter spoiled a right result. " : "";
    return make("p", { className: "blame" }, `${known}For the blame in full, give this trial's id to `, make("code", {}, "chemproto trace"), ".");
  }
  return blame.map(([role, what, passedOn]) => make(
    "p", { className: "blame" }, make("strong", {}, role), ` ${what.replace(/\.$/, "")}.`,
    passedOn.length > 0 && make("span", {}, ` Only passed it on: ${passedOn.join(", ")}.`),
  ));
}

function story([told, spans], question) {
  const { row, lost } = told;
  const listed = Object.entries(facts(row, question)).filter(([, text]) => text);
  return make(
    "div", {}, blames(told),
    row.reply && passage(["reply", row.reply]),
    make("dl", {}, listed.flatMap(([label, text]) => [make("dt", {}, label), make("dd", {}, text)])),
    lost.length > 0 && make("div", { className: "molecules" }, lost.map(molecule)),
    steps(spans, null),
    make("p", { className: "note" }, make("a", { href: link({ trial: row.trial_id }) }, "Link to this trial")),
  );
}

// The words that a search looks through. Prompts list every molecule and operation, so they would match anything.
function wordsOf([{ row, blame, lost }, spans]) {
  const passages = spans.map((span) => sorted({ ...span.attributes, "gen_ai.input.messages": null, "gen_ai.tool.definitions": null })).flatMap((each) => [...each.trouble, ...each.texts.map(([, text]) => text)]);
  const blamed = (blame ?? []).map(([role, what]) => `${role} ${what}`);
  return [row.kind, row.reply, row.plan, row.reason, row.error, ...blamed, ...lost.map(([change, name]) => `${change} ${name}`), ...passages].join("\n");
}
