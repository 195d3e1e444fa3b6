"""The answer of the whole study, on the front page and in the terminal, and that of each corpus."""

from collections import defaultdict
from collections.abc import Sequence

from rhythmforest.analyses.comparison import sentences
from rhythmforest.analyses.comparison.figures import summary_rows
from rhythmforest.report.html.cells import Format
from rhythmforest.report.page import Page
from rhythmforest.report.pairs import (
    alike,
    capitalised,
    confounding,
    featured,
    main_pairs,
    main_test,
    of_pair,
    pair_label,
    pair_names,
)
from rhythmforest.report.results import Results
from rhythmforest.stats.shuffles import significant
from rhythmforest.tables import Row

_MOST_TOLD = 3
_OVERVIEW: dict[str, Format] = {
    "corpus": "link",
    "pair": "text",
    "effect": "estimate",
    "length": "estimate",
    "p_adjusted": "p",
    "p_order": "p",
}


def overview(page: Page) -> None:
    """The headline, the verdict on the user's own corpus, and every corpus in a figure and a table."""
    first = page.results
    page.headline(sentences.headline(page.corpora))
    if not (first.outline.reference and main_test(first)):
        _verdicts(page, first, capitalised(first.title) * (len(page.corpora) > 1), with_pairs=False)
    rows = [
        {
            **row,
            "corpus": (
                f"{capitalised(corpus.title)}: {_what(corpus)}",
                corpus.outline.page("corpus"),
            ),
            "pair": pair_label(corpus, row),
            "effect": _estimate(page, row, "effect", "effect", 100, 1),
            "length": _estimate(page, row, "length_difference", "length", 1, 3),
        }
        for corpus, row in summary_rows(page.corpora)
    ]
    if rows:
        page.figure("overview")
        page.table(
            "summary",
            rows,
            _OVERVIEW,
            {"p_adjusted": page.say("column.p_value"), "effect": page.say("column.effect_percent")},
        )
        page.note(page.say("answer.terms"), page.say("answer.order_terms"))


def _what(corpus: Results) -> str:
    """A corpus in a few words."""
    return corpus.say(
        f"what.{corpus.outline.reference or 'own'}", count=len(corpus.columns("texts")["text_id"])
    )


def _estimate(
    page: Page, row: Row, name: str, ends: str, scale: int, digits: int
) -> tuple[float, str] | None:
    if row[name] is None or row[f"{ends}_low"] is None:
        return None
    low, high, signed = scale * row[f"{ends}_low"], scale * row[f"{ends}_high"], scale == 1
    value = page.wording.number(scale * row[name], digits, signed=signed)
    return row[name], f"{value} ({page.wording.interval(low, high, digits, signed=signed)})"


def in_terminal(page: Page) -> None:
    """The headline and each corpus's verdict. The four languages differ as a matter of course."""
    page.headline(sentences.headline(page.corpora))
    tests = [test for corpus in page.corpora if (test := main_test(corpus))]
    if any(test["verdict"] != "too_few_units" for test in tests):
        page.paragraph(page.say("answer.terms"))
    for corpus in page.corpora:
        if corpus.outline.reference != "languages" or corpus.outline.is_first:
            title = capitalised(corpus.title) * (len(page.corpora) > 1)
            _verdicts(page, corpus, title, with_pairs=corpus.outline.is_first)


def _verdicts(page: Page, corpus: Results, title: str, *, with_pairs: bool) -> None:
    """`title` is how the first paragraph starts, if anything must."""
    pairs, overall = corpus.rows("comparisons"), corpus.rows("overall")
    in_headline = page.kind != "corpus" and corpus.outline.is_first
    caveats = [sentences.confounded(corpus, with_coding=not in_headline)] * (page.kind != "front")
    if pairs and (overall or pairs)[0]["verdict"] != "too_few_units":
        caveats.insert(0, sentences.only_these_writers(corpus))
    if not pairs:
        page.paragraph(_lead(title, page.say("answer.one_group")), lead=title)
    elif not overall:
        sizes = sentences.sizes(corpus, pairs[0])
        first, *rest = sentences.finding(corpus, pairs[0])
        lead = f"{title} ({sizes})" if title else capitalised(sizes)
        page.paragraph(_lead(lead, first), *rest, *caveats, lead=title)
    else:
        page.paragraph(_lead(title, sentences.overall(corpus, overall[0])), *caveats, lead=title)
        if with_pairs:
            _pairs(page, corpus)


def _lead(title: str, sentence: str) -> str:
    return f"{title}: {sentence}" if title else capitalised(sentence)


def _pairs(page: Page, corpus: Results) -> None:
    pairs, shown = corpus.rows("comparisons"), main_pairs(corpus)
    if all(pair["verdict"] == "too_few_units" for pair in pairs):
        page.paragraph(page.say("answer.pairs_too_few"))
        return
    lines = []
    for pair in shown:
        first, *rest = sentences.finding(corpus, pair | {"without_author": 0})
        lead = page.say("answer.pair", **pair_names(corpus, pair))
        lines.append(" ".join(filter(None, [_lead(lead, first), *rest])))
    page.items(lines)
    if len(shown) < len(pairs):
        page.note(page.say("answer.more_pairs", count=len(pairs)))


def what_differs(page: Page) -> None:
    """Word length and word order where the groups differ, and the clearest rates."""
    if not (chosen := featured(page.corpora)):
        return
    corpora = alike(page.corpora)
    found = [(c, pair) for c in corpora for pair in main_pairs(c) if pair["verdict"] == "different"]
    if not found and page.kind == "front":
        return
    page.heading(page.say("differs.heading"))
    page.paragraph(*_word_lengths(page, found), *_orders(page, found))
    _largest(page, *chosen, most=1 if page.kind == "front" else _MOST_TOLD)


