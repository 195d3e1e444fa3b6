"""The trees at equal n, with each branch that differs said in words; and the tests of the method."""

from collections import Counter

from rhythmforest.analyses.trees.figures import disputed_nodes, winning_trees
from rhythmforest.model import RHYTHM, inner_nodes
from rhythmforest.report.outline import MOST_GROUPS
from rhythmforest.report.page import Page
from rhythmforest.tables import Row

_MOST_TOLD, _MOST_BRANCHES = 4, 1000
PUBLISHED = {("EP", 148_887): 0.99, ("BP", 619_282): 0.8}  # the probability of the talk's best tree


def equal_trees(page: Page) -> None:
    """The groups' trees on samples of one size."""
    results, trees = page.results, winning_trees(page.results)
    if not trees:
        return
    disputed = disputed_nodes(trees)
    names = page.wording.join((results.short(tree["group"]) for tree in trees), 5)
    page.heading(page.say("trees.heading"))
    page.paragraph(
        page.say("trees.drawn", n=trees[0]["n"], count=trees[0]["draws"], units=page.results.units),
        page.say("trees.unlike" if disputed else "trees.same", groups=names, corpus=results.title)
        * (len(trees) > 1),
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
        rows = sorted(results.rows("support", _MOST_BRANCHES), key=lambda row: row["context"][::-1])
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
    """How a tree grows with its sample."""
    if len({row["leaves"] for row in page.results.rows("growth")}) > 1:
        page.heading(page.say("sizes.heading"))
        page.paragraph(page.say("sizes.intro"))
        page.figure("growth")
        page.figure("weights")


def authors_trees(page: Page) -> None:
    """How many different trees the authors have at one size."""
    rows = page.results.rows("equal_n", level="author")
    if len(rows) < 2:
        return
    trees = Counter(row["contexts"] for row in rows)
    values = {"n": rows[0]["n"], "total": len(rows), "most": max(trees.values())}
    page.heading(page.say("authors.heading"))
    page.paragraph(page.say("authors.trees", count=len(trees), units=page.results.units, **values))


def own_tree(page: Page) -> None:
    """An author's tree at the size that all authors share."""
    for row in page.results.rows("equal_n", level="author", unit=page.about.unit):
        alike = len(page.results.rows("equal_n", level="author", contexts=row["contexts"]))
        with page.folded(page.say("authors.own")):
            page.paragraph(page.say("authors.shared", n=row["n"], count=alike))
            page.table(
                "equal_n", [row], {"contexts": "tree", "leaves": "count", "share": "percent"}
            )


def in_methods(page: Page) -> None:
    """The samples of equal size, for a paper."""
    firsts = [(corpus, tree) for corpus in page.corpora for tree in winning_trees(corpus)[:1]]
    if firsts:
        sizes = page.wording.join(
            f"{page.wording.number(tree['n'])} ({c.title})" for c, tree in firsts
        )
        page.paragraph(page.say("methods.trees", n=sizes, count=firsts[0][1]["draws"]))
        if resamples := max((r["resamples"] for r in page.results.rows("support")), default=0):
            page.paragraph(page.say("methods.support", count=resamples, units=page.results.units))


def other_settings(page: Page) -> None:
    """The trees at equal n under other settings."""
    rows = page.results.rows("sensitivity")
    if not rows:
        return
    shown = [
        {**row, "variant": page.say(f"setting.{row['setting']}", value=row["value"])}
        for row in rows
    ]
    variants = {row["variant"] for row in shown}
    alike = len(variants - {row["variant"] for row in shown if row["from_others"] != 0})
    several = len(page.results.rows("sensitivity", setting="standard")) > 1
    page.heading(page.say("settings.heading"))
    page.paragraph(
        page.say("settings.intro", count=len(variants)),
        page.say("settings.alike", count=alike) * several,
    )
    with page.folded(page.say("settings.each")):
        columns = {"variant": "text", "group": "group", "leaves": "count", "share": "percent"}
        columns |= {"from_standard": "count", "from_others": "count"}
        page.table("sensitivity", shown, columns)
        page.note(page.say("settings.columns"))


def single_trees(page: Page) -> None:
    """The methods that choose one tree, and which is steadier."""
    rows = page.results.rows("methods")
    if not rows:
        return
    page.heading(page.say("single.heading"))
    page.paragraph(page.say("single.intro", n=rows[0]["n"], corpus=page.results.title))
    counts = dict.fromkeys(("leaves", "longest", "from_forest"), "count")
    page.table("methods", rows, {"method": "term", "group": "group"} | counts, most=20)
    with page.folded(page.say("single.steadier")):
        page.paragraph(page.say("single.stability"))
        rows = [
            {**row, "method": row["method"] + ("_unlimited" if row["depth"] is None else "")}
            for row in sorted(page.results.rows("stability"), key=lambda row: row["change"])
        ]
        columns = {"method": "term", "change": "term", "group": "group", "changed": "percent"}
        page.table("stability", rows, columns | {"distance": "number1"})


def known_tree(page: Page) -> None:
    """How much simulated text the forest needs to find a known tree."""
    rows = page.results.rows("consistency", estimator=page.results.settings["estimator"])
    if not rows:
        return
    last_miss = max((row["n"] for row in rows if row["share"] < 1), default=0)
    enough = [row["n"] for row in rows if row["n"] > last_miss]
    page.heading(page.say("known.heading"))
    page.paragraph(
        page.say("known.intro", count=rows[0]["true_leaves"]),
        page.say("known.found", n=enough[0], count=rows[0]["draws"])
        if enough
        else page.say("known.missed", n=last_miss),
    )
    page.figure("consistency")


def talk(page: Page) -> None:
    """Our winning trees beside the two that the talk reported."""
    winners = sorted(page.results.rows("talk", rank=1), key=lambda row: row["n"])
    if not winners:
        return
    rows = [{**row, "published": PUBLISHED.get((row["group"], row["n"]))} for row in winners]
    columns = {"group": "group", "n": "count", "leaves": "count", "share": "percent"}
    columns |= {"distinct_trees": "count", "posterior_when_best": "number2", "published": "number2"}
    page.paragraph(page.say("talk.intro"))
    page.paragraph(page.say("talk.repeated", count=rows[0]["draws"], corpus=page.results.title))
    page.table("talk", [row for row in rows if row["estimator"] == "galves2005"], columns)
    page.note(page.say("talk.columns"))
    page.caveat(page.say("talk.why"))
    with page.folded(page.say("talk.kt")):
        page.table("talk_kt", [row for row in rows if row["estimator"] == "kt"], columns)
    with page.folded(page.say("talk.trees")):
        columns = {"group": "group", "n": "count", "estimator": "text", "contexts": "tree"}
        page.table("talk_trees", rows, columns)
    page.more("trees")
