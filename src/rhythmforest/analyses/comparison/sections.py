"""A corpus's rates, its joint tree, the checks on its verdict, and the test's methods."""

import math
from functools import partial

from rhythmforest.analyses.comparison import sentences
from rhythmforest.analyses.comparison.figures import differing
from rhythmforest.report.html.cells import Format
from rhythmforest.report.page import Page
from rhythmforest.report.pairs import (
    alike,
    confounding,
    main_test,
    of_pair,
    pair_label,
    pair_names,
    pairs_in,
)
from rhythmforest.report.results import Results
from rhythmforest.stats.shuffles import significant
from rhythmforest.tables import Row


def contexts(page: Page) -> None:
    """Every rate in two groups."""
    corpus = page.results
    if tested := list(pairs_in(corpus, "differences")):
        page.heading(page.say("contexts.heading"))
        page.paragraph(page.say("contexts.intro"))
    for number, pair, rows in tested:
        names, count = pair_names(corpus, pair), sum(row["differs"] for row in rows)
        if corpus.rows("overall"):
            page.heading(pair_label(corpus, pair), 3)
        key = {"too_few_units": "untested", "no_difference": "unmarked"}.get(pair["verdict"])
        page.paragraph(
            page.say(
                f"contexts.{key or ('some' if count else 'none')}", count=count, tested=len(rows)
            )
        )
        page.figure(f"contexts-{number}", **names)
        shown = [
            row | dict.fromkeys(("pattern", "examples"), f"{row['context']}{row['symbol']}")
            for row in sorted(rows, key=lambda row: row["rank"])
        ]
        columns: dict[str, Format] = {"pattern": partial(sentences.pattern, corpus)}
        columns |= {
            "mean_a": "percent1",
            "mean_b": "percent1",
            "p_adjusted": "p",
            "examples": "examples",
        }
        headings = {"mean_a": names["a"], "mean_b": names["b"]}
        with page.folded(page.say("contexts.all", count=len(rows))):
            page.table(
                "differences", shown, columns, headings, results=corpus.about(pair["group_a"])
            )


def joint_tree(page: Page) -> None:
    """One tree for each two groups, with the evidence that its contexts differ."""
    corpus = page.results
    pairs = [each for each in pairs_in(corpus, "joint") if each[1]["verdict"] != "too_few_units"]
    if pairs:
        page.heading(page.say("joint.heading"))
        page.paragraph(page.say("joint.intro"), page.say("joint.face_value"))
    for number, pair, rows in pairs:
        if corpus.rows("overall"):
            page.heading(pair_label(corpus, pair), 3)
        (evidence,) = of_pair(corpus, "joint_evidence", pair)
        leaves = [row | {"examples": row["context"]} for row in rows if row["in_tree"]]
        count, logarithm = len(differing(corpus, pair)), evidence["log_bayes_factor"]
        key = "some" if count else f"none_{pair['verdict']}"
        page.paragraph(
            page.say(f"joint.{key}", count=count, leaves=len(leaves), corpus=corpus.title),
            page.say(
                "joint.for" if logarithm >= 0 else "joint.against",
                factor=_factor(page, abs(logarithm)),
                p=page.wording.p_value(evidence["p_value"]),
            ),
        )
        page.figure(f"joint-tree-{number}")
        leaves.sort(key=lambda row: -row["p_differs"])
        columns = {"context": "context", "p_differs": "uncertain_percent", "p_value": "p"}
        with page.folded(page.say("joint.table")):
            page.table(
                "joint",
                leaves,
                columns | {"examples": "examples"},
                results=corpus.about(pair["group_a"]),
            )


def _factor(page: Page, logarithm: float) -> str:
    if logarithm > math.log(1e6):
        return page.say("joint.over_a_million")
    return page.wording.plain(float(f"{math.exp(logarithm):.2g}"))


def confounds(page: Page) -> None:
    """The traits that go with the groups, and those that do not."""
    corpus, pairs = page.results, page.results.rows("comparisons")
    rows = [
        row
        | {side: _value(page, row, side) for side in ("value_a", "value_b")}
        | {"pair": pair_label(corpus, row) * (len(pairs) > 1), "goes": _goes_with_groups(row)}
        for row in sorted(corpus.rows("confounds"), key=lambda row: not row["flagged"])
    ]
    if not rows:
        return
    names = confounding(corpus, pairs).values()
    page.heading(page.say("confounds.heading"))
    found = page.say(
        "confounds.some" if names else "confounds.none", traits=page.wording.join(names)
    )
    page.paragraph(page.say("confounds.intro"), found)
    headings = {f"value_{side}": name for side, name in pair_names(corpus, pairs[0]).items()}
    columns = {
        "trait": "term",
        "pair": "text",
        "value_a": "text",
        "value_b": "text",
        "p_value": "p",
    }
    page.table("confounds", rows, columns | {"goes": "term"}, headings if len(pairs) == 1 else {})


def _goes_with_groups(row: Row) -> str:
    """A trait may differ beyond chance, and yet by too little to be flagged."""
    if row["flagged"] or not significant(row["p_value"]):
        return "yes" if row["flagged"] else "no"
    is_small = row["trait"] == "length" and not row["notable"]
    return "under_twofold" if is_small else "slightly"


def _value(page: Page, row: Row, side: str) -> str:
    if row["kind"] == "category":
        return str(row[side])
    number = float(row[side])
    if row["trait"] == "year":
        return str(round(number))
    if row["trait"].endswith("_share"):
        return page.wording.percent(number, 2)
    return page.wording.number(number, 0 if row["trait"] == "length" else 2)


