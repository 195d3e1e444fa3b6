"""A corpus's rates, its joint tree, the checks on its verdict, and the test's methods."""

import math
from functools import partial

from rhythmforest.analyses.comparison import sentences
from rhythmforest.analyses.comparison.figures import differing
from rhythmforest.report.html.cells import CellFormat
from rhythmforest.report.page import Page
from rhythmforest.report.pairs import alike, confounding, is_tested
from rhythmforest.report.results import Results
from rhythmforest.stats.design import REST
from rhythmforest.stats.shuffles import significant
from rhythmforest.tables import Row


def contexts(page: Page) -> None:
    """Every rate in two groups."""
    columns: dict[str, CellFormat] = {"pattern": partial(sentences.pattern, page.results)}
    columns |= {"mean_a": "percent1", "mean_b": "percent1", "p_adjusted": "p"}
    columns |= {"examples": "examples"}
    for number, pair, rows in page.pair_sections("contexts", "differences", untested=True):
        count = sum(row["differs"] for row in rows)
        key = "some" if count else pair["verdict"]
        page.paragraph(page.say(f"contexts.{key}", count=count, tested=len(rows)))
        page.figure(f"contexts-{number}", pair)
        rows.sort(key=lambda row: row["rank"])
        with page.folded(page.say("contexts.all", count=len(rows))):
            page.table("differences", rows, columns, results=page.results.about(pair["group_a"]))


def joint_tree(page: Page) -> None:
    """One tree for each two groups, with the evidence that its contexts differ."""
    columns = {"context": "context", "p_differs": "uncertain_percent", "p_value": "p"}
    columns |= {"examples": "examples"}
    for number, pair, rows in page.pair_sections("joint", "joint"):
        (evidence,) = page.results.of_pair("joint_evidence", pair)
        leaves = sorted((row for row in rows if row["in_tree"]), key=lambda row: -row["p_differs"])
        count, logarithm = len(differing(pair, leaves)), evidence["log_bayes_factor"]
        factor = page.say("joint.over_a_million")
        if abs(logarithm) <= math.log(1e6):
            factor = page.wording.plain(float(f"{math.exp(abs(logarithm)):.2g}"))
        key = "some" if count else pair["verdict"]
        page.paragraph(
            page.say(f"joint.{key}", pair, count=count, leaves=len(leaves)),
            page.say("joint.for" if logarithm >= 0 else "joint.against", evidence, factor=factor),
        )
        page.figure(f"joint-tree-{number}", pair, leaves)
        with page.folded(page.say("joint.table")):
            page.table("joint", leaves, columns, results=page.results.about(pair["group_a"]))


def confounds(page: Page) -> None:
    """The traits that go with the groups, and those that do not."""
    rows = [
        row | {side: _value(page, row, side) for side in ("value_a", "value_b")} | _goes(row)
        for row in sorted(page.results.rows("confounds"), key=lambda row: not row["flagged"])
    ]
    if rows:
        page.section("confounds", _confounds_in_brief(page))
        columns = {"trait": "term", "pair": "pair", "value_a": "text", "value_b": "text"}
        page.table("confounds", rows, columns | {"p_value": "p", "goes": "term"}, most=25)


def _confounds_in_brief(page: Page) -> str:
    """Which of the recorded traits that vary go with the groups, and which do not."""
    flagged = confounding(page.results.rows("comparisons"))
    others = dict.fromkeys(page.results.columns("confounds")["trait"])
    found = {"some": flagged, "others": [name for name in others if name not in flagged]}
    return " ".join(page.say(f"confounds.{key}", traits=own) for key, own in found.items() if own)


def _goes(row: Row) -> Row:
    """Whether a trait goes with the groups. It may differ, and yet too little to be flagged."""
    if row["flagged"] or not significant(row["p_value"]):
        return {"goes": "yes" if row["flagged"] else "no"}
    is_small = row["trait"] == "length" and not row["notable"]
    return {"goes": "under_twofold" if is_small else "slightly"}


def _value(page: Page, row: Row, side: str) -> str:
    if row["kind"] == "category":
        return str(row[side])
    if row["trait"].endswith("_share"):
        return page.wording.percent(float(row[side]), 2)
    return page.wording.format(float(row[side]), "year" if row["trait"] == "year" else "count")


def _variants(corpus: Results) -> list[Row]:
    """The rows of `robustness` that could be tested, each with its `variant` in words."""
    rows = filter(is_tested, corpus.rows("robustness"))
    return [row | {"variant": corpus.say(f"setting.{row['setting']}", row)} for row in rows]


