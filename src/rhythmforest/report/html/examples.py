"""Real phrases that show a context."""

import re
from html import escape

from rhythmforest.report.results import Results
from rhythmforest.tables import Row


def phrases_of(context: str, results: Results, most: int) -> list[Row]:
    """The corpus's own commonest phrases."""
    return results.rows("phrases", context=context)[:most]


def phrase_text(phrase: Row) -> str:
    return str(phrase["syllables"]).replace(".", "·")


def phrase_html(phrase: Row) -> str:
    """Stressed syllables are bold, and those of the context are underlined."""
    syllables = re.findall(r"([ .]?)([^ .]+)", phrase["syllables"])
    parts = []
    for at, ((gap, letters), code) in enumerate(zip(syllables, phrase["codes"], strict=True)):
        parts += [gap.replace(".", "·"), "<u>" * (at == phrase["start"])]
        parts.append(f"<b>{escape(letters)}</b>" if code in "13" else escape(letters))
        parts.append("</u>" * (at + 1 == phrase["stop"]))
    return f'<span class="phrase">{"".join(parts)}</span>'
