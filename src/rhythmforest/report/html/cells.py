"""The cells of a table on a page: each value as text and as HTML, by its column's format."""

import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from markupsafe import Markup

from rhythmforest.report.markup import parts, render
from rhythmforest.report.results import Results
from rhythmforest.report.wording import slip
from rhythmforest.tables import Row

# A format of the wording, a method of `Formats`, or a function from a row to its text. The formats
# "pair" and "examples" need no column: they show the row's groups, and its context and symbol.
CellFormat = str | Callable[[Row], str]
_FEW_CONTEXTS, _LONGEST_TREE = 3, 80


class ExampleSyllable(NamedTuple):
    """A syllable of an example, after its `gap`. It may open or close the context shown."""

    gap: str
    letters: str
    stressed: bool
    opens: bool
    closes: bool

    def __str__(self) -> str:
        letters = self.letters.upper() if self.stressed else self.letters
        return f"{self.gap}{'[' * self.opens}{letters}{']' * self.closes}"


def example_phrases(context: str, results: Results, most: int) -> list[list[ExampleSyllable]]:
    """A context's commonest phrases, in the results' or their first group's language."""
    phrases = []
    language = results.language or results.about(next(iter(results.groups), "")).language
    for row in results.rows("phrases", most, context=context, text_language=language):
        syllables = re.findall("([- ·]?)([^- ·]+)", row["syllables"].replace(".", "·"))
        first, last = row["start"], row["stop"] - 1
        coded = enumerate(zip(syllables, row["codes"], strict=True))
        phrases.append(
            [
                ExampleSyllable(gap, letters, code in "13", at == first, at == last)
                for at, ((gap, letters), code) in coded
            ]
        )
    return phrases


class Cell(NamedTuple):
    """One value as `text` for downloads and as `html` (escaped later, unless a macro made it).

    Its column sorts by `number`, if it has one. Any `latex` stands for the text there.
    """

    text: str
    html: str
    number: float | None = None
    latex: str = ""


class Formats:
    """Makes cells of a corpus's values. `root` leads from the page to the report's folder."""

    def __init__(self, results: Results, root: str) -> None:
        self._results, self._wording, self._root = results, results.wording, root
        self._made = cache(lambda form, value: getattr(self, form)(value))

    def cell(self, row: Row, column: str, form: CellFormat) -> Cell:
        """One value of a row in a format. "term" looks it up in the wording of its column."""
        value = row.get(column)
        if form == "pair":
            return self.text(self._results.pair_label(row))
        if form == "examples":
            value = f"{row['context']}{row.get('symbol', '')}"
        elif column not in row and not callable(form):
            slip(f"A table has no column {column}.")
        if value is None and (column in row or not callable(form)):
            return Cell("", "–")
        if callable(form):
            text = form(row)
        elif hasattr(self, form):
            made: Cell = self._made(form, value)
            return made
        else:
            text = self._wording.cell(row, column, column if form == "term" else form)
        return Cell(text, text, value if type(value) in (int, float) else None)

    def text(self, value: object, link: str = "") -> Cell:
        """The value as it is, with a link to a page if one is given."""
        text = str(value)
        return Cell(text, parts().link(text, self._root + link) if link else text)

    def link(self, value: tuple[str, str]) -> Cell:
        """A text, given with the page that it links to."""
        return self.text(*value)

    def flag(self, value: bool) -> Cell:
        """Yes or no."""
        return self.text(self._wording.say("word.yes" if value else "word.no"))

    def group(self, group: str) -> Cell:
        """A group's short name, linked to its page."""
        return self.text(self._results.short(group), self._results.link(group, "variety"))

    def variety(self, variety: str) -> Cell:
        """A variety's full name, linked to its page."""
        return self.text(self._results.name(variety), self._results.link(variety, "variety"))

    def unit(self, unit: str) -> Cell:
        """An author's name or a text's title, linked to its page."""
        return self.text(self._results.unit_name(unit), self._results.link(unit))

    def context(self, context: str) -> Cell:
        """A context as symbols, as syllables and in words."""
        syllables, words = self._wording.syllables(context), self._wording.describe(context)
        if not context:
            return self.text(words)
        return Cell(f"{context} {syllables} ({words})", parts().context(context, syllables, words))

    def examples(self, context: str) -> Cell:
        """Two phrases that hold a context. As text, "o [me·NI]·no" marks stress and context."""
        phrases = example_phrases(context, self._results, 2)
        text = "; ".join("".join(map(str, phrase)) for phrase in phrases)
        latex = Markup(render("phrases.tex", phrases=phrases))
        return Cell(text, parts().phrase_lines(phrases), latex=latex)

    def tree(self, contexts: str) -> Cell:
        """A tree's contexts, each with its syllables beside it or, if many, under the pointer."""
        leaves = contexts.split()
        shown, ending = leaves[:_LONGEST_TREE], " …" * (len(leaves) > _LONGEST_TREE)
        syllables = {leaf: self._wording.syllables(leaf.replace("root", "")) for leaf in shown}
        if len(leaves) > _FEW_CONTEXTS:
            return Cell(" ".join(shown) + ending, parts().many_contexts(syllables, ending))
        return Cell(" ".join(map(" ".join, syllables.items())), parts().few_contexts(syllables))
