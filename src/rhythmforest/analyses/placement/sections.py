"""Where the samples fall, and how far that can be trusted."""

from rhythmforest.report.page import Page

_CANDIDATE = {"group": {"group": "group"}, "author": {"unit": "unit", "group": "group"}}


def accuracy(page: Page) -> None:
    whole = page.results.rows("placement_accuracy", n=None)
    nearest = page.results.rows("placements", level="author", rank=1)
    if not whole and not nearest:
        return
    page.heading(page.say("accuracy.heading"))
    for row in whole:
        shares = {
            key: page.wording.percent(row[key]) for key in ("accuracy", "low", "high", "chance")
        }
        page.paragraph(
            page.say(f"accuracy.{row['level']}", cases=row["cases"], count=row["candidates"]),
            page.say("accuracy.right", **shares),
            page.say("accuracy.useless") * (not row["above_chance"]),
        )
    with page.folded(page.say("accuracy.by_length")):
        rows = [
            {
                **row,
                "length": page.wording.number(row["n"]) if row["n"] else page.say("accuracy.whole"),
            }
            for row in page.results.rows("placement_accuracy")
        ]
        columns = {"level": "term", "length": "text", "accuracy": "percent", "chance": "percent"}
        page.table("placement_accuracy", rows, columns | {"above_chance": "flag"})
    if nearest:
        page.paragraph(page.say("accuracy.samples"))
        formats = {
            "sample": "unit",
            "unit": "unit",
            "probability": "uncertain_percent",
            "accuracy": "percent",
        }
        headings = {"unit": page.say("sample.author"), "accuracy": page.say("accuracy.at_length")}
        page.table("nearest_to_samples", nearest, formats, headings)


def sample(page: Page) -> None:
    name = page.subject["text_id"]
    if not page.results.rows("placements", sample=name):
        return
    page.heading(page.say("sample.heading"))
    page.paragraph(page.say("sample.intro"))
    for level, columns in _CANDIDATE.items():
        rows = page.results.rows("placements", sample=name, level=level)
        if len(rows) < 2:
            continue
        page.heading(page.say(f"sample.{level}"), 3)
        if rows[0]["accuracy"] is None:
            page.caveat(page.say("sample.untested"))
        else:
            shares = {key: page.wording.percent(rows[0][key]) for key in ("accuracy", "chance")}
            tested = page.say("sample.tested", **shares)
            if rows[0]["above_chance"]:
                page.paragraph(tested)
            else:
                page.caveat(tested, page.say("sample.useless"))
        page.table(
            f"nearest_{level}",
            rows,
            {"rank": "count", **columns, "probability": "uncertain_percent"},
        )
    page.heading(page.say("sample.text"), 3)
    rows = page.results.rows("placements", sample=name, level="text")
    rows = [{**row, "author": row["unit"] * (row["unit"] != row["text_id"])} for row in rows]
    page.table("nearest_text", rows, {"text_id": "unit", "author": "unit", "distance": "number2"})
    page.note(page.say("sample.distance"))


def in_methods(page: Page) -> None:
    if page.results.rows("placement_accuracy") or page.results.rows("placements"):
        page.paragraph(page.say("methods.placement", source=page.cite("ledoit2004")))
