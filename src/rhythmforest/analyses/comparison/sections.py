"""The answer, the contexts that differ most, and how far to trust them."""

from functools import partial

from rhythmforest.analyses.comparison import sentences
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
from rhythmforest.tables import Row

_LARGEST, _MOST_ROWS = 3, 200


def answer(page: Page) -> None:
    main = page.results
    page.headline(sentences.headline(page.corpora))
    page.heading(page.say("answer.heading"))
    tests = [test for corpus in page.corpora if (test := main_test(corpus))]
    if any(test["verdict"] != "too_few_units" for test in tests):
        page.paragraph(page.say("answer.terms"))
    # The reference corpus of languages differs as a matter of course, and has its own sentence.
    for corpus in (
        c for c in page.corpora if not (c.corpus == "languages" and c.outline.is_reference)
    ):
        title = capitalised(corpus.title) if len(page.corpora) > 1 else ""
        _verdicts(page, corpus, title, with_pairs=corpus is page.corpora[0])
    if main_test(main) or len(page.corpora) > 1:
        for corpus in page.corpora:
            page.more("corpus", corpus)


def _verdicts(page: Page, corpus: Results, title: str, *, with_pairs: bool) -> None:
    """`title` is how the first paragraph starts, if anything must."""
    pairs, overall = corpus.rows("comparisons"), corpus.rows("overall")
    in_headline = page.kind != "corpus" and corpus is page.corpora[0]
    caveat = sentences.confounded(corpus, with_coding=not in_headline)
    if not pairs:
        page.paragraph(_lead(title, page.say("answer.one_group")), lead=title)
    elif not overall:
        sizes = sentences.sizes(corpus, pairs[0])
        first, *rest = sentences.finding(corpus, pairs[0])
        lead = f"{title} ({sizes})" if title else capitalised(sizes)
        page.paragraph(_lead(lead, first), *rest, caveat, lead=title)
    elif not with_pairs:
        page.paragraph(_lead(title, sentences.overall(corpus, overall[0])), lead=title)
    else:
        page.paragraph(_lead(title, sentences.overall(corpus, overall[0])), caveat, lead=title)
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
        first, *rest = sentences.finding(corpus, pair)
        lead = page.say("answer.pair", **pair_names(corpus, pair))
        lines.append(" ".join(filter(None, [_lead(lead, first), *rest])))
    page.items(lines)
    if len(shown) < len(pairs):
        page.note(page.say("answer.more_pairs", count=len(pairs)))


def largest_differences(page: Page) -> None:
    if not (chosen := featured(page.corpora)):
        return
    corpus, pair = chosen[0], main_pairs(chosen[0])[chosen[1]]
    if not (rows := sentences.strongest(corpus, pair, _LARGEST)):
        return
    found = [row["differs"] and pair["verdict"] == "different" for row in rows]
    title = page.say("largest.of", corpus=corpus.title) if len(page.corpora) > 1 else ""
    page.heading(page.say("largest.heading") + title)
    intro = page.say("largest.heading") + title + "." if page.kind == "terminal" else ""
    page.paragraph(intro, "" if any(found) else page.say(f"largest.none_{pair['verdict']}"))
    for row, differs in zip(rows, found, strict=True):
        doubt = page.say("largest.chance") if any(found) and not differs else ""
        page.paragraph(sentences.difference(corpus, pair, row), doubt)
        page.examples(f"{row['context']}{int(row['symbol'])}", corpus)


def trust(page: Page) -> None:
    test = main_test(page.results)
    if test and test["verdict"] != "too_few_units":
        page.heading(page.say("trust.heading"))
        key = "sources" if len(alike(page.corpora)) > 1 else "one_corpus"
        sources = page.say("trust.several" if page.results.rows("overall") else "trust.two")
        page.paragraph(page.say("trust.writing"), page.say(f"trust.{key}", sources=sources))


def the_test(page: Page) -> None:
    corpus, pairs = page.results, page.results.rows("comparisons")
    if not pairs:
        return
    page.heading(page.say("test.heading"))
    _verdicts(page, corpus, "", with_pairs=True)
    if all(pair["verdict"] == "too_few_units" for pair in pairs) and len(pairs) == 1:
        return
    left_out = int(pairs[0]["units_a"] + pairs[0]["units_b"] - pairs[0]["units_permuted"])
    within = page.say("test.strata", column=corpus.outline.strata)
    page.paragraph(
        page.say("answer.terms"),
        page.say("test.how"),
        within if corpus.outline.strata else "",
        page.say("test.left_out", count=left_out) if left_out and len(pairs) == 1 else "",
    )
    _comparisons(page, corpus)
    page.figure("chance")


def _comparisons(page: Page, corpus: Results) -> None:
    rows = [pair | {"pair": pair_label(corpus, pair)} for pair in corpus.rows("comparisons")]
    columns = {"pair": "text", "effect": "percent1", "chance": "percent1", "p_adjusted": "p"}
    headings = {} if len(rows) > 1 else {"p_adjusted": page.say("column.p_value")}
    page.table("comparisons", rows, columns | {"verdict": "term"}, headings, _MOST_ROWS, corpus)


