// Sorting by a column's heading, and folding long tables. Pages are complete without this script.
const decimalMark = (0.5).toLocaleString(document.documentElement.lang)[1];

for (const table of document.querySelectorAll("table")) {
  const headings = [...table.tHead.rows[0].cells];
  const body = table.tBodies[0];
  const offer = table.parentNode.nextElementSibling.querySelector("span");
  let most = Number(table.dataset.most);
  const fold = () => {
    [...body.rows].forEach((row, place) => (row.hidden = place >= most));
    if (offer) offer.hidden = body.rows.length <= most;
  };
  fold();
  offer?.querySelector("button").addEventListener("click", () => {
    most = Infinity;
    fold();
  });

  headings.forEach((heading, column) => {
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    heading.append(button);
    button.addEventListener("click", () => {
      const sign = heading.ariaSort === "ascending" ? -1 : 1;
      headings.forEach((other) => other.removeAttribute("aria-sort"));
      heading.ariaSort = sign > 0 ? "ascending" : "descending";
      for (const row of sorted([...body.rows], column, sign)) body.append(row);
      fold();
    });
  });
}

// A column sorts as numbers if every cell begins with one, as an interval does. Blanks go last.
function sorted(rows, column, sign) {
  const cells = rows.map((row) => row.cells[column]);
  const isBlank = (cell) => ["", "–"].includes(cell.textContent);
  const known = cells.filter((cell) => !isBlank(cell));
  const numbers = new Map(known.map((cell) => [cell, numberIn(cell)]));
  const areNumbers = ![...numbers.values()].some(Number.isNaN);
  const { compare } = new Intl.Collator("pt", { numeric: !known[0]?.querySelector("code") });
  known.sort((a, b) =>
    areNumbers ? sign * (numbers.get(a) - numbers.get(b)) : sign * compare(a.textContent, b.textContent),
  );
  return [...known, ...cells.filter(isBlank)].map((cell) => cell.parentNode);
}

// The digits of a context, which stand in <code>, are no number.
function numberIn(cell) {
  if (cell.dataset.value) return Number(cell.dataset.value);
  const [written] = cell.textContent.match(/[+−-]?\d[\d.,\u00a0]*/y) ?? [];
  if (!written || cell.querySelector("code")) return NaN;
  const [whole, fraction = ""] = written.split(decimalMark).map((part) => part.replace(/\D/g, ""));
  return (/^[−-]/.test(written) ? -1 : 1) * Number(`${whole}.${fraction}`);
}

// A table fades at its edge while there is more of it to scroll to.
for (const frame of document.querySelectorAll(".scroll")) {
  const hidden = () => frame.scrollWidth - frame.clientWidth - frame.scrollLeft;
  const mark = () => frame.classList.toggle("cut", hidden() > 4);
  frame.addEventListener("scroll", mark);
  new ResizeObserver(mark).observe(frame);
}

// Paper has no way to unfold.
addEventListener("beforeprint", () => {
  document.querySelectorAll("details").forEach((details) => (details.open = true));
});
