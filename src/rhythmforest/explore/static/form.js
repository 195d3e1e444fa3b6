// A page that comes Back shows the search that gave its results, not what was typed afterwards.
addEventListener("pageshow", (event) => {
  if (!event.persisted) return;
  document.querySelectorAll("form[method=get]").forEach((form) => form.reset());
  document.querySelector("select[name=column]")?.dispatchEvent(new Event("change"));
});

// Another corpus is shown at once, with all else that the form holds.
document.querySelector("select[name=corpus]")?.addEventListener("change", (event) => event.target.form.submit());

// The filter offers the values of the chosen column.
for (const column of document.querySelectorAll("select[name=column]")) {
  const offer = () => {
    const chosen = column.selectedIndex;
    column.form.elements.value.setAttribute("list", `values-${chosen}`);
    document.querySelectorAll(".offered").forEach((values, place) => (values.hidden = place !== chosen));
  };
  column.addEventListener("change", offer);
  offer();
}
