"""The measures in the report."""

from rhythmforest.analyses.measures import figures as shown
from rhythmforest.concordance.measures import MEASURES
from rhythmforest.report.page import Page
from rhythmforest.stats.shuffles import significant
from rhythmforest.tables import Row

_UNUSUAL = 1.5  # standard deviations
_MOST_PAIRS, _MOST_COLUMNS = 15, 6  # in a table of differences; and of groups, in one of means


def _told(page: Page, key: str, row: Row, *amounts: str) -> str:
    """A sentence about a row's measure, with these of its values in the measure's unit."""
    values = {name: shown.amount(row["measure"], row[name], page.wording) for name in amounts}
    return page.say(key, row, measure=shown.name(row["measure"], page.wording), **values)


def _scaled(page: Page, row: Row, *amounts: str) -> Row:
    """The row as a table shows it: with its measure's label, and these values in its unit."""
    factor = shown.scale(row["measure"])
    values = {name: row[name] * factor for name in amounts if row[name] is not None}
    return row | values | {"measure": shown.label(row["measure"], page.wording)}


def summary(page: Page) -> None:
    """The clearest of the user's own measures; and a few means if nothing can be compared."""
    results = page.results
    if len(results.groups) == 1:
        means = [row for row in results.rows("group_measures") if row["units"]][:3]
        page.paragraph(page.say("front.untested", group=results.groups[0]))
        page.items(_told(page, "front.mean", row, "mean") for row in means)
        page.more("measures")
    rows = [row for row in results.rows("measures") if row["measure"] not in MEASURES]
    if tested := [row for row in rows if row["p_adjusted"] is not None]:
        row = min(tested, key=lambda row: (row["p_adjusted"], row["rank"]))
        # The front page picks among the pairs, so it allows for their number too.
        differs = significant(row["p_adjusted"] * len(results.places("comparisons")))
        key = "front.own_differs" if differs else "front.own"
        page.paragraph(_told(page, key, row, "mean_a", "mean_b"))
    elif not rows and any(results.columns("own_measures")["texts_left_out"]):
        page.paragraph(page.say("front.own_needs_words"))


def measures(page: Page) -> None:
    """A corpus's measures. With more than two groups the means come first, and pairs are folded."""
    corpus, own = page.results, page.results.rows("own_measures")
    if not corpus.places("group_measures"):
        return
    page.paragraph(page.say("measures.intro"))
    pairs = corpus.rows("comparisons")
    pairs = pairs if len(pairs) <= _MOST_PAIRS else corpus.main_pairs
    rows = [row for pair in pairs for row in corpus.of_pair("measures", pair)]
    if len(corpus.groups) == 2 and rows:
        _differences(page, rows)
    else:
        _means(page)
        with page.folded(page.say("measures.pairs")):
            _differences(page, rows)
    for row in (row for row in own if row["texts_left_out"]):
        page.note(page.say("measures.without_words", row, count=row["texts_left_out"]))
    page.figure("measures")
    page.heading(page.say("measures.terms"))
    page.items(page.say(f"term.{term}") for term in ("interval", "npvi", "chance"))
    page.items(page.say("term.own", row) for row in own)
    page.note(page.say("measures.examples"))


def _means(page: Page) -> None:
    groups = page.results.groups[: shown.MOST_GROUPS]
    rows: dict[str, Row] = {}
    for row in (_scaled(page, row, "mean") for row in page.results.rows("group_measures")):
        own = rows.setdefault(row["measure"], {f"in {group}": None for group in groups} | row)
        own[f"in {row['group']}"] = row["mean"]
    for start in range(0, len(groups), _MOST_COLUMNS):
        headings = {f"in {g}": page.results.short(g) for g in groups[start:][:_MOST_COLUMNS]}
        columns = {"measure": "text"} | dict.fromkeys(headings, "number2")
        page.table("group_measures", list(rows.values()), columns, headings)
    page.note(len(groups) < len(page.results.groups) and page.say("measures.first", n=len(groups)))


def _differences(page: Page, rows: list[Row]) -> None:
    scaled = [_scaled(page, row, "mean_a", "mean_b", "difference", "low", "high") for row in rows]
    columns = {"measure": "text", "pair": "pair", "mean_a": "number2", "mean_b": "number2"}
    page.table("measures", scaled, columns | {"difference": "signed2 estimate", "p_adjusted": "p"})
    if any(row["p_adjusted"] is not None for row in rows):
        several = page.results.places("overall") and page.say("measures.each_pair")
        page.note(page.say("measures.table"), several)
    else:
        page.caveat(rows and page.say("measures.untested"))


def distinctive(page: Page) -> None:
    """The measures in which an author lies furthest from the others."""
    rows = page.results.rows("distinctive_measures", author=page.about.unit)
    if unusual := [row for row in rows if abs(row["deviations"]) >= _UNUSUAL] or rows[:1]:
        is_typical = abs(unusual[0]["deviations"]) < _UNUSUAL
        page.section("author", page.say("author.typical" if is_typical else "author.unusual"))
        page.items(_told(page, "author.measure", row, "value", "others") for row in unusual)
        page.note(page.say("author.note"))


def in_methods(page: Page) -> None:
    """The measures and their test, for a paper."""
    if any(corpus.places("measures") for corpus in page.corpora):
        own = len(page.results.places("own_measures"))
        page.paragraph(page.say("methods.measures", count=len(MEASURES)))
        page.paragraph(own and page.say("methods.own", count=own), page.say("methods.test"))
