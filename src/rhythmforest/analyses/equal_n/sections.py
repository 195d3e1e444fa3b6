"""The trees at equal n, with each branch that differs said in words."""

from collections import Counter

from rhythmforest.analyses.equal_n.figures import disputed_nodes, winning_trees
from rhythmforest.model import RHYTHM, inner_nodes
from rhythmforest.report.outline import MOST_GROUPS
from rhythmforest.report.page import Page
from rhythmforest.tables import Row

_MOST_TOLD = 4


def equal_trees(page: Page) -> None:
    results, trees = page.results, winning_trees(page.results)
    if not trees:
        return
    disputed = disputed_nodes(trees)
    page.heading(page.say("trees.heading"))
    page.paragraph(
        page.say("trees.drawn", n=trees[0]["n"], count=trees[0]["draws"], units=page.results.units),
        page.say("trees.unlike" if disputed else "trees.same") * (len(trees) > 1),
        page.say("trees.some_short") * (len(trees) < len(results.groups)),
        page.say("trees.first_groups", count=MOST_GROUPS) * (len(trees) > MOST_GROUPS),
    )
    marks = page.say("figure.marks", units=page.results.units) * bool(disputed)
    page.figure("equal-n-trees", marks=marks)
    for tree in trees:
        name = f"equal-n-tree-{results.outline.groups.get(tree['group'])}"
        page.figure_downloads(name, page.say("trees.alone", name=results.name(tree["group"])))
    columns = {"group": "group", "leaves": "count", "share": "percent", "posterior": "probability"}
    page.table("equal_n", trees, columns)
    if disputed:
        page.heading(page.say("branch.heading"), 3)
        page.paragraph(page.say("branch.intro"))
    for node in sorted(disputed, key=lambda node: (len(node), node))[:_MOST_TOLD]:
        _branch(page, node, trees)
    with page.folded(page.say("trees.every_branch")):
        rows = sorted(results.rows("support"), key=lambda row: row["context"][::-1])
        columns = {"context": "context", "group": "group", "in_tree": "flag"}
        headings = {"share": page.say("column.split_share")}
        columns |= {"share": "percent", "support": "percent"}
        page.table("support", rows, columns, headings, most=200)


def _branch(page: Page, node: str, trees: list[Row]) -> None:
    """Who splits this node, how firmly, and the cases that the split tells apart."""
    wording = page.wording
    names = {tree["group"]: wording.term("short", tree["group"]) for tree in trees}
    splitting = [tree for tree in trees if node in inner_nodes(tree["contexts"])]
    supports = [
        page.say("branch.share", share=wording.percent(row["support"]), name=names[row["group"]])
        for row in page.results.rows("support", context=node)
        if row["support"] is not None and row["group"] in names
    ]
    page.paragraph(
        page.say(
            "branch.split" if node else "branch.root",
            words=wording.describe(node),
            syllables=wording.syllables(node),
            splitting=wording.join((names[tree["group"]] for tree in splitting), 5),
            others=wording.join((names[t["group"]] for t in trees if t not in splitting), 5),
        ),
        page.say("branch.support", units=page.results.units, shares=wording.join(supports, 5))
        * bool(supports),
    )
    cases = [{"context": child, "examples": child} for child in RHYTHM.children(node)]
    headings = {"context": page.say("branch.cases")}
    page.table("branch", cases, {"context": "context", "examples": "examples"}, headings)


def sizes(page: Page) -> None:
    if len({row["leaves"] for row in page.results.rows("growth")}) > 1:
        page.heading(page.say("sizes.heading"))
        page.paragraph(page.say("sizes.intro"))
        page.figure("growth")
        page.figure("weights")


def authors_trees(page: Page) -> None:
    rows = page.results.rows("equal_n", level="author")
    if len(rows) < 2:
        return
    trees = Counter(row["contexts"] for row in rows)
    values = {"n": rows[0]["n"], "total": len(rows), "most": max(trees.values())}
    page.heading(page.say("authors.heading"))
    page.paragraph(page.say("authors.trees", count=len(trees), units=page.results.units, **values))


def own_tree(page: Page) -> None:
    for row in page.results.rows("equal_n", level="author", unit=page.about.unit):
        alike = len(page.results.rows("equal_n", level="author", contexts=row["contexts"]))
        with page.folded(page.say("authors.own")):
            page.paragraph(page.say("authors.shared", n=row["n"], count=alike))
            page.table(
                "equal_n", [row], {"contexts": "tree", "leaves": "count", "share": "percent"}
            )


def in_methods(page: Page) -> None:
    for tree in winning_trees(page.results)[:1]:
        page.paragraph(page.say("methods.trees", n=tree["n"], count=tree["draws"]))
        if resamples := max((r["resamples"] for r in page.results.rows("support")), default=0):
            page.paragraph(page.say("methods.support", count=resamples, units=page.results.units))
