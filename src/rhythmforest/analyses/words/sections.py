"""Which words carry a difference in word length: the figure, and what the pages say."""

from collections.abc import Sequence

from rhythmforest.report.drawing import GREY, INK, Axis, Canvas, Rows, Style
from rhythmforest.report.html.cells import Format
from rhythmforest.report.page import Page
from rhythmforest.report.pairs import alike, featured, of_pair, pair_label, pair_names, pairs_in
from rhythmforest.report.results import Results
from rhythmforest.tables import Row

_MOST_DRAWN, _MOST_TOLD = 16, 5
_OTHER = "<other>"


def _name(results: Results, row: Row) -> str:
    """A word of the user's that is not in common use may be a name, and is not shown."""
    if not row["is_common"]:
        return results.say("label.hidden", rank=row["rank"])
    return (
        results.wording.term("label", row["word"].strip("<>"))
        if "<" in row["word"]
        else str(row["word"])
    )


def _clear(rows: Sequence[Row]) -> list[Row]:
    """The words, names and numbers whose part is clear of 0, the largest first."""
    return [row for row in rows if row["differs"] and row["word"] != _OTHER]


def parts(sheet: Canvas, results: Results, index: int) -> None:
    """The whole difference in word length, the parts that are clear of 0, and the rest."""
    for number, pair, rows in pairs_in(results, "contributions"):
        if number == index + 1 and (clear := _clear(rows)[:_MOST_DRAWN]):
            _draw(sheet, results, pair, sorted(clear, key=lambda row: -row["part"]))


def _draw(sheet: Canvas, results: Results, pair: Row, rows: list[Row]) -> None:
    names, whole = pair_names(results, pair), rows[0]["difference"]
    rest = whole - sum(row["part"] for row in rows)
    rates = [
        [results.wording.number(1000 * row[f"rate_{side}"], 1) for side in "ab"] for row in rows
    ]
    labels = [
        f"{_name(results, row)}  ({a} : {b})" for row, (a, b) in zip(rows, rates, strict=True)
    ]
    kept = ("part", "low", "high", "rate_a", "rate_b")
    sheet.data = [
        {"word": results.say("label.whole"), "part": whole},
        *({"word": _name(results, row), **{key: row[key] for key in kept}} for row in rows),
        {"word": results.say("label.rest"), "part": rest},
    ]
    ends = [0, whole, rest, *(row[end] for row in rows for end in ("low", "high"))]
    plot = sheet.plot(
        Axis(ends, results.say("figure.part", **names)),
        Rows([results.say("label.whole"), *labels, results.say("label.rest")]),
        title=results.say("figure.rates", **names),
    )
    plot.vertical(0, Style(GREY))
    for place, part in enumerate([whole, *(row["part"] for row in rows), rest]):
        colour = results.style(pair["group_a" if part > 0 else "group_b"]).colour
        plot.area(
            [(0, place - 0.3), (part, place - 0.3), (part, place + 0.3), (0, place + 0.3)],
            colour,
            0.6,
        )
    for place, row in enumerate(rows, 1):
        plot.line([(row["low"], place), (row["high"], place)], Style(INK))


def which_words(page: Page) -> None:
    """Each main pair's parts, as a figure and a table."""
    corpus = page.results
    found = [
        each for each in pairs_in(corpus, "contributions") if each[1]["verdict"] != "too_few_units"
    ]
    if not found:
        return
    page.heading(page.say("words.heading"))
    page.paragraph(page.say("words.intro"), page.say("words.account"))
    if count := found[0][2][0]["texts_left_out"]:
        page.note(page.say("words.left_out", count=count))
    for number, pair, rows in found:
        names = pair_names(corpus, pair)
        if corpus.rows("overall"):
            page.heading(pair_label(corpus, pair), 3)
        whole = page.wording.number(rows[0]["difference"], 3, signed=True)
        page.paragraph(
            page.say("words.whole", whole=whole, **names),
            page.say("words.clear" if _clear(rows) else "words.none", count=len(_clear(rows))),
            _recurring(page, corpus, pair),
        )
        page.figure(f"parts-{number}", **names)
        shown = [
            row
            | {"word": _name(corpus, row), "part": _with_interval(page, row)}
            | {f"rate_{side}": 1000 * row[f"rate_{side}"] for side in "ab"}
            for row in rows
        ]
        columns: dict[str, Format] = {"word": "text", "part": "estimate", "differs": "flag"}
        headings = {
            f"rate_{side}": page.say("column.rate", group=name) for side, name in names.items()
        }
        with page.folded(page.say("words.all", count=len(rows))):
            page.table(
                "contributions", shown, columns | dict.fromkeys(headings, "number1"), headings, 25
            )


def _with_interval(page: Page, row: Row) -> tuple[float, str]:
    text = page.wording.number(row["part"], 4, signed=True)
    if row["low"] is not None:
        text += f" ({page.wording.interval(row['low'], row['high'], 4, signed=True)})"
    return row["part"], text


def _recurring(page: Page, corpus: Results, pair: Row) -> str:
    """Which of a corpus's clear parts are clear, and of the same sign, in each other corpus."""
    own, told = _clear(of_pair(corpus, "contributions", pair)), []
    for other in alike([corpus, *page.corpora]):
        if other.outline is not corpus.outline and own:
            signs = {
                (r["word"], r["part"] > 0) for r in _clear(of_pair(other, "contributions", pair))
            }
            words = [_quoted(corpus, row) for row in own if (row["word"], row["part"] > 0) in signs]
            if words:
                told.append(
                    page.say(
                        "words.recur",
                        count=len(words),
                        words=page.wording.join(words, 8),
                        corpus=other.title,
                    )
                )
    return " ".join(told)


def _quoted(results: Results, row: Row) -> str:
    return (
        f"“{row['word']}”" if row["is_common"] and "<" not in row["word"] else _name(results, row)
    )


def in_brief(page: Page) -> None:
    """The words that weigh most in the corpus that the front page looks into."""
    if not (chosen := featured(page.corpora)) or chosen[1]["verdict"] != "different":
        return
    corpus, pair = chosen
    if rows := of_pair(corpus, "contributions", pair):
        words = page.wording.join(_quoted(corpus, row) for row in _clear(rows)[:_MOST_TOLD])
        page.heading(page.say("words.why"))
        page.paragraph(
            page.say(
                "words.brief" if words else "words.brief_none", corpus=corpus.title, words=words
            ),
            _recurring(page, corpus, pair),
        )
        page.more("why", corpus)


def in_methods(page: Page) -> None:
    """How the difference was split, for a paper."""
    if any(corpus.rows("contributions", 1) for corpus in page.corpora):
        page.paragraph(page.say("words.methods"))
