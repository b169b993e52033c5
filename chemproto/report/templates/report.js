// What every page does: save a figure, and unfold its tables for the printer.
for (const button of document.querySelectorAll("button.save")) {
  button.addEventListener("click", () => {
    const svg = new XMLSerializer().serializeToString(button.closest("figure").querySelector("svg"));
    const href = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
    Object.assign(document.createElement("a"), { href, download: button.dataset.file }).click();
  });
}

let unfolded = [];
addEventListener("beforeprint", () => {
  unfolded = [...document.querySelectorAll("details.table:not([open]), details.fold:not([open])")];
  for (const details of unfolded) details.open = true;
});
addEventListener("afterprint", () => unfolded.forEach((details) => (details.open = false)));
