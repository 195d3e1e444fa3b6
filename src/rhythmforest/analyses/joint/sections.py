"""The joint tree, and the evidence behind it."""

import math

from rhythmforest.analyses.joint.figures import differing
from rhythmforest.report.page import Page
from rhythmforest.report.pairs import featured, main_pairs, of_pair, pair_label
from rhythmforest.report.results import Results
from rhythmforest.tables import Row


def main_figure(page: Page) -> None:
    if chosen := featured(page.corpora):
        corpus, index = chosen
        if of_pair(corpus, "joint", pair := main_pairs(corpus)[index]):
            page.heading(page.say("joint.heading"))
            page.paragraph(page.say("joint.intro"), _marked(corpus, pair))
            page.figure(f"joint-tree-{index + 1}", corpus)


def _marked(corpus: Results, pair: Row) -> str:
    count = len(differing(corpus, pair))
    leaves = sum(row["in_tree"] for row in of_pair(corpus, "joint", pair))
    key = "some" if count else f"none_{pair['verdict']}"
    return corpus.say(f"joint.{key}", count=count, leaves=leaves, corpus=corpus.title)


def every_pair(page: Page) -> None:
    corpus = page.results
    pairs = [
        (index, pair)
        for index, pair in enumerate(main_pairs(corpus))
        if pair["verdict"] != "too_few_units" and of_pair(corpus, "joint", pair)
    ]
    if pairs:
        page.heading(page.say("joint.heading"))
        page.paragraph(page.say("joint.intro"), page.say("joint.face_value"))
    for index, pair in pairs:
        if len(corpus.rows("comparisons")) > 1:
            page.heading(pair_label(corpus, pair), 3)
        (evidence,) = of_pair(corpus, "joint_evidence", pair)
        factor = page.say(
            "joint.for" if evidence["log_bayes_factor"] >= 0 else "joint.against",
            factor=_factor(page, abs(evidence["log_bayes_factor"])),
            p=page.wording.p_value(evidence["p_value"]),
        )
        page.paragraph(_marked(corpus, pair), factor)
        page.figure(f"joint-tree-{index + 1}")
        rows = [row | {"examples": row["context"]} for row in of_pair(corpus, "joint", pair)]
        rows = sorted((row for row in rows if row["in_tree"]), key=lambda row: -row["p_differs"])
        columns = {"context": "context", "p_differs": "uncertain_percent"}
        with page.folded(page.say("joint.table")):
            page.table("joint", rows, columns | {"p_value": "p", "examples": "examples"})


def _factor(page: Page, logarithm: float) -> str:
    if logarithm > math.log(1e6):
        return page.say("joint.over_a_million")
    return page.wording.plain(float(f"{math.exp(logarithm):.2g}"))


def in_methods(page: Page) -> None:
    counts = [
        int(row["permutations"])
        for corpus in page.corpora
        for pair in corpus.rows("comparisons")
        if pair["verdict"] != "too_few_units"
        for row in of_pair(corpus, "joint_evidence", pair)
    ]
    if counts:
        page.paragraph(page.say("joint.methods", count=max(counts)))
