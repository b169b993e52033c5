// The grid and the list of trials. All that they show follows from the address, so a link, reload or Back restores it.
const FIRST = 40, MORE = 200;
const MARKS = { exact: "✓", abstained: "–", wrong: "✕", failed: "!" };
const [grid, legend, beside, form, list, count, more] = ["grid", "legend", "beside", "filters", "list", "count", "more"].map((id) => document.getElementById(id));
const index = JSON.parse(document.getElementById("index").textContent);
const trials = index.trials.map(([at, verdict, id, arm, number, score, outcome], place) => ({ id, arm, question: index.cases[at], number, verdict, score, outcome, place }));
for (const trial of trials) (trial.question.trials ??= []).push(trial);

const blocks = [...document.querySelectorAll("script.block")];
const unpacked = [];

async function unpack(block) {
  const bytes = Uint8Array.from(atob(block.textContent), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return (await new Response(stream).text()).split("\n");
}

async function stored(trial) {
  const number = Math.floor(trial.place / index.block);
  const line = (await (unpacked[number] ??= unpack(blocks[number])))[trial.place % index.block];
  // Python writes NaN and Infinity, which JSON lacks.
  const strict = /NaN|Infinity/.test(line) ? line.replace(/("[^"\\]*(?:\\.[^"\\]*)*")|-?Infinity|NaN/g, (_, text) => text ?? "null") : line;
  return JSON.parse(strict);
}

const state = () => Object.fromEntries(new URLSearchParams(location.hash.includes("=") ? location.hash.slice(1) : ""));

function go(changes, replace = false) {
  const address = link(Object.entries({ ...state(), ...changes }).filter(([, value]) => value));
  history[replace ? "replaceState" : "pushState"](null, "", address);
}

function entry(trial, open) {
  const { verdict, id, question, score, outcome } = trial;
  const summary = make("summary", {}, make("b", {}, verdict), " ", make("code", {}, id), " ", make("span", {}, question.text), " ", make("i", {}, scoreText(score)));
  const details = make("details", { className: `trial ${outcome}`, open }, summary);
  details.dataset.id = id;
  details.addEventListener("toggle", async () => {
    const content = details.open && await stored(trial);
    if (content && details.children.length === 1) details.append(story(content, question));
  });
  return details;
}

function square({ id, outcome, verdict, score }) {
  const className = `square ${outcome}${verdict === outcome ? "" : " misreported"}`;
  return make(id ? "a" : "span", id ? { className, href: link({ trial: id }), title: `${id}: ${verdict} ${scoreText(score)}` } : { className }, MARKS[outcome] ?? "·");
}

const ofArm = (question, arm) => question.trials.filter((trial) => trial.arm === arm).sort((a, b) => a.number - b.number);
const titleOf = (question) => question.text + (question.at && ` (${question.at})`);

function showGrid() {
  const rows = index.cases.map((question) => make(
    "tr", {}, make("td", { className: "long" }, make("a", { href: link({ question: question.id }) }, titleOf(question))),
    index.arms.map((arm) => make("td", {}, ofArm(question, arm).map(square))),
  ));
  const headings = ["Question", ...index.arms].map((name) => make("th", { scope: "col" }, make("span", {}, name)));
  grid.classList.toggle("many", index.arms.length > 6);
  grid.append(make("thead", {}, make("tr", {}, headings)), make("tbody", {}, rows));
  const kinds = new Map(trials.map(({ verdict, outcome }) => [`${verdict} ${outcome}`, { verdict, outcome }]));
  legend.append(...[...kinds.values()].map((kind) => make("span", {}, square(kind), ` ${kind.verdict} `)));
  form.arm.append(...index.arms.map((arm) => new Option(arm, arm)));
  form.outcome.append(...[...new Set(trials.flatMap((trial) => [trial.outcome, trial.verdict]))].sort().map((name) => new Option(name)));
}

function showBeside(id) {
  const question = index.cases.find((each) => each.id === id);
  [...grid.tBodies[0].rows].forEach((row, place) => row.classList.toggle("chosen", index.cases[place] === question));
  beside.replaceChildren();
  if (!question) return;
  const columns = index.arms.map((arm) => [arm, ofArm(question, arm)]).filter(([, own]) => own.length)
    .map(([arm, own]) => make("div", {}, make("h4", {}, arm), own.map((trial, place) => entry(trial, place === 0))));
  beside.append(make("h3", {}, titleOf(question)), make("div", { className: "columns" }, columns));
}

async function matches({ arm, outcome, words = "" }) {
  const wanted = words.toLowerCase().split(/\s+/).filter(Boolean);
  const fits = (trial) => !outcome || (outcome === "not exact" ? trial.outcome !== "exact" : [trial.outcome, trial.verdict].includes(outcome));
  const found = trials.filter((trial) => (!arm || trial.arm === arm) && fits(trial));
  for (const trial of wanted.length ? found : []) {
    trial.words ??= [trial.id, trial.verdict, trial.question.text, wordsOf(await stored(trial))].join("\n").toLowerCase();
  }
  return found.filter((trial) => wanted.every((word) => trial.words.includes(word)));
}

let found = [], turn = 0;

function showMore(number, open) {
  list.append(...found.slice(list.children.length, list.children.length + number).map((trial) => entry(trial, trial.id === open)));
  count.textContent = `Showing ${list.children.length.toLocaleString("en")} of ${found.length.toLocaleString("en")}.`;
  more.hidden = list.children.length === found.length;
}

async function showList() {
  const asked = state(), mine = ++turn;
  count.textContent = "Searching…";
  const matched = await matches(asked);
  if (mine !== turn) return;
  // A linked trial is always in view.
  const linked = matched.slice(0, FIRST).some((trial) => trial.id === asked.trial) ? [] : trials.filter((trial) => trial.id === asked.trial);
  found = [...new Set([...linked, ...matched])];
  list.replaceChildren();
  showMore(FIRST, asked.trial);
}

async function restore() {
  const asked = state();
  for (const field of form.elements) field.value = asked[field.name] ?? "";
  showBeside(asked.question);
  await showList();
  const filtered = asked.arm || asked.outcome || asked.words;
  (list.querySelector(".trial[open]") || (filtered && form) || (asked.question && beside))?.scrollIntoView();
}

form.addEventListener("input", ({ target }) => {
  // A search is one step of the history, however many keys it took.
  go({ ...Object.fromEntries(new FormData(form)), trial: "" }, target === form.words && "words" in state());
  showList();
});
form.addEventListener("submit", (event) => event.preventDefault());
list.addEventListener("click", ({ target }) => {
  const details = target.closest(".trial > summary")?.parentElement;
  if (details && (!details.open || state().trial === details.dataset.id)) go({ trial: details.open ? "" : details.dataset.id });
});
more.addEventListener("click", () => showMore(MORE));
addEventListener("hashchange", restore);
showGrid();
restore();
