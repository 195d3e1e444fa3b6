"""The measures in the report."""

from math import comb

from rhythmforest.analyses.measures import figures as shown
from rhythmforest.concordance.measures import MEASURES
from rhythmforest.report.html.cells import Format
from rhythmforest.report.page import Page
from rhythmforest.report.pairs import main_pairs, of_pair
from rhythmforest.report.results import Results
from rhythmforest.stats.shuffles import significant
from rhythmforest.tables import Row

_UNUSUAL = 1.5  # standard deviations
_MOST_GROUPS, _MOST_PAIRS = 12, 15  # in a table of means, and in one of differences


def summary(page: Page) -> None:
    """The clearest of the user's own measures; and a few means if nothing can be compared."""
    results = page.results
    if len(results.groups) == 1:
        means = [row for row in results.rows("group_measures") if row["units"]][:3]
        page.paragraph(page.say("front.untested", group=results.name(results.groups[0])))
        page.items(
            f"{shown.name(row['measure'], page.wording)}: "
            f"{shown.amount(row['measure'], row['mean'], page.wording)}"
            for row in means
        )
        page.more("measures")
    rows = [row for row in results.rows("measures") if row["measure"] not in MEASURES]
    if tested := [row for row in rows if row["p_adjusted"] is not None]:
        row = min(tested, key=lambda row: (row["p_adjusted"], row["rank"]))
        # The front page picks among the pairs, so it allows for their number too.
        differs = significant(row["p_adjusted"] * comb(len(results.groups), 2))
        key = "front.own_differs" if differs else "front.own"
        page.paragraph(page.say(key, corpus=results.title, contrast=_contrast(page, row)))
    elif not rows and any(row["texts_left_out"] for row in results.rows("own_measures")):
        page.paragraph(page.say("front.own_needs_words"))


def _contrast(page: Page, row: Row) -> str:
    wording, measure = page.wording, row["measure"]
    return page.say(
        "front.contrast",
        measure=shown.name(measure, wording),
        **{side: wording.term("short", row[f"group_{side}"]) for side in "ab"},
        **{f"mean_{side}": shown.amount(measure, row[f"mean_{side}"], wording) for side in "ab"},
    )


def measures(page: Page) -> None:
    """A corpus's measures. With more than two groups the means come first, and pairs are folded."""
    corpus, own = page.results, page.results.rows("own_measures")
    if not corpus.rows("group_measures", 1):
        return
    page.paragraph(page.say("measures.intro"))
    pairs = corpus.rows("comparisons")
    pairs = pairs if len(pairs) <= _MOST_PAIRS else main_pairs(corpus)
    rows = [row for pair in pairs for row in of_pair(corpus, "measures", pair)]
    if len(corpus.groups) == 2 and rows:
        _pairs(page, corpus, rows)
    else:
        _means(page, corpus)
        with page.folded(page.say("measures.pairs")):
            _pairs(page, corpus, rows)
    for row in (row for row in own if row["texts_left_out"]):
        page.note(
            page.say("measures.without_words", name=row["measure"], count=row["texts_left_out"])
        )
    page.figure("measures")
    page.heading(page.say("measures.terms"))
    page.items(page.say(f"term.{term}") for term in ("interval", "npvi", "chance"))
    page.items(page.say("term.own", name=r["measure"], pattern=r["count"], of=r["of"]) for r in own)
    page.note(page.say("measures.examples"))


def _means(page: Page, corpus: Results) -> None:
    rows: dict[str, dict[str, object]] = {}
    for row in corpus.rows("group_measures"):
        if row["units"]:
            measure = row["measure"]
            own = rows.setdefault(measure, {"measure": shown.label(measure, page.wording)})
            own[f"in {row['group']}"] = row["mean"] * shown.scale(measure)
    groups = {
        f"in {group}": page.wording.term("short", group) for group in corpus.groups[:_MOST_GROUPS]
    }
    page.table(
        "group_measures",
        [dict.fromkeys(groups) | row for row in rows.values()],
        {"measure": "text"} | dict.fromkeys(groups, "number2"),
        headings=groups,
    )


def _pairs(page: Page, corpus: Results, rows: list[Row]) -> None:
    if not rows:
        return
    scaled = [
        row
        | {
            key: row[key] * shown.scale(row["measure"])
            for key in ("mean_a", "mean_b", "difference")
        }
        | {"measure": shown.label(row["measure"], page.wording), "interval": _interval(page, row)}
        for row in rows
    ]
    groups, headings = {"group_a": "group", "group_b": "group"}, {}
    if len(corpus.groups) == 2:
        a, b = (corpus.short(rows[0][key]) for key in groups)
        groups, headings = {}, {"mean_a": a, "mean_b": b, "difference": f"{a} − {b}"}
    columns: dict[str, Format] = {
        "measure": "text",
        **groups,
        "mean_a": "number2",
        "mean_b": "number2",
    }
    columns |= {"difference": "signed2", "interval": "estimate", "p_adjusted": "p"}
    page.table("measures", scaled, columns, headings)
    if all(row["p_adjusted"] is None for row in rows):
        page.caveat(page.say("measures.untested"))
    else:
        page.note(page.say("measures.table"), page.say("measures.each_pair") if groups else "")


def _interval(page: Page, row: Row) -> tuple[float, str] | None:
    if row["low"] is None:
        return None
    low, high = (row[end] * shown.scale(row["measure"]) for end in ("low", "high"))
    return low, page.wording.interval(low, high, 2, signed=True)


def distinctive(page: Page) -> None:
    """The measures in which an author lies furthest from the others."""
    rows = page.results.rows("distinctive_measures", author=page.subject["author"])
    if page.subject["variety"] in page.results.groups:
        rows = [row for row in rows if row["group"] == page.subject["variety"]]
    if not rows:
        return
    page.heading(page.say("author.heading"))
    unusual = [row for row in rows if abs(row["deviations"]) >= _UNUSUAL]
    page.paragraph(page.say("author.intro" if unusual else "author.typical"))
    page.items(
        page.say(
            "author.measure",
            measure=shown.label(row["measure"], page.wording).removesuffix(" (%)"),
            value=shown.amount(row["measure"], row["value"], page.wording),
            others=shown.amount(row["measure"], row["others"], page.wording),
            group=page.wording.term("short", row["group"]),
            deviations=page.wording.number(row["deviations"], 1, signed=True),
        )
        for row in unusual or rows[:1]
    )
    page.note(page.say("author.note"))


def in_methods(page: Page) -> None:
    """The measures and their test, for a paper."""
    if any(corpus.rows("measures", 1) for corpus in page.corpora):
        own = len(page.results.rows("own_measures"))
        page.paragraph(
            page.say("methods.measures", count=len(MEASURES)),
            page.say("methods.own", count=own) if own else "",
            page.say("methods.test"),
        )
