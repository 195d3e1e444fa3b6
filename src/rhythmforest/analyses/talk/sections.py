"""Our winning trees beside the two that the talk reported."""

from rhythmforest.report.page import Page

PUBLISHED = {("EP", 148_887): 0.99, ("BP", 619_282): 0.8}  # the best tree's probability


def talk(page: Page) -> None:
    winners = sorted(page.results.rows("talk", rank=1), key=lambda row: row["n"])
    if not winners:
        return
    rows = [{**row, "published": PUBLISHED.get((row["group"], row["n"]))} for row in winners]
    columns = {"group": "group", "n": "count", "leaves": "count", "share": "percent"}
    columns |= {"distinct_trees": "count", "posterior_when_best": "number2", "published": "number2"}
    page.paragraph(page.say("talk.intro"))
    page.paragraph(page.say("talk.repeated", count=rows[0]["draws"]))
    page.table("talk", [row for row in rows if row["estimator"] == "galves2005"], columns)
    page.note(page.say("talk.columns"))
    page.caveat(page.say("talk.why"))
    with page.folded(page.say("talk.kt")):
        page.table("talk_kt", [row for row in rows if row["estimator"] == "kt"], columns)
    with page.folded(page.say("talk.trees")):
        columns = {"group": "group", "n": "count", "estimator": "text", "contexts": "tree"}
        page.table("talk_trees", rows, columns)
    page.more("forests")