def contexts(page: Page) -> None:
    corpus = page.results
    tested = [(i, p) for i, p in enumerate(main_pairs(corpus)) if of_pair(corpus, "differences", p)]
    if tested:
        page.heading(page.say("contexts.heading"))
        page.paragraph(page.say("contexts.intro"))
    for index, pair in tested:
        names, rows = pair_names(corpus, pair), of_pair(corpus, "differences", pair)
        if len(corpus.rows("comparisons")) > 1:
            page.heading(pair_label(corpus, pair), 3)
        count = sum(row["differs"] for row in rows)
        key = "untested" if pair["verdict"] == "too_few_units" else "some" if count else "none"
        page.paragraph(
            page.say(f"contexts.{key}", count=count, tested=len(rows)),
            page.say("contexts.lead_only") if count and pair["verdict"] != "different" else "",
        )
        page.figure(f"contexts-{index + 1}", corpus, **names)
        shown = [
            row
            | {"pattern": (pattern := f"{row['context']}{int(row['symbol'])}"), "examples": pattern}
            for row in sorted(rows, key=lambda row: row["rank"])
        ]
        rates = {"mean_a": "percent1", "mean_b": "percent1", "p_adjusted": "p"}
        pattern_format = partial(sentences.pattern, corpus)
        columns: dict[str, Format] = {"pattern": pattern_format, **rates, "examples": "examples"}
        with page.folded(page.say("contexts.all", count=len(rows))):
            page.table("differences", shown, columns, {"mean_a": names["a"], "mean_b": names["b"]})


def confounds(page: Page) -> None:
    corpora = [corpus for corpus in page.corpora if corpus.rows("confounds")]
    if corpora:
        page.heading(page.say("confounds.heading"))
        page.paragraph(page.say("confounds.intro"))
    for corpus in corpora:
        pairs = corpus.rows("comparisons")
        rows = [
            row
            | {side: _value(page, row, side) for side in ("value_a", "value_b")}
            | {"pair": pair_label(corpus, row) * (len(pairs) > 1)}
            for row in sorted(corpus.rows("confounds"), key=lambda row: not row["flagged"])
        ]
        names = pair_names(corpus, pairs[0]) if len(pairs) == 1 else {}
        headings = {f"value_{side}": name for side, name in names.items()}
        columns = {"trait": "term", "pair": "text", "value_a": "text", "value_b": "text"}
        title = capitalised(corpus.title)
        if corpus is page.corpora[0]:
            page.paragraph(_lead(title, _flags(page, corpus)))
            page.table("confounds", rows, columns | {"flagged": "flag"}, headings, results=corpus)
            continue
        with page.folded(_lead(title, _flags(page, corpus))):
            page.table("confounds", rows, columns | {"flagged": "flag"}, headings, results=corpus)


def _flags(page: Page, corpus: Results) -> str:
    names = confounding(corpus, corpus.rows("comparisons")).values()
    return page.say(
        "confounds.some" if names else "confounds.none", traits=page.wording.join(names)
    )


def _value(page: Page, row: Row, side: str) -> str:
    if row["kind"] == "category":
        return str(row[side])
    number = float(row[side])
    if row["trait"] == "year":
        return str(round(number))
    if row["trait"].endswith("_share"):
        return page.wording.percent(number, 2)
    return page.wording.number(number, 0 if row["trait"] == "length" else 2)


def in_methods(page: Page) -> None:
    tested = [
        (corpus, test)
        for corpus in page.corpora
        if (test := main_test(corpus)) and test["verdict"] != "too_few_units"
    ]
    if not tested:
        return
    sources = {key: page.cite(key) for key in ("hotelling1931", "ledoit2004", "westfall1993")}
    page.paragraph(page.say("methods.test", **sources))
    for corpus, test in tested:
        pairs = corpus.rows("comparisons")
        shuffles = page.say(
            f"methods.{'exact' if test['exact'] else 'drawn'}", count=int(test["permutations"])
        )
        limits = [page.say("methods.strata", column=corpus.outline.strata)] * any(
            pair["strata"] > 1 for pair in pairs
        )
        if any(pair["paired"] for pair in pairs):
            limits.append(
                page.say(f"methods.{'authors' if test['unit_kind'] == 'author' else 'pairs'}")
            )
        within = page.say("methods.within", limits=page.wording.join(limits)) if limits else ""
        unit = page.say(f"methods.unit_{test['unit_kind']}")
        page.paragraph(
            page.say(
                "methods.design", corpus=corpus.title, unit=unit, shuffles=shuffles, within=within
            )
        )
        if corpus.rows("overall"):
            page.paragraph(page.say("methods.overall", source=page.cite("shaffer1986")))
    page.paragraph(page.say("methods.contexts", **sources))
    if any(pair["verdict"] == "different" for c, _ in tested for pair in c.rows("comparisons")):
        page.paragraph(page.say("methods.order"))
