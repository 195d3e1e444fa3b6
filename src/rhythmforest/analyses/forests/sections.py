"""The forest of each variety and author."""

from collections import defaultdict

from rhythmforest.report.drawing import Canvas, DrawnTree, draw_trees
from rhythmforest.report.outline import Subject
from rhythmforest.report.page import Page
from rhythmforest.report.results import Results
from rhythmforest.tables import Row

_MOST_DRAWN, _MOST_CONTEXTS = 6, 200
_TREE = {"leaves": "count", "posterior": "probability", "adds": "tree", "lacks": "tree"}


def introduction(page: Page) -> None:
    """What a tree and a forest are."""
    page.paragraph(
        page.say("forests.trees"), page.say("forests.forest", depth=page.results.settings["depth"])
    )


def forests(page: Page) -> None:
    """Each variety's most probable trees."""
    results = page.results
    rows = [row for row in results.rows("forests", level="variety") if row["rank"] <= 3]
    if not rows:
        return
    varieties = [subject for subject in results.outline.subjects if subject.kind == "variety"]
    page.heading(page.say("forests.heading"))
    page.caveat(page.say("forests.sizes") if len(varieties) > 1 else "")
    page.table("forests", rows, {"variety": "group", "n": "count", "rank": "count"} | _TREE)
    page.note(page.say("forests.columns"))
    for subject in varieties[:_MOST_DRAWN]:
        name = results.name(subject.variety)
        with page.folded(page.say("forests.drawn", name=name)):
            page.figure(subject.name, whose=name)
    if named := results.rows("named_trees", level="variety"):
        page.heading(page.say("forests.named"), 3)
        columns = {"name": "text", "variety": "group", "n": "count", "posterior": "probability"}
        page.table("named_trees", named, columns)


def own_forest(page: Page) -> None:
    """The forest of the variety or author that a page is about."""
    about, results = page.about, page.results
    if not results.fit(about).get("trees"):
        return
    own = {"level": about.kind, "variety": about.variety, "group": about.author or about.variety}
    page.heading(page.say("own.heading"))
    page.paragraph(page.say("own.intro"))
    page.figure(about.name, whose=about.author or results.name(about.variety))
    with page.folded(page.say("own.others")):
        page.table("forests", results.rows("forests", **own), {"rank": "count"} | _TREE, most=10)
        columns = {"name": "text", "posterior": "probability", "contexts": "tree"}
        page.table("named_trees", results.rows("named_trees", **own), columns)
        page.note(page.say("forests.columns"))
    _contexts(page)


def _contexts(page: Page) -> None:
    """The best tree's contexts, the commonest first."""
    laws = defaultdict(list)
    for row in page.results.fit(page.about)["transitions"]:
        laws[row["context"]].append(row)
    rows: list[Row] = [
        {"context": context, "examples": context, "count": sum(row["count"] for row in law)}
        | {str(row["symbol"]): row["probability"] if row["count"] else None for row in law}
        for context, law in laws.items()
    ]
    rows = sorted((row for row in rows if row["count"]), key=lambda row: -row["count"])
    following = {symbol: page.wording.syllables(symbol) for symbol in "01234"}
    columns = {"context": "context", "examples": "examples", "count": "count"}
    page.heading(page.say("own.contexts"))
    page.paragraph(page.say("own.laws", corpus=page.results.title))
    most, rows = 12 if page.about.author else 60, rows[:_MOST_CONTEXTS]
    page.table("contexts", rows, columns | dict.fromkeys(following, "percent"), following, most)


def in_methods(page: Page) -> None:
    """The forests' settings, for a paper."""
    settings = page.results.settings
    if not page.results.rows("forests", 1):
        return
    if settings["prior"] == "bct":
        prior, trees = page.say("methods.bct", source=page.cite("kontoyiannis2022")), "all"
    else:
        prior = page.say("methods.galves2005", c=page.wording.plain(settings["prior_c"]))
        trees = settings["trees"]
    page.paragraph(
        page.say(
            "methods.forest",
            source=page.cite("galves2005"),
            trees=page.say(f"methods.{trees}"),
            depth=settings["depth"],
            estimator=page.wording.term("estimator", settings["estimator"]),
            prior=prior,
        )
    )


def best_tree(sheet: Canvas, results: Results, subject: Subject) -> None:
    """The best tree of a variety or an author, with what follows each context."""
    fit = results.fit(subject)
    if not fit.get("trees"):
        return
    best, laws = fit["trees"][0], defaultdict(list)
    for row in fit["transitions"]:
        laws[row["context"]].append(row)
    seen = {
        context: [row["probability"] for row in law]
        for context, law in laws.items()
        if any(row["count"] for row in law)
    }
    facts = results.say(
        "figure.facts", n=fit["n"], p=results.wording.probability(best["posterior"])
    )
    title = subject.author or results.name(subject.variety)
    draw_trees(sheet, [DrawnTree(best["contexts"], title, facts, laws=seen)])
