"""The measures in the report."""

from math import comb

from rhythmforest.analyses.measures import shown
from rhythmforest.concordance.measures import MEASURES
from rhythmforest.report.page import Page
from rhythmforest.report.results import Results
from rhythmforest.stats.shuffles import significant
from rhythmforest.tables import Row

_ON_THE_FRONT = 3  # corpora
_UNUSUAL = 1.5  # standard deviations


def summary(page: Page) -> None:
    """The clearest measure of each corpus, or else the main corpus's means."""
    if not page.results.rows("group_measures"):
        return
    page.heading(page.say("front.heading"))
    tested = [corpus for corpus in page.corpora if corpus.rows("measures")]
    if tested:
        page.paragraph(page.say("front.intro"))
        lines = [_clearest(page, corpus) for corpus in tested if corpus.corpus != "languages"]
        page.items([*lines[:_ON_THE_FRONT], _own_result(page)])
    else:
        group = page.results.groups[0]
        means = [row for row in page.results.rows("group_measures", group=group) if row["units"]]
        page.paragraph(page.say("front.untested", group=page.results.name(group)))
        page.items(
            f"{shown.name(row['measure'], page.wording)}: "
            f"{shown.amount(row['measure'], row['mean'], page.wording)}"
            for row in means[:3]
        )
    page.more("measures")


def _strength(row: Row) -> tuple[float, int]:
    return row["p_adjusted"], row["rank"]


def _differs(row: Row, corpus: Results) -> bool:
    """Allowing also for the number of pairs, since the front page picks among them."""
    return bool(significant(row["p_adjusted"] * comb(len(corpus.groups), 2)))


def _clearest(page: Page, corpus: Results) -> str:
    rows = [row for row in corpus.rows("measures") if row["measure"] in MEASURES]
    differing = {row["measure"] for row in rows if _differs(row, corpus)}
    if not differing:
        can_tell = any(row["low"] is not None for row in rows)
        return page.say("front.none" if can_tell else "front.too_few", corpus=corpus.title)
    contrast = _contrast(page, min(rows, key=_strength))
    return page.say("front.differ", corpus=corpus.title, count=len(differing), contrast=contrast)


def _own_result(page: Page) -> str:
    """The clearest of the user's own measures in the main corpus."""
    results = page.results
    rows = [row for row in results.rows("measures") if row["measure"] not in MEASURES]
    if not rows:
        lacks_words = any(row["texts_left_out"] for row in results.rows("own_measures"))
        return page.say("front.own_needs_words") if lacks_words else ""
    row = min(rows, key=_strength)
    key = "front.own_differs" if _differs(row, results) else "front.own"
    return page.say(key, corpus=results.title, contrast=_contrast(page, row))


def _contrast(page: Page, row: Row) -> str:
    wording, measure = page.wording, row["measure"]
    return page.say(
        "front.contrast",
        measure=shown.name(measure, wording),
        **{side: wording.term("short", row[f"group_{side}"]) for side in "ab"},
        **{f"mean_{side}": shown.amount(measure, row[f"mean_{side}"], wording) for side in "ab"},
    )


def every_corpus(page: Page) -> None:
    corpora = [corpus for corpus in page.corpora if corpus.rows("group_measures")]
    if not corpora:
        return
    page.paragraph(page.say("measures.intro"))
    page.items(page.say(f"term.{term}") for term in ("interval", "npvi", "chance"))
    page.items(
        page.say("term.own", name=row["measure"], pattern=row["count"], of=row["of"])
        for row in page.results.rows("own_measures")
    )
    page.note(page.say("measures.examples"))
    for corpus in corpora:
        page.heading(page.say("measures.in_corpus", corpus=corpus.title))
        _differences(page, corpus)
        page.figure("measures", corpus)


def one_corpus(page: Page) -> None:
    if page.results.rows("measures"):
        page.heading(page.say("front.heading"))
        _differences(page, page.results)
        page.more("measures")


def languages(page: Page) -> None:
    for corpus in page.corpora:
        if corpus.corpus == "languages" and corpus.rows("group_measures"):
            page.heading(page.say("front.heading"))
            _means(page, corpus)
            page.figure("measures", corpus)
            page.more("measures")


def _differences(page: Page, corpus: Results) -> None:
    """With more than two groups, the means come first and the pairs are folded away."""
    rows = corpus.rows("measures")
    if len(corpus.groups) == 2 and rows:
        _pairs(page, corpus, rows)
    else:
        _means(page, corpus)
        with page.folded(page.say("measures.pairs")):
            _pairs(page, corpus, rows)
    for row in corpus.rows("own_measures"):
        if count := row["texts_left_out"]:
            page.note(page.say("measures.without_words", name=row["measure"], count=count))


def _means(page: Page, corpus: Results) -> None:
    rows: dict[str, dict[str, object]] = {}
    for row in corpus.rows("group_measures"):
        if row["units"]:
            measure = row["measure"]
            own = rows.setdefault(measure, {"measure": shown.label(measure, page.wording)})
            own[f"in {row['group']}"] = row["mean"] * shown.scale(measure)
    groups = {f"in {group}": page.wording.term("short", group) for group in corpus.groups}
    page.table(
        "group_measures",
        [dict.fromkeys(groups) | row for row in rows.values()],
        {"measure": "text"} | dict.fromkeys(groups, "number2"),
        headings=groups,
        results=corpus,
    )


def _pairs(page: Page, corpus: Results, rows: list[Row]) -> None:
    if not rows:
        return
    numbers = {"mean_a": "number2", "mean_b": "number2", "difference": "signed2"}
    scaled = [
        {
            **row,
            "measure": shown.label(row["measure"], page.wording),
            "interval": _interval(page, row),
        }
        | {key: row[key] * shown.scale(row["measure"]) for key in numbers}
        for row in rows
    ]
    groups, headings = {"group_a": "group", "group_b": "group"}, {}
    if len(corpus.groups) == 2:
        a, b = (page.wording.term("short", rows[0][key]) for key in groups)
        groups, headings = {}, {"mean_a": a, "mean_b": b, "difference": f"{a} − {b}"}
    columns = {"measure": "text", **groups, **numbers, "interval": "text", "p_adjusted": "p"}
    page.table("measures", scaled, columns, headings=headings, most=120, results=corpus)
    page.note(page.say("measures.table"), page.say("measures.each_pair") if groups else "")


def _interval(page: Page, row: Row) -> str:
    if row["low"] is None:
        return ""
    scale = shown.scale(row["measure"])
    ends = {end: page.wording.number(row[end] * scale, 2, signed=True) for end in ("low", "high")}
    return page.say("measures.interval", **ends)


def distinctive(page: Page) -> None:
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
    if any(corpus.rows("measures") for corpus in page.corpora):
        own = len(page.results.rows("own_measures"))
        page.paragraph(
            page.say("methods.measures", count=len(MEASURES)),
            page.say("methods.own", count=own) if own else "",
            page.say("methods.test"),
        )
