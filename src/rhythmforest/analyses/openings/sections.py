"""How a text begins."""

from rhythmforest.report.page import Page


def opening(page: Page) -> None:
    rows = page.results.rows("openings", text_id=page.about.name)
    if rows and page.about.quotable:
        page.heading(page.say("opening.heading"))
        page.paragraph(page.say("opening.key"))
        for row in rows:
            page.paragraph(row["written"], style="quotation")
            page.paragraph(page.wording.syllables(row["codes"]), style="scansion")
