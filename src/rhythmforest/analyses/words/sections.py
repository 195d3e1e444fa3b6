"""The words behind the differences, in the report."""

from itertools import groupby
from operator import itemgetter

from rhythmforest.report.page import Page

_WORDS_SHOWN = 5


def main_words(page: Page) -> None:
    results = page.results
    if not results.rows("words"):
        if any(row["differs"] for row in results.rows("differences")):
            page.note(page.say("words.unknown"))
        return
    rows = []
    cell = itemgetter("group_a", "group_b", "context", "symbol")
    for (_, _, context, symbol), members in groupby(results.rows("words"), cell):
        own = list(members)[:_WORDS_SHOWN]
        parts = (
            f"{row['word']} {page.wording.number(100 * row['contribution'], 2, signed=True)}"
            for row in own
        )
        rows.append({**own[0], "pattern": f"{context}{symbol}", "words": "; ".join(parts)})
    page.heading(page.say("words.heading"))
    page.paragraph(page.say("words.intro"))
    groups, headings = {"group_a": "group", "group_b": "group"}, {}
    if len(results.groups) == 2:
        names = [page.wording.term("short", rows[0][key]) for key in groups]
        groups, headings = {}, {"difference": page.say("words.difference", a=names[0], b=names[1])}
    columns = {"pattern": "context", **groups, "difference": "points", "words": "text"}
    page.table("words", rows, columns, headings=headings)
