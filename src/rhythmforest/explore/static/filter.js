// The filter's value is suggested from those of the chosen column.
for (const column of document.querySelectorAll("select[name=column]")) {
  const suggest = () =>
    column.form.elements.value.setAttribute("list", column.selectedOptions[0]?.dataset.values);
  column.addEventListener("change", suggest);
  suggest();
}
