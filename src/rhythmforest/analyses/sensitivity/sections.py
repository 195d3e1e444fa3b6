"""The trees at equal n under other settings."""

from rhythmforest.report.page import Page


def other_settings(page: Page) -> None:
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
