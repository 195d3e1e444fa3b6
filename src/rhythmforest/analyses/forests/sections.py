"""The forest of each variety and author."""

from collections import defaultdict

from rhythmforest.report.page import Page
from rhythmforest.tables import Row

_MOST_DRAWN = 6
_TREE = {"leaves": "count", "posterior": "probability", "adds": "tree", "lacks": "tree"}


def forests(page: Page) -> None:
    results = page.results
    rows = [row for row in results.rows("forests", level="variety") if row["rank"] <= 3]
    if not rows:
        return
    varieties = [subject for subject in results.outline.subjects if subject.kind == "variety"]
    page.paragraph(page.say("forests.trees"))
    page.paragraph(page.say("forests.forest", depth=results.settings.get("depth", 3)))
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
    most = 12 if page.about.author else 60
    page.table("contexts", rows, columns | dict.fromkeys(following, "percent"), following, most)


def in_methods(page: Page) -> None:
    settings = page.results.settings
    if not page.results.rows("forests"):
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
