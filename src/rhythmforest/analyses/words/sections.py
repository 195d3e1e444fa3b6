"""Which words carry a difference in word length: the figure, and what the pages say."""

from collections.abc import Iterator, Sequence
from functools import partial

from rhythmforest.analyses.words.contributions import OTHER
from rhythmforest.report.drawing import GREY, INK, Canvas, RowAxis, Style
from rhythmforest.report.figures import interval_axis
from rhythmforest.report.html.cells import CellFormat
from rhythmforest.report.page import Page
from rhythmforest.report.pairs import alike, featured
from rhythmforest.report.results import Results
from rhythmforest.tables import Row

_MOST_DRAWN, _MOST_TOLD = 24, 4


def _name(results: Results, row: Row, form: str = "{}") -> str:
    """A row's word, in `form`. One of the user's that is not in common use may be a name."""
    if not row["is_common"]:
        return results.say("label.hidden", row)
    word = row["word"]
    return results.say(f"label.{word.strip('<>')}") if word[0] == "<" else form.format(word)


def _clear(rows: Sequence[Row]) -> list[Row]:
    """The words, names and numbers whose part is clear of 0, the largest first."""
    return [row for row in rows if row["differs"] and row["word"] != OTHER]


def parts(sheet: Canvas, results: Results, pair: Row, rows: list[Row]) -> None:
    """The whole difference in word length, the parts that are clear of 0, and the rest."""
    if not (clear := sorted(_clear(rows)[:_MOST_DRAWN], key=lambda row: -row["part"])):
        return
    whole, kept = rows[0]["difference"], ("part", "low", "high", "rate_a", "rate_b")
    sheet.data = bars = [
        {"word": results.say("label.whole"), "part": whole},
        *({"word": _name(results, row)} | {key: row[key] for key in kept} for row in clear),
        {"word": results.say("label.rest"), "part": whole - sum(row["part"] for row in clear)},
    ]
    labels = [results.say("label.rates", bar) if "low" in bar else bar["word"] for bar in bars]
    axis = interval_axis(bars, "part", results.say("figure.part", pair))
    plot = sheet.plot(axis, RowAxis(labels), title=results.say("figure.rates", pair))
    plot.vertical(0, Style(GREY))
    for y, bar in enumerate(bars):
        x, style = bar["part"], results.style(pair["group_a" if bar["part"] > 0 else "group_b"])
        plot.area([(0, y - 0.3), (x, y - 0.3), (x, y + 0.3), (0, y + 0.3)], style.colour, 0.6)
        if "low" in bar:
            plot.line([(bar["low"], y), (bar["high"], y)], Style(INK))


def which_words(page: Page) -> None:
    """Each main pair's parts, as a figure and a table."""
    columns: dict[str, CellFormat] = {
        "word": partial(_name, page.results),
        "part": "signed4 estimate",
    }
    columns |= {"differs": "flag", "rate_a": "per_thousand", "rate_b": "per_thousand"}
    for number, pair, rows in page.pair_sections("words", "contributions"):
        count = len(_clear(rows))
        page.paragraph(
            *_left_out(page, rows[0]),
            page.say("words.whole", rows[0]),
            page.say("words.clear" if count else "words.none", count=count),
            *_recurring(page, page.results, rows),
        )
        page.figure(f"parts-{number}", pair, rows)
        with page.folded(page.say("words.all", count=len(rows))):
            page.table("contributions", rows, columns, most=25)


def _left_out(page: Page, row: Row) -> list[str]:
    """Which texts the parts are not of: those outside a selection, and those without words."""
    counts = {"selection": row["one_in"] - 1, "left_out": row["texts_left_out"]}
    return [page.say(f"words.{key}", row, count=count) for key, count in counts.items() if count]


def _recurring(page: Page, corpus: Results, rows: list[Row]) -> Iterator[str]:
    """Which of a pair's clear parts are clear, and of the same sign, in each other corpus."""
    for other in alike([corpus, *page.corpora]):
        clear = _clear(other.of_pair("contributions", rows[0]))
        signs = {(row["word"], row["part"] > 0) for row in clear}
        same = (row for row in _clear(rows) if (row["word"], row["part"] > 0) in signs)
        words = [_name(corpus, row, "“{}”") for row in same]
        if words and other.outline is not corpus.outline:
            yield other.say("words.recur", count=len(words), words=words)


def in_brief(page: Page) -> None:
    """The words that weigh most in the corpus that the front page looks into."""
    corpus, pair = featured(page.corpora) or (page.results, None)
    is_wanted = pair and pair["verdict"] == "different" and not page.is_brief
    if pair and is_wanted and (rows := corpus.of_pair("contributions", pair)):
        clear = _clear(rows)[:_MOST_TOLD]
        words = [page.say("words.part", row, word=_name(corpus, row, "“{}”")) for row in clear]
        page.heading(page.say("words.why"))
        page.paragraph(
            *_left_out(page, rows[0]),
            corpus.say("words.brief", rows[0]),
            page.say("words.largest" if words else "words.none", count=len(words), words=words),
            page.say("words.others", rows[-1]),
            *_recurring(page, corpus, rows),
        )
        page.more("why", corpus)


def in_methods(page: Page) -> None:
    """How the difference was split, for a paper."""
    if any(corpus.places("contributions") for corpus in page.corpora):
        page.paragraph(page.say("words.methods"))
