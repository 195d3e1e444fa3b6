// Sorting by a column's heading. The pages are complete without this script.
for (const table of document.querySelectorAll("table")) {
  const headings = [...table.tHead.rows[0].cells];
  headings.forEach((heading, column) => {
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    heading.append(button);
    button.addEventListener("click", () => {
      const sign = heading.ariaSort === "ascending" ? -1 : 1;
      headings.forEach((other) => other.removeAttribute("aria-sort"));
      heading.ariaSort = sign > 0 ? "ascending" : "descending";
      const rows = [...table.tBodies[0].rows];
      rows.sort((a, b) => compare(a.cells[column], b.cells[column], sign));
      table.tBodies[0].append(...rows);
    });
  });
}

// Unknown values go last in either direction.
function compare(a, b, sign) {
  if (!("value" in a.dataset)) return sign * a.textContent.localeCompare(b.textContent, "pt");
  const [x, y] = [a.dataset.value, b.dataset.value];
  return (x === "") - (y === "") || sign * (x - y);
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
