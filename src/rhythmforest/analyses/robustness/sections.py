"""Whether the verdict holds when the test is made in other ways."""

from rhythmforest.report.page import Page
from rhythmforest.report.pairs import pair_label
from rhythmforest.tables import Row


def _tests(page: Page) -> list[Row]:
    return [row for row in page.results.rows("robustness") if row["verdict"] != "too_few_units"]


def _name(page: Page, row: Row) -> str:
    value = page.wording.term("recoding", row["value"])
    return page.say(f"setting.{row['setting']}", value=value)


def _checks(page: Page) -> list[Row]:
    """Sentence ends and shuffled words ask other questions, so they cannot threaten the verdict."""
    rows = (row for row in _tests(page) if row["value"] != "shuffled")
    return [row for row in rows if row["setting"] in ("depth", "recoding")]


def summary(page: Page) -> None:
    agrees: dict[str, bool] = {}
    for row in _checks(page):
        agrees[_name(page, row)] = agrees.get(_name(page, row), True) and row["agrees"]
    values = {"checks": len(agrees), "corpus": page.results.title}
    if others := [name for name, same in agrees.items() if not same]:
        page.caveat(
            page.say("robust.fragile", count=len(others), names="; ".join(others), **values)
        )
    elif agrees:
        recoded = any(row["setting"] == "recoding" for row in _checks(page))
        page.paragraph(page.say("robust.holds_recoded" if recoded else "robust.holds", **values))
    page.more("checks")


def details(page: Page) -> None:
    if not (tests := _tests(page)):
        return
    page.heading(page.say("robust.heading"))
    page.paragraph(page.say("robust.intro", corpus=page.results.title))
    several = len(page.results.rows("comparisons")) > 1
    rows = [
        row | {"setting": _name(page, row)} | {"pair": pair_label(page.results, row) * several}
        for row in tests
    ]
    columns = {"setting": "text", "pair": "text", "effect": "percent1", "p_adjusted": "p"}
    headings = {} if several else {"p_adjusted": page.say("column.p_value")}
    page.table("robustness", rows, columns | {"verdict": "term"}, headings)
    if any(row["setting"] == "sentence_ends" and not row["agrees"] for row in tests):
        page.paragraph(page.say("robust.sentence_ends"))
    if any(row["value"] == "shuffled" for row in tests):
        page.paragraph(page.say("robust.shuffled"))
