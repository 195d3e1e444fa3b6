"""The methods that choose one tree, and which is steadier."""

from rhythmforest.report.page import Page


def single_trees(page: Page) -> None:
    rows = page.results.rows("methods")
    if not rows:
        return
    page.heading(page.say("single.heading"))
    page.paragraph(page.say("single.intro", n=rows[0]["n"]))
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