def _variants(corpus: Results) -> list[Row]:
    """The rows of `robustness` that could be tested, each with its `variant` in words."""
    return [
        row
        | {
            "variant": corpus.say(
                f"setting.{row['setting']}", value=corpus.wording.term("recoding", row["value"])
            )
        }
        for row in corpus.rows("robustness")
        if row["verdict"] != "too_few_units"
    ]


def firmness(page: Page) -> None:
    """Whether the verdicts hold in the variants of the test.

    Sentence ends and shuffled words ask other questions, so they cannot threaten a verdict.
    """
    firm, told = [], []
    for corpus in alike(page.corpora):
        agrees: dict[str, bool] = {}
        for row in _variants(corpus):
            if (
                row["setting"] in ("depth", "recoding", "less_restored")
                and row["value"] != "shuffled"
            ):
                agrees[row["variant"]] = agrees.get(row["variant"], True) and row["agrees"]
        if others := [name for name, same in agrees.items() if not same]:
            values = {"count": len(others), "checks": len(agrees), "names": "; ".join(others)}
            told.append(page.say("robust.fragile", corpus=corpus.title, **values))
        elif agrees:
            firm.append(corpus.title)
    page.paragraph(page.say("robust.holds", corpus=page.wording.join(firm)) * bool(firm), *told)


def variants(page: Page) -> None:
    """The test, made in other ways."""
    corpus = page.results
    if not (tests := _variants(corpus)):
        return
    page.heading(page.say("robust.heading"))
    page.paragraph(page.say("robust.intro", corpus=corpus.title))
    several = len(corpus.rows("comparisons")) > 1
    rows = [row | {"pair": pair_label(corpus, row) * several} for row in tests]
    columns = {"variant": "text", "pair": "text", "effect": "percent1", "p_adjusted": "p"}
    headings = {} if several else {"p_adjusted": page.say("column.p_value")}
    page.table("robustness", rows, columns | {"verdict": "term"}, headings)
    if any(row["setting"] == "sentence_ends" and not row["agrees"] for row in tests):
        page.paragraph(page.say("robust.sentence_ends"))
    if any(row["value"] == "shuffled" for row in tests):
        page.paragraph(page.say("robust.shuffled"))


def scale_in_brief(page: Page) -> None:
    """Each kind of other distance, from the corpus that has most units for it."""
    parts = []
    for between in ("strata", "passages") if main_test(page.results) else ():
        found = [
            (c, rows) for c in alike(page.corpora) if (rows := c.rows("scale", between=between))
        ]
        if found:
            corpus, rows = max(found, key=lambda each: sum(row["units_a"] for row in each[1]))
            is_news = corpus.outline.reference == "newspapers" and between == "strata"
            spans = {name: _span(page, rows, name) for name in ("effect", "chance")}
            values = {"corpus": corpus.title, "column": sentences.strata(corpus)}
            parts.append(page.say(f"scale.{'sections' if is_news else between}", **spans, **values))
    if parts:
        page.paragraph(page.say("scale.summary", parts="; ".join(parts)))


def _span(page: Page, rows: list[Row], column: str) -> str:
    low, high = (page.wording.percent(end(row[column] for row in rows)) for end in (min, max))
    return high if low == high else f"{low.removesuffix('%')}–{high}"


def scale(page: Page) -> None:
    """The distances within each group, beside those between the groups."""
    corpus = page.results
    others = [
        row | {"between": " – ".join(page.wording.term(row["between"], row[side]) for side in "ab")}
        for row in sorted(corpus.rows("scale"), key=lambda row: -row["effect"])
    ]
    if others:
        page.heading(page.say("scale.heading"))
        page.paragraph(page.say("scale.intro"))
        pairs = [
            p | {"between": pair_label(corpus, p), "group": ""} for p in corpus.rows("comparisons")
        ]
        columns = {"between": "text", "group": "group", "effect": "percent1", "chance": "percent1"}
        page.table("scale", [*pairs, *others], columns, most=15)


def in_methods(page: Page) -> None:
    """The test, and each corpus's design, for a paper."""
    tested = [
        (corpus, test)
        for corpus in page.corpora
        if (test := main_test(corpus)) and test["verdict"] != "too_few_units"
    ]
    if not tested:
        return
    sources = {key: page.cite(key) for key in ("welch1947", "wallace1959", "westfall1993")}
    page.paragraph(page.say("methods.test", **sources))
    for corpus, test in tested:
        pairs = corpus.rows("comparisons")
        shuffles = page.say(
            f"methods.{'exact' if test['exact'] else 'drawn'}", count=test["permutations"]
        )
        limits = [page.say("methods.strata", column=sentences.strata(corpus))] * any(
            p["strata"] > 1 for p in pairs
        )
        if any(pair["paired"] for pair in pairs):
            limits.append(
                page.say(f"methods.{'authors' if test['unit_kind'] == 'author' else 'pairs'}")
            )
        within = page.say("methods.within", limits=page.wording.join(limits)) if limits else ""
        values = {"unit": page.say(f"methods.unit_{test['unit_kind']}"), "shuffles": shuffles}
        page.paragraph(page.say("methods.design", corpus=corpus.title, within=within, **values))
    if any(corpus.rows("overall") for corpus, _ in tested):
        page.paragraph(page.say("methods.overall", source=page.cite("shaffer1986")))
    page.paragraph(page.say("methods.contexts", **sources), page.say("methods.order"))
    counts = [
        count for corpus, _ in tested for count in corpus.columns("joint_evidence")["permutations"]
    ]
    page.paragraph(page.say("joint.methods", count=max(counts, default=0)) * bool(counts))
