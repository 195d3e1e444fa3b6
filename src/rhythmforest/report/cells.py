"""How each column of a table is shown on a page."""

from collections.abc import Callable
from typing import Any

from markupsafe import Markup, escape

from rhythmforest.report.language import Language
from rhythmforest.report.results import Row

_Format = Callable[[Language, Any], str]
_LONGEST_TREE = 80


def _term(section: str) -> _Format:
    return lambda language, value: language.term(section, value)


def _contexts(language: Language, value: str) -> str:
    """A whole tree. Each context shows its gloss under the pointer."""
    contexts = value.split()
    shown = [
        escape(language.gloss(""))
        if context == "root"
        else Markup('<span title="{}">{}</span>').format(language.gloss(context), context)
        for context in contexts[:_LONGEST_TREE]
    ]
    shown += [Markup("…")] * (len(contexts) > _LONGEST_TREE)
    return Markup("<code>{}</code>").format(Markup(" ").join(shown) or language.gloss(""))


def _context(language: Language, value: object) -> str:
    return Markup('<code>{}</code> <span class="gloss">{}</span>').format(
        value, language.gloss(str(value))
    )


_NUMBERS: dict[str, _Format] = {
    "effect chance chance_95 detectable distance": lambda language, value: language.percent(
        value, 2
    ),
    "share support accuracy guess_rate changed": Language.percent,
    "mean_a mean_b probability": lambda language, value: language.percent(value, 1),
    "difference low high": lambda language, value: language.number(100 * value, 2, signed=True),
    "posterior posterior_when_best p_split p_node": Language.probability,
    "p_value p_adjusted": Language.p_value,
    "year first_year last_year": lambda language, value: str(round(value)),
    "sentence_length nodes_changed": lambda language, value: language.number(value, 1),
}
_WORDS: dict[str, _Format] = {
    "contexts": _contexts,
    "adds lacks": lambda language, value: _contexts(language, value) if value else "",
    "context symbol": _context,
    "verdict": _term("verdict"),
    "setting": _term("setting"),
    "method": _term("method"),
    "change": _term("change"),
    "trait": _term("trait"),
    "level": _term("level"),
    "kind": _term("column"),
}
_FORMATS = {name: show for names, show in (_NUMBERS | _WORDS).items() for name in names.split()}


def is_numeric(rows: list[Row], column: str) -> bool:
    return column != "symbol" and any(type(row[column]) in (int, float) for row in rows)


def cell(language: Language, column: str, value: Any) -> Markup:
    if value is None:
        return Markup("–")
    if isinstance(value, bool):
        return escape(language.text("word.yes" if value else "word.no"))
    if column in _FORMATS:
        return escape(_FORMATS[column](language, value))
    if isinstance(value, int | float):
        return escape(
            language.plain(
                value if isinstance(value, int) or value >= 1000 else float(f"{value:.3g}")
            )
        )
    return escape(value)
