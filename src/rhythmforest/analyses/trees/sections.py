"""The trees at equal n, with each branch that differs in words; and the tests of the method."""

from collections import Counter

from rhythmforest.analyses.trees.figures import disputed_nodes
from rhythmforest.model import RHYTHM, inner_nodes
from rhythmforest.report.outline import MOST_GROUPS
from rhythmforest.report.page import Page
from rhythmforest.report.results import Results
from rhythmforest.tables import Row

_MOST_TOLD, _MOST_BRANCHES = 4, 1000
PUBLISHED = {("EP", 148_887): 0.99, ("BP", 619_282): 0.8}  # the probability of the talk's best tree


def _winning_trees(results: Results) -> list[Row]:
    """Each group's most frequent best tree at equal n."""
    winners = {row["group"]: row for row in results.rows("equal_n", level="group", rank=1)}
    return [winners[group] for group in results.groups if group in winners]


def equal_trees(page: Page) -> None:
    """The groups' trees on samples of one size."""
    results, trees = page.results, _winning_trees(page.results)
    if not trees:
        return
    disputed, groups = disputed_nodes(trees), [tree["group"] for tree in trees]
    page.section(
        "trees",
        page.say("trees.drawn", trees[0]),
        trees[1:] and page.say("trees.unlike" if disputed else "trees.same", groups=groups),
        len(trees) < len(results.groups) and page.say("trees.some_short"),
        len(trees) > MOST_GROUPS and page.say("trees.first_groups", count=MOST_GROUPS),
    )
    marks = page.say("figure.marks") * bool(disputed)
    page.figure("equal-n-trees", trees[:MOST_GROUPS], marks=marks)
    for tree in trees:
        name = f"equal-n-tree-{results.outline.groups.get(tree['group'])}"
        page.figure_downloads(name, page.say("trees.alone", tree), [tree])
    columns = {"group": "group", "leaves": "count", "share": "percent", "posterior": "probability"}
    page.table("equal_n", trees, columns)
    if disputed:
        page.section("branch", level=3)
    for node in sorted(disputed, key=lambda node: (len(node), node))[:_MOST_TOLD]:
        _branch(page, node, trees)
    with page.folded(page.say("trees.every_branch")):
        rows = sorted(results.rows("support", _MOST_BRANCHES), key=lambda row: row["context"][::-1])
        columns = {"context": "context", "group": "group", "in_tree": "flag"}
        columns |= {"share": "percent", "support": "percent"}
        page.table("support", rows, columns, {"share": page.say("column.split_share")}, most=200)


def _branch(page: Page, node: str, trees: list[Row]) -> None:
    """Who splits this node, how firmly, and the cases that the split tells apart."""
    splitting = [tree["group"] for tree in trees if node in inner_nodes(tree["contexts"])]
    others = [tree["group"] for tree in trees if tree["group"] not in splitting]
    rows = page.results.rows("support", context=node)
    shares = [page.say("branch.share", row) for row in rows if row["support"] is not None]
    key = "branch.split" if node else "branch.root"
    told = page.say(key, context=node, splitting=splitting, others=others)
    page.paragraph(told, shares and page.say("branch.support", shares=shares))
    cases = [{"context": child} for child in RHYTHM.children(node)]
    headings = {"context": page.say("branch.cases")}
    page.table("branch", cases, {"context": "context", "examples": "examples"}, headings)


def sizes(page: Page) -> None:
    """How a tree grows with its sample."""
    if len(set(page.results.columns("growth")["leaves"])) > 1:
        page.section("sizes")
        page.figure("growth")
        page.figure("weights")


def authors_trees(page: Page) -> None:
    """How many different trees the authors have at one size."""
    if len(rows := page.results.rows("equal_n", level="author")) > 1:
        trees = Counter(row["contexts"] for row in rows)
        counts = {"count": len(trees), "total": len(rows), "most": max(trees.values())}
        page.section("authors", page.say("authors.trees", counts, rows[0]))


def own_tree(page: Page) -> None:
    """An author's tree at the size that all authors share."""
    for row in page.results.rows("equal_n", level="author", unit=page.about.unit):
        count = len(page.results.places("equal_n", level="author", contexts=row["contexts"]))
        with page.folded(page.say("authors.own")):
            page.paragraph(page.say("authors.shared", row, count=count))
            columns = {"contexts": "tree", "leaves": "count", "share": "percent"}
            page.table("equal_n", [row], columns)


def in_methods(page: Page) -> None:
    """The samples of equal size, for a paper."""
    sizes = [c.say("methods.size", tree) for c in page.corpora for tree in _winning_trees(c)[:1]]
    page.paragraph(sizes and page.say("methods.trees", sizes=sizes))
    counts = [count for c in page.corpora for count in c.columns("support")["resamples"] if count]
    page.paragraph(counts and page.say("methods.support", count=max(counts)))


def other_settings(page: Page) -> None:
    """The trees at equal n under other settings."""
    if not (rows := page.results.rows("sensitivity")):
        return
    rows = [row | {"variant": page.say(f"setting.{row['setting']}", row)} for row in rows]
    variants = {row["variant"] for row in rows}
    alike = len(variants - {row["variant"] for row in rows if row["from_others"] != 0})
    several = rows[0]["from_others"] is not None and page.say("settings.alike", count=alike)
    page.section("settings", page.say("settings.count", count=len(variants)), several)
    with page.folded(page.say("settings.each")):
        columns = {"variant": "text", "group": "group", "leaves": "count", "share": "percent"}
        columns |= {"from_standard": "count", "from_others": "count"}
        page.table("sensitivity", rows, columns)
        page.note(page.say("settings.columns"))


def single_trees(page: Page) -> None:
    """The methods that choose one tree, and which is steadier."""
    if not (rows := page.results.rows("methods")):
        return
    page.section("single", page.say("single.sample", rows[0]))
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
    if rows := page.results.rows("consistency", estimator=page.results.settings["estimator"]):
        last_miss = max((row["n"] for row in rows if row["share"] < 1), default=0)
        enough = [row for row in rows if row["n"] > last_miss]
        found = page.say("known.found", enough[0]) if enough else page.say("known.missed", rows[-1])
        page.section("known", page.say("known.tree", count=rows[0]["true_leaves"]), found)
        page.figure("consistency")


def talk(page: Page) -> None:
    """Our winning trees beside the two that the talk reported."""
    if not (winners := sorted(page.results.rows("talk", rank=1), key=lambda row: row["n"])):
        return
    rows = [{**row, "published": PUBLISHED.get((row["group"], row["n"]))} for row in winners]
    columns = {"group": "group", "n": "count", "leaves": "count", "share": "percent"}
    columns |= {"distinct_trees": "count", "posterior_when_best": "number2", "published": "number2"}
    page.paragraph(page.say("talk.intro"))
    page.paragraph(page.say("talk.repeated", rows[0]))
    page.table("talk", [row for row in rows if row["estimator"] == "galves2005"], columns)
    page.note(page.say("talk.columns"))
    page.caveat(page.say("talk.why"))
    with page.folded(page.say("talk.kt")):
        page.table("talk_kt", [row for row in rows if row["estimator"] == "kt"], columns)
    with page.folded(page.say("talk.trees")):
        columns = {"group": "group", "n": "count", "estimator": "text", "contexts": "tree"}
        page.table("talk_trees", rows, columns)
    page.more("trees")
