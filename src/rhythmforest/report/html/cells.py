"""How a table's values are shown."""

from collections.abc import Callable
from functools import partial
from html import escape
from typing import Any, NamedTuple

from rhythmforest.report.html.examples import phrase_html, phrase_text, phrases_of
from rhythmforest.report.results import Results
from rhythmforest.report.wording import Wording

Format = str | Callable[[Any], str]
_FEW_CONTEXTS, _LONGEST_TREE = 3, 80
_NUMBERS: dict[str, Callable[[Wording, Any], str]] = {
    "count": Wording.number,
    "year": lambda _, value: str(round(value)),
    "points": lambda wording, value: wording.number(100 * value, 2, signed=True),
    "p": Wording.p_value,
    "probability": Wording.probability,
    "percent": Wording.percent,
    "percent1": partial(Wording.percent, digits=1),
    "uncertain_percent": Wording.uncertain_percent,
    "number1": partial(Wording.number, digits=1),
    "number2": partial(Wording.number, digits=2),
    "signed2": partial(Wording.number, digits=2, signed=True),
}


class Cell(NamedTuple):
    """`text` goes into the downloads. A `number` is what the column is sorted by."""

    text: str
    html: str
    number: float | None = None


class Cells:
    """Each method is a format. `root` leads from the page to the report's folder."""

    def __init__(self, results: Results, root: str) -> None:
        self._results, self._wording, self._root = results, results.wording, root

    def show(self, value: Any, form: Format, column: str) -> Cell:
        if value is None:
            return Cell("", "–")
        if callable(form) or form in _NUMBERS:
            text = form(value) if callable(form) else _NUMBERS[form](self._wording, value)
            return Cell(text, escape(text), value if type(value) in (int, float) else None)
        if form == "term":
            return self.text(self._wording.term(column, value))
        cell: Cell = getattr(self, form)(value)
        return cell

    def text(self, value: object, link: str = "") -> Cell:
        html = escape(str(value))
        return Cell(
            str(value), f'<a href="{escape(self._root + link)}">{html}</a>' if link else html
        )

    def flag(self, value: bool) -> Cell:
        return self.text(self._wording.say("word.yes" if value else "word.no"))

    def group(self, group: str) -> Cell:
        return self.text(self._wording.term("short", group), self._results.link(group, "variety"))

    def variety(self, variety: str) -> Cell:
        return self.text(self._results.name(variety), self._results.link(variety, "variety"))

    def unit(self, unit: str) -> Cell:
        return self.text(self._results.unit_name(unit), self._results.link(unit))

    def context(self, context: str) -> Cell:
        syllables, words = self._wording.syllables(context), self._wording.describe(context)
        if not context:
            return self.text(words)
        html = (
            f'<code>{context}</code> <span class="beats">{syllables}</span> <small>{words}</small>'
        )
        return Cell(f"{context} {syllables} ({words})", html)

    def examples(self, context: str) -> Cell:
        phrases = phrases_of(context, self._results, 2)
        return Cell("; ".join(map(phrase_text, phrases)), " <br>".join(map(phrase_html, phrases)))

    def tree(self, contexts: str) -> Cell:
        """Each context has its syllables beside it or, among many, under the pointer."""
        leaves = contexts.split()
        syllables = {leaf: self._wording.syllables(leaf.replace("root", "")) for leaf in leaves}
        if len(leaves) <= _FEW_CONTEXTS:
            spans = (f'<code>{n}</code> <span class="beats">{syllables[n]}</span>' for n in leaves)
            return Cell(" ".join(f"{n} {syllables[n]}" for n in leaves), " <br>".join(spans))
        shown, more = leaves[:_LONGEST_TREE], " …" * (len(leaves) > _LONGEST_TREE)
        spans = (f'<span title="{syllables[leaf]}">{leaf}</span>' for leaf in shown)
        return Cell(" ".join(shown) + more, f'<code class="tree">{" ".join(spans)}{more}</code>')
