"""The forest of each variety and author."""

from collections import defaultdict

from rhythmforest.report.drawing import Canvas
from rhythmforest.report.drawing.trees import DrawnTree, draw_trees
from rhythmforest.report.outline import Subject
from rhythmforest.report.page import Page
from rhythmforest.report.results import Results
from rhythmforest.tables import Row

_MOST_DRAWN, _MOST_CONTEXTS = 6, 200
_TREE = {"leaves": "count", "posterior": "probability", "adds": "tree", "lacks": "tree"}


def introduction(page: Page) -> None:
    """What a tree and a forest are."""
    page.paragraph(page.say("forests.trees"), page.say("forests.forest", {**page.results.settings}))


def forests(page: Page) -> None:
    """Each variety's most probable trees."""
    results = page.results
    if not (rows := [row for row in results.rows("forests", level="variety") if row["rank"] <= 3]):
        return
    varieties = [subject for subject in results.outline.subjects if subject.kind == "variety"]
    page.section("forests")
    page.caveat(len({row["n"] for row in rows}) > 1 and page.say("forests.sizes"))
    page.table("forests", rows, {"variety": "group", "n": "count", "rank": "count"} | _TREE)
    page.note(page.say("forests.columns"))
    for subject in varieties[:_MOST_DRAWN]:
        with page.folded(page.say("forests.drawn", name=results.name(subject.variety))):
            page.figure(subject.name, subject, whose=results.name(subject.variety))
    if named := results.rows("named_trees", level="variety"):
        page.heading(page.say("forests.named"), 3)
        columns = {"name": "text", "variety": "group", "n": "count", "posterior": "probability"}
        page.table("named_trees", named, columns)


def own_forest(page: Page) -> None:
    """The forest of the variety or author that a page is about, and its commonest contexts."""
    about, results = page.about, page.results
    if not results.fit(about).get("trees"):
        return
    own = {"level": about.kind, "variety": about.variety, "group": about.author or about.variety}
    page.section("own")
    page.figure(about.name, about, whose=about.author or results.name(about.variety))
    with page.folded(page.say("own.others")):
        page.table("forests", results.rows("forests", **own), {"rank": "count"} | _TREE, most=10)
        columns = {"name": "text", "posterior": "probability", "contexts": "tree"}
        page.table("named_trees", results.rows("named_trees", **own), columns)
        page.note(page.say("forests.columns"))
    rows: list[Row] = [
        {"context": context, "count": sum(row["count"] for row in law)}
        | {str(row["symbol"]): row["probability"] if row["count"] else None for row in law}
        for context, law in _laws(results, about).items()
    ]
    rows = sorted(rows, key=lambda row: -row["count"])[:_MOST_CONTEXTS]
    following = {symbol: page.wording.syllables(symbol) for symbol in "01234"}
    columns = {"context": "context", "examples": "examples", "count": "count"}
    columns |= dict.fromkeys(following, "percent")
    page.heading(page.say("own.contexts"))
    page.paragraph(page.say("own.laws"))
    page.table("contexts", rows, columns, following, most=12 if about.author else 60)


def _laws(results: Results, subject: Subject) -> dict[str, list[Row]]:
    """The transitions of a fit's best tree, for each of its contexts that occurs."""
    laws = defaultdict(list)
    for row in results.fit(subject)["transitions"]:
        laws[row["context"]].append(row)
    return {context: law for context, law in laws.items() if any(row["count"] for row in law)}


def in_methods(page: Page) -> None:
    """The forests' settings, for a paper."""
    settings = dict(page.results.settings)
    if page.results.places("forests"):
        is_bct = settings["prior"] == "bct"
        source = page.cite("kontoyiannis2022") if is_bct else ""
        settings["prior"] = page.say(f"methods.{settings['prior']}", settings, source=source)
        settings["trees"] = page.say("methods.all" if is_bct else f"methods.{settings['trees']}")
        page.paragraph(page.say("methods.forest", settings, source=page.cite("galves2005")))


def best_tree(sheet: Canvas, results: Results, subject: Subject) -> None:
    """The best tree of a variety or an author, with what follows each context."""
    fit = results.fit(subject)
    for best in fit.get("trees", ())[:1]:
        seen = _laws(results, subject)
        laws = {context: [row["probability"] for row in seen[context]] for context in seen}
        title = subject.author or results.name(subject.variety)
        facts = results.say("figure.facts", best, n=fit["n"])
        draw_trees(sheet, [DrawnTree(best["contexts"], title, facts, laws=laws)])
