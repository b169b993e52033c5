const [list, form, count, more] = ["list", "filters", "count", "more"].map((id) => document.getElementById(id));
const first = [...list.children].map((trial) => [trial.dataset.arm, trial.dataset.outcome, trial.outerHTML]);
let everything;
let shown = first.length;

async function unpack() {
  const bytes = Uint8Array.from(atob(list.dataset.rest), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const text = (html) => html.replace(/<[^>]*>/g, "").replace(/&#39;/g, "'").replace(/&gt;/g, ">").replace(/&lt;/g, "<");
  const trials = first.concat(await new Response(stream).json());
  return trials.map(([arm, outcome, html]) => ({ arm, outcome, html, text: text(html).toLowerCase() }));
}

async function show(limit) {
  const trials = await (everything ??= unpack());
  const { arm, outcome, words } = Object.fromEntries(new FormData(form));
  const found = trials.filter(
    (trial) => ["", trial.arm].includes(arm) && ["", trial.outcome].includes(outcome) && trial.text.includes(words.toLowerCase()),
  );
  // Showing more keeps the open trials open. The markup was escaped when the report was written.
  if (limit === first.length) list.replaceChildren();
  list.insertAdjacentHTML("beforeend", found.slice(list.children.length, limit).map((trial) => trial.html).join(""));
  shown = list.children.length;
  count.textContent = `Showing ${shown} of ${found.length}.`;
  more.hidden = shown === found.length;
}

form.hidden = false;
form.addEventListener("input", () => show(first.length));
form.addEventListener("submit", (event) => event.preventDefault());
more.addEventListener("click", () => show(shown + 200));
