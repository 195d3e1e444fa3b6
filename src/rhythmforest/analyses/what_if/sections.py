"""What is left of a difference after each rewriting: the figure, and what the pages say."""

from collections import Counter

from rhythmforest.report.drawing import Canvas
from rhythmforest.report.figures import distance_and_length
from rhythmforest.report.page import Page
from rhythmforest.report.pairs import featured, is_tested
from rhythmforest.report.results import Results
from rhythmforest.tables import Row


def _tested(results: Results, pair: Row) -> list[Row]:
    """A pair's rewritings that could be tested. Very many groups are tested only all together."""
    groups = [(pair["group_a"], pair["group_b"]), ("", "")]
    rows = (row for row in results.rows("what_if") if (row["group_a"], row["group_b"]) in groups)
    return [row for row in rows if row["verdict"] and is_tested(row)]


def what_if(sheet: Canvas, results: Results) -> None:
    """The distance and the difference in word length, as written and after each rewriting."""
    tested = filter(None, (_tested(results, pair) for pair in results.main_pairs))
    for title, rows in {results.pair_label(rows[0]): rows for rows in tested}.items():
        before = {key.removesuffix("_before"): rows[0][key] for key in rows[0] if "_before" in key}
        tests = {results.say("what_if.as_written"): before} | {row["name"]: row for row in rows}
        distance_and_length(sheet, tests, title)


def rewritings(page: Page) -> None:
    """Every rewriting of one corpus."""
    if not (every := page.results.rows("what_if")):
        return
    page.section("what_if")
    page.caveat(*_doubts(page.results))
    page.figure("what-if")
    sides = {"changed_a": "a", "changed_b": "b"} if every[0]["group_a"] else {"changed": "a"}
    rows = [
        row | {key: row[f"changed_{s}"] / max(row[f"words_{s}"], 1) for key, s in sides.items()}
        for row in every
        if row["verdict"] and is_tested(row)
    ]
    columns = {"name": "text", "pair": "pair"} | dict.fromkeys(sides, "percent1")
    columns |= {"effect": "percent1 estimate", page.results.p_column: "p"}
    columns |= {"length_difference": "signed3", "share_removed": "percent"}
    page.table("what_if", rows, columns)
    page.note(page.say("what_if.share" if rows else "what_if.untested"))


def _doubts(corpus: Results) -> list[str]:
    """That some texts have no words to rewrite, and which rewritings change nothing."""
    rows, changed = corpus.rows("what_if"), Counter[str]()
    for row in (row for row in rows if row["changed_a"] is not None):
        changed[row["name"]] += row["changed_a"] + row["changed_b"]
    idle = [f"“{name}”" for name, count in changed.items() if not count]
    counts = {"left_out": max(row["texts_left_out"] for row in rows), "idle": len(idle)}
    return [corpus.say(f"what_if.{key}", count=n, names=idle) for key, n in counts.items() if n]


def in_brief(page: Page) -> None:
    """The rewritings that remove most of the featured difference, and any doubts."""
    corpus, pair = featured(page.corpora) or (page.results, None)
    if not corpus.rows("what_if"):
        return
    rows = [r for r in (_tested(corpus, pair) if pair else ()) if r["changed_a"] or r["changed_b"]]
    rows.sort(key=lambda row: -(row["share_removed"] or 0))
    most = 1 if page.is_crowded else 2
    told = [corpus.say(f"what_if.{row['verdict']}", row) for row in rows[:most]]
    if told:
        several = rows[0]["group_a"] and corpus.rows("overall")
        told.insert(0, corpus.say("what_if.brief_pair" if several else "what_if.brief", rows[0]))
    if told := [*_doubts(corpus), *told]:
        page.heading(page.say("what_if.heading"))
        page.paragraph(*told)


def in_methods(page: Page) -> None:
    """The rewritings, for a paper."""
    rows = (row for corpus in page.corpora for row in corpus.rows("what_if") if row["verdict"])
    if names := dict.fromkeys(f"“{row['name']}”" for row in rows):
        page.paragraph(page.say("what_if.methods", names=page.wording.join(names, 30)))
