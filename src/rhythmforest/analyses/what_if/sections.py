"""What is left of a difference after each rewriting: the figure, and what the pages say."""

from rhythmforest.report.drawing import GREY, INK, Axis, Canvas, Rows, Style
from rhythmforest.report.html.cells import Format
from rhythmforest.report.page import Page
from rhythmforest.report.pairs import featured, main_pairs, of_pair, pair_label, pair_names
from rhythmforest.report.results import Results
from rhythmforest.tables import Row

_MOST_TOLD = 3


def _tested(results: Results, pair: Row) -> list[Row]:
    return [row for row in of_pair(results, "what_if", pair) if row["effect_low"] is not None]


def what_if(sheet: Canvas, results: Results) -> None:
    """The distance and the difference in word length, as written and after each rewriting."""
    for pair in main_pairs(results):
        if not (rows := _tested(results, pair)):
            continue
        if not rows[0]["texts_left_out"]:
            lengths = [
                r for r in of_pair(results, "measures", pair) if r["measure"] == "word_length"
            ]
            length = {
                f"length_{key}": r[key] for r in lengths for key in ("difference", "low", "high")
            }
            rows.insert(0, pair | length | {"name": results.say("what_if.as_written")})
        sheet.data = [*sheet.data, *rows]
        labels, names = Rows([row["name"] for row in rows]), pair_names(results, pair)
        for value, ends, scale in (("effect", "effect", 100), ("length_difference", "length", 1)):
            known = [(y, row) for y, row in enumerate(rows) if row.get(f"{ends}_low") is not None]
            bounds = [
                0,
                *(scale * row[f"{ends}_{end}"] for _, row in known for end in ("low", "high")),
            ]
            plot = sheet.plot(
                Axis(bounds, results.say(f"figure.{ends}", **names)),
                labels,
                title=pair_label(results, pair),
                columns=2,
            )
            plot.vertical(0, Style(GREY))
            for y, row in known:
                plot.line(
                    [(scale * row[f"{ends}_{end}"], y) for end in ("low", "high")], Style(INK)
                )
                plot.dot(scale * row[value], y, Style(INK), hollow=row["verdict"] != "different")


def rewritings(page: Page) -> None:
    """Every rewriting of one corpus."""
    corpus, wording = page.results, page.wording
    if not (every := corpus.rows("what_if")):
        return
    page.heading(page.say("what_if.heading"))
    page.paragraph(page.say("what_if.intro"))
    page.caveat(*_doubts(page, corpus))
    page.figure("what-if")
    rows = [
        row
        | {"pair": pair_label(corpus, row) * bool(corpus.rows("overall"))}
        | {
            f"changed_{side}": row[f"changed_{side}"] / max(row[f"words_{side}"], 1)
            for side in "ab"
        }
        | {
            "effect": (
                row["effect"],
                f"{wording.number(100 * row['effect'], 1)} ({wording.interval(100 * row['effect_low'], 100 * row['effect_high'], 1)})",
            )
        }
        for row in every
        if row["effect_low"] is not None
    ]
    columns: dict[str, Format] = {
        "name": "text",
        "pair": "text",
        "changed_a": "percent1",
        "changed_b": "percent1",
    }
    columns |= {"effect": "estimate", "p_adjusted": "p"}
    columns |= {
        "length_difference": lambda value: wording.number(value, 3, signed=True),
        "share_removed": "percent",
    }
    headings = {}
    if rows and not corpus.rows("overall"):
        names = pair_names(corpus, rows[0])
        headings = {
            f"changed_{side}": page.say("column.changed", group=names[side]) for side in "ab"
        }
        headings["p_adjusted"] = page.say("column.p_value")
    page.table("what_if", rows, columns, headings)
    page.note(page.say("what_if.share") * bool(rows))


def _doubts(page: Page, corpus: Results) -> list[str]:
    """That some texts have no words to rewrite, and which rewritings change nothing."""
    rows = corpus.rows("what_if")
    changed: dict[str, int] = {}
    for row in (row for row in rows if row["changed_a"] is not None):
        changed[row["name"]] = changed.get(row["name"], 0) + row["changed_a"] + row["changed_b"]
    idle = [f"“{name}”" for name, count in changed.items() if not count]
    left_out = max(row["texts_left_out"] for row in rows)
    return [
        page.say("what_if.left_out", count=left_out, corpus=corpus.title) * bool(left_out),
        page.say(
            "what_if.idle", count=len(idle), names=page.wording.join(idle), corpus=corpus.title
        )
        * bool(idle),
    ]


def in_brief(page: Page) -> None:
    """The rewritings that remove most of the featured difference, and any doubts."""
    corpus, pair = featured(page.corpora) or (page.results, None)
    if not corpus.rows("what_if"):
        return
    rows = (
        [row for row in _tested(corpus, pair) if row["changed_a"] or row["changed_b"]]
        if pair
        else []
    )
    rows.sort(key=lambda row: -(row["share_removed"] or 0))
    told = [
        page.say(
            f"what_if.{row['verdict']}",
            name=row["name"],
            effect=page.wording.percent(row["effect"], 1),
            before=page.wording.percent(row["effect_before"], 1),
            p=page.wording.p_value(row["p_adjusted"]),
        )
        for row in rows[:_MOST_TOLD]
        if row["verdict"] != "too_few_units"
    ]
    doubts = _doubts(page, corpus)
    if page.results.outline is not corpus.outline:
        doubts += _doubts(page, page.results)[1:]
    page.paragraph(page.say("what_if.brief", corpus=corpus.title) * bool(told), *told, *doubts)


def in_methods(page: Page) -> None:
    """The rewritings, for a paper."""
    names = dict.fromkeys(name for c in page.corpora for name in c.columns("what_if")["name"])
    if names:
        page.paragraph(
            page.say("what_if.methods", names=page.wording.join((f"“{n}”" for n in names), 30))
        )