def _word_lengths(page: Page, found: Sequence[tuple[Results, Row]]) -> list[str]:
    """A sentence for each group whose prosodic words are longer than another's."""
    amounts = defaultdict(list)
    for corpus, pair in found:
        for row in of_pair(corpus, "measures", pair):
            if row["measure"] == "word_length" and row["differs"]:
                longer, shorter = "ab" if row["difference"] > 0 else "ba"
                share = page.wording.percent(abs(row["difference"]) / row[f"mean_{shorter}"], 1)
                where = page.say("differs.where", share=share, corpus=corpus.title)
                names = pair_names(corpus, pair)
                amounts[names[longer], names[shorter]].append(
                    where if len(page.corpora) > 1 else share
                )
    return [
        page.say("differs.longer", longer=longer, shorter=shorter, amounts=page.wording.join(own))
        for (longer, shorter), own in amounts.items()
    ]


def _orders(page: Page, found: Sequence[tuple[Results, Row]]) -> list[str]:
    """What the test of word order says of the pairs that differ."""
    places: dict[str, list[str]] = defaultdict(list)
    for corpus, pair in (each for each in found if each[1]["p_order"] is not None):
        where = pair_label(corpus, pair) if corpus.rows("overall") else corpus.title
        key = "differs" if significant(pair["p_order"]) else "not_found"
        places[key].append(f"{where} (p = {page.wording.p_value(pair['p_order'])})")
    told = [
        page.say(f"order.in_{key}", places=page.wording.join(places[key])) for key in sorted(places)
    ]
    return [*told, page.say("order.scope")] if told else []


def _largest(page: Page, corpus: Results, pair: Row, most: int) -> None:
    if not (rows := sentences.strongest(corpus, pair, most)):
        return
    found = [row["differs"] for row in rows]
    title = page.say("largest.of", corpus=corpus.title) if len(page.corpora) > 1 else ""
    intro = page.say("largest.intro", count=len(rows), of=title)
    doubt = "" if any(found) else page.say(f"largest.none_{pair['verdict']}")
    for row in rows:
        chance = page.say("largest.chance") * (any(found) and not row["differs"])
        page.paragraph(intro, doubt, sentences.difference(corpus, pair, row), chance)
        page.examples(f"{row['context']}{row['symbol']}", corpus.about(pair["group_a"]))
        intro = doubt = ""


def trust(page: Page) -> None:
    """What the verdicts rest on, and what they do not show."""
    test, corpora = main_test(page.results), alike(page.corpora)
    if not test or test["verdict"] == "too_few_units":
        return
    page.heading(page.say("trust.heading"))
    sources = page.say("trust.several" if page.results.rows("overall") else "trust.two")
    told = [
        page.say("trust.writing"),
        page.say(f"trust.{'sources' if corpora[1:] else 'one_corpus'}", sources=sources),
    ]
    if page.kind == "front":  # the terminal has these beside each verdict
        tests = ((corpus, main_test(corpus)) for corpus in corpora if corpus.outline.reference)
        unknown = [c.title for c, own in tests if own and sentences.assumption(c, own)]
        told.append(
            page.say("trust.no_authors", corpora=page.wording.join(unknown)) * bool(unknown)
        )
        for corpus in page.corpora:
            traits = confounding(corpus, corpus.rows("comparisons")).values()
            if traits and corpus.outline.reference != "languages":
                told.append(
                    page.say(
                        "trust.confounded", corpus=corpus.title, traits=page.wording.join(traits, 4)
                    )
                )
    page.items(told)


def the_test(page: Page) -> None:
    """One corpus's verdict in full, with the distances that chance gives."""
    corpus, pairs = page.results, page.results.rows("comparisons")
    page.heading(page.say("test.heading"))
    _verdicts(page, corpus, "", with_pairs=True)
    if not (tested := [pair for pair in pairs if pair["verdict"] != "too_few_units"]):
        return
    left_out = pairs[0]["units_a"] + pairs[0]["units_b"] - pairs[0]["units_permuted"]
    page.paragraph(
        page.say("answer.terms"),
        page.say("test.how"),
        page.say("test.strata", column=sentences.strata(corpus)) * bool(corpus.outline.strata),
        page.say("test.left_out", count=left_out) if left_out and len(pairs) == 1 else "",
    )
    rows = [
        pair
        | {
            "pair": pair_label(corpus, pair),
            "effect": _estimate(page, pair, "effect", "effect", 100, 1),
        }
        | ({} if pair in tested else {"p_adjusted": None, "p_order": None})
        for pair in pairs
    ]
    columns = {"pair": "text", "effect": "estimate", "chance": "percent1", "p_adjusted": "p"}
    headings = {"effect": page.say("column.effect_percent")}
    headings |= {} if len(rows) > 1 else {"p_adjusted": page.say("column.p_value")}
    page.table("comparisons", rows, columns | {"verdict": "term", "p_order": "p"}, headings)
    page.figure("chance")

    shown = [pair for pair in main_pairs(corpus) if pair in tested]
    page.heading(page.say("order.heading"))
    page.paragraph(page.say("order.intro"), page.say("order.scope"))
    page.items(sentences.word_order(corpus, pair) for pair in shown)
    if found := [(corpus, pair) for pair in shown if pair["verdict"] == "different"]:
        page.heading(page.say("differs.heading"))
        page.paragraph(*_word_lengths(page, found))
        _largest(page, *found[0], most=_MOST_TOLD)
    page.more("why")
