"""How much simulated text the forest needs to find a known tree."""

from rhythmforest.report.page import Page


def known_tree(page: Page) -> None:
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