def _firmness(corpus: Results) -> tuple[list[str], str]:
    """The checks of a corpus's verdicts, and a warning if any of them changes one.

    Sentence ends and shuffled words ask other questions, so they cannot threaten a verdict.
    """
    kinds = ("depth", "recoding", "less_restored")
    rows = [r for r in _variants(corpus) if r["setting"] in kinds and r["value"] != "shuffled"]
    checks = list(dict.fromkeys(row["variant"] for row in rows))
    failed = list(dict.fromkeys(row["variant"] for row in rows if not row["agrees"]))
    values = {"count": len(failed), "checks": len(checks), "names": "; ".join(failed)}
    return checks, corpus.say("robust.fragile", values) if failed else ""


def firmness(page: Page) -> None:
    """Whether the verdicts hold in the variants of the test. The terminal says only if not."""
    found = {corpus.title: _firmness(corpus) for corpus in alike(page.corpora)}
    firm = [title for title, (checks, warning) in found.items() if checks and not warning]
    holds = firm and page.kind == "front" and page.say("robust.holds", corpora=firm)
    page.paragraph(holds, *(warning for _, warning in found.values()))


def own_trust(page: Page) -> None:
    """How far one corpus's verdict can be trusted: its sources, its confounds, its firmness."""
    if is_tested(page.results.main_test):
        (checks, warning), name = _firmness(page.results), page.results.outline.reference
        page.section("trust", page.say(f"trust.{name or 'one_corpus'}"))
        holds = checks and page.say("robust.holds_in", names="; ".join(checks))
        page.items([_confounds_in_brief(page), warning or holds, page.say("trust.writing")])
        page.more("checks")


def variants(page: Page) -> None:
    """The test, made in other ways."""
    if not (rows := _variants(page.results)):
        return
    page.section("robust")
    columns = {"variant": "text", "pair": "pair", "effect": "percent1"}
    page.table("robustness", rows, columns | {page.results.p_column: "p", "verdict": "term"})
    if any(row["setting"] == "sentence_ends" and not row["agrees"] for row in rows):
        page.paragraph(page.say("robust.sentence_ends"))
    if any(row["value"] == "shuffled" for row in rows):
        page.paragraph(page.say("robust.shuffled"))


def scale(page: Page) -> None:
    """The distances within each group, beside those between the groups."""
    corpus = page.results
    others = [
        row | {"between": " – ".join(page.wording.term(row["between"], row[side]) for side in "ab")}
        for row in sorted(corpus.rows("scale"), key=lambda row: -row["effect"])
    ]
    if others:
        page.section("scale")
        pairs = corpus.rows("comparisons")
        pairs = [pair | {"between": corpus.pair_label(pair), "group": ""} for pair in pairs]
        columns = {"between": "text", "group": "group", "effect": "percent1", "chance": "percent1"}
        page.table("scale", [*pairs, *others], columns, most=15)


def in_methods(page: Page) -> None:
    """The test, and each corpus's design, for a paper."""
    tested = [(c, test) for c in page.corpora if (test := c.main_test) and is_tested(test)]
    if not tested:
        return
    sources = {key: page.cite(key) for key in ("welch1947", "wallace1959", "westfall1993")}
    page.paragraph(page.say("methods.test", sources), *(_design(*each) for each in tested))
    lasts = [corpus.rows("comparisons")[-1] for corpus, _ in tested if corpus.rows("overall")]
    for key in sorted({"rest" if pair["group_b"] == REST else "overall" for pair in lasts}):
        page.paragraph(page.say(f"methods.{key}", source=page.cite("shaffer1986")))
    page.paragraph(page.say("methods.contexts", sources), page.say("methods.order"))
    counts = [n for corpus, _ in tested for n in corpus.columns("joint_evidence")["permutations"]]
    page.paragraph(counts and page.say("joint.methods", count=max(counts)))


def _design(corpus: Results, test: Row) -> str:
    """A corpus's units, how many were tested, and how they were shuffled."""
    pairs, say, limits = corpus.rows("comparisons"), corpus.say, []
    if any(pair["strata"] > 1 for pair in pairs):
        limits.append(say("methods.strata", column=sentences.strata(corpus)))
    if any(pair["paired"] for pair in pairs):
        limits.append(say("methods.authors" if test["unit_kind"] == "author" else "methods.pairs"))
    return say(
        "methods.design",
        unit=say(f"methods.unit_{test['unit_kind']}"),
        sizes=say("methods.sizes", test) if "group_a" in test else test["units"],
        shuffles=say("methods.exact" if test["exact"] else "methods.drawn", test),
        within=say("methods.within", limits=limits) if limits else "",
    )
