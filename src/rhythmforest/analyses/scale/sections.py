"""Other distances, to set beside the groups'."""

from rhythmforest.report.page import Page
from rhythmforest.report.pairs import alike, capitalised, main_test, pair_label
from rhythmforest.report.results import Results
from rhythmforest.tables import Row


def summary(page: Page) -> None:
    """Each kind of distance from the corpus that has most units for it."""
    if not main_test(page.results):
        return
    parts = []
    for between in ("strata", "passages"):
        found = [
            (c, rows) for c in alike(page.corpora) if (rows := c.rows("scale", between=between))
        ]
        if found:
            corpus, rows = max(found, key=lambda each: sum(row["units_a"] for row in each[1]))
            key = "sections" if _has_sections(corpus) and between == "strata" else between
            spans = {name: _span(page, rows, name) for name in ("effect", "chance")}
            values = {"corpus": corpus.title, "column": corpus.outline.strata}
            parts.append(page.say(f"scale.{key}", **spans, **values))
    if parts:
        page.paragraph(page.say("scale.summary", parts="; ".join(parts)))


def _has_sections(corpus: Results) -> bool:
    return corpus.outline.is_reference and corpus.corpus == "newspapers"


def _span(page: Page, rows: list[Row], column: str) -> str:
    low, high = (page.wording.percent(end(row[column] for row in rows)) for end in (min, max))
    return high if low == high else f"{low.removesuffix('%')}–{high}"


def details(page: Page) -> None:
    corpora = [corpus for corpus in page.corpora if corpus.rows("scale")]
    if corpora:
        page.heading(page.say("scale.heading"))
        page.paragraph(page.say("scale.intro"))
    for corpus in corpora:
        groups = [
            pair | {"between": pair_label(corpus, pair), "group": ""}
            for pair in corpus.rows("comparisons")
        ]
        others = [
            row | {"between": " – ".join(_side(page, row, side) for side in "ab")}
            for row in sorted(corpus.rows("scale"), key=lambda row: -row["effect"])
        ]
        columns = {"between": "text", "group": "group", "effect": "percent1", "chance": "percent1"}
        with page.folded(capitalised(corpus.title)):
            page.table("scale", [*groups, *others], columns, results=corpus)


def _side(page: Page, row: Row, side: str) -> str:
    name = str(row[side])
    return page.wording.term("passage", name) if row["between"] == "passages" else name
