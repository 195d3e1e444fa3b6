"""The answer of the whole study, on the front page and in the terminal, and that of each corpus."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from rhythmforest.analyses.comparison import sentences
from rhythmforest.report.outline import MOST_PAIRS
from rhythmforest.report.page import Page
from rhythmforest.report.pairs import alike, confounding, featured, is_tested
from rhythmforest.report.results import Results, capitalised, clearest
from rhythmforest.stats.design import REST
from rhythmforest.stats.shuffles import significant
from rhythmforest.tables import Row

_MOST_RATES = 3


def overview(page: Page) -> None:
    """The headline, the verdict on the user's own corpus, and all corpora in a figure and table."""
    page.headline(sentences.headline(page.corpora))
    if not (page.results.outline.reference and page.results.main_test):
        _verdicts(page, page.results)
    rows, tests = [], {}
    for corpus in page.corpora:
        count = len(corpus.places("texts"))
        what = corpus.say(f"what.{corpus.outline.reference or 'own'}", count=count)
        for row in _summary_rows(page, corpus):
            label = corpus.pair_label(row)
            tests[f"{capitalised(corpus.title)}: " * (len(page.corpora) > 1) + label] = row
            link = (what, corpus.outline.page("corpus")) if page.corpora[1:] else None
            rows.append(row | {"corpus": link, "pair": label, "p_value": row["p_adjusted"]})
            what = capitalised(corpus.title)
    if rows:
        page.figure("overview", tests.items())
        columns = {"corpus": "link", "pair": "text", "effect": "percent1 estimate", "p_value": "p"}
        columns |= {"length_difference": "signed3 estimate", "p_order": "p"}
        page.table("summary", rows, columns)
        page.note(page.say("answer.terms"), page.say("answer.order_terms"))


def _summary_rows(page: Page, corpus: Results) -> list[Row]:
    """A corpus's tested pairs that the front page has room for. The first corpus's go first."""
    rows = list(filter(is_tested, page.results.rows("summary", corpus=corpus.corpus or "main")))
    shared = [row for row in rows if {row["group_a"], row["group_b"]} <= set(page.results.groups)]
    return clearest(shared or rows, 1 if page.is_crowded and corpus.corpus else MOST_PAIRS)


def in_terminal(page: Page) -> None:
    """The headline and each corpus's verdict. The four languages differ as a matter of course."""
    page.headline(sentences.headline(page.corpora))
    for corpus in page.corpora:
        if corpus.outline.reference != "languages" or corpus.outline.is_first:
            _verdicts(page, corpus)
    if is_tested(page.results.main_test) and not page.is_brief:
        page.paragraph(page.say("answer.terms"))


def _verdicts(page: Page, corpus: Results) -> None:
    """A corpus's verdict. Where there is room, those on its clearest pairs of groups follow."""
    is_own_page, pairs = page.kind == "corpus", corpus.rows("comparisons")
    title = capitalised(corpus.title) * (len(page.corpora) > 1 and not is_own_page)
    if not (test := corpus.main_test):
        page.paragraph(_after(title, page.say("answer.one_group")), lead=title)
        return
    sizes = sentences.sizes(corpus, test) if "group_a" in test else ""
    lead = f"{title} ({sizes})" if title and sizes else title or sizes
    # The headline has warned of the first corpus's coders.
    with_coding = is_own_page or not corpus.outline.is_first
    caveats = sentences.caveats(corpus, test, with_coding=with_coding)
    verdict = sentences.verdict(corpus, test, with_distance=not page.is_crowded)
    page.paragraph(_after(lead, verdict), caveats, lead=title)
    if sizes or not (is_own_page or (corpus.outline.is_first and page.kind == "terminal")):
        return
    if not any(map(is_tested, pairs)):
        page.paragraph(corpus.say("answer.pairs_too_few"))
        return
    shown = corpus.main_pairs
    page.items(_after(corpus.say("answer.pair", p), sentences.verdict(corpus, p)) for p in shown)
    key = "answer.against_the_rest" if pairs[0]["group_b"] == REST else "answer.more_pairs"
    page.note(len(shown) < len(pairs) and page.say(key, count=len(pairs)))


def _after(lead: str, sentence: str) -> str:
    return f"{lead}: {sentence}" if lead else capitalised(sentence)


def the_test(page: Page) -> None:
    """One corpus's verdict in full, with the distances that chance gives."""
    corpus, pairs = page.results, page.results.rows("comparisons")
    page.section("test")
    _verdicts(page, corpus)
    if not any(map(is_tested, pairs)):
        return
    untested = dict.fromkeys(("p_value", "p_adjusted"))
    rows = [pair if is_tested(pair) else pair | untested for pair in pairs]
    columns = {"pair": "pair", "effect": "percent1 estimate", "chance": "percent1"}
    page.table("comparisons", rows, columns | {corpus.p_column: "p", "verdict": "term"}, most=15)
    left_out = pairs[0]["units_a"] + pairs[0]["units_b"] - pairs[0]["units_permuted"]
    page.note(
        page.say("answer.terms"),
        page.say("test.how"),
        corpus.outline.strata and page.say("test.strata", column=sentences.strata(corpus)),
        left_out and len(pairs) == 1 and page.say("test.left_out", count=left_out),
    )
    page.figure("chance")


def what_differs(page: Page) -> None:
    """Word length and word order where the groups differ, and the largest rates that do."""
    corpora = [page.results] if page.kind == "corpus" else alike(page.corpora)
    found = [(c, pair) for c in corpora for pair in c.main_pairs if pair["verdict"] == "different"]
    if not found:
        return
    page.heading(page.say("differs.heading"))
    page.paragraph(*_word_lengths(page, found), *_orders(page, found) * (page.kind != "corpus"))
    corpus, pair = featured(corpora) or found[0]
    if pair["verdict"] == "different" and not page.is_brief:
        rows = [row for row in sentences.strongest(corpus, pair) if row["differs"]]
        rows = rows[: _MOST_RATES if page.kind == "corpus" else 1]
        intro = corpus.say("largest.intro" if rows else "largest.none", pair, count=len(rows))
        page.paragraph(not rows and intro)
        for row in rows:
            page.paragraph(row is rows[0] and intro, corpus.say("largest.rates", row))
            page.examples(f"{row['context']}{row['symbol']}", corpus.about(pair["group_a"]))
        page.note(rows and page.kind != "corpus" and page.say(f"largest.key_{page.kind}"))
    if page.kind == "corpus":
        page.more("why")


def _word_lengths(page: Page, found: Sequence[tuple[Results, Row]]) -> Iterator[str]:
    """A sentence for each group whose prosodic words are longer than another's."""
    amounts, short = defaultdict(list), page.results.short
    key = "differs.where" if len(page.corpora) > 1 and page.kind != "corpus" else "differs.share"
    for corpus, pair in found:
        for row in corpus.of_pair("measures", pair):
            if row["measure"] == "word_length" and row["differs"]:
                longer, shorter = "ab" if row["difference"] > 0 else "ba"
                amount = corpus.say(key, share=abs(row["difference"]) / row[f"mean_{shorter}"])
                amounts[row[f"group_{longer}"], row[f"group_{shorter}"]].append(amount)
    for (longer, shorter), own in amounts.items():
        key = "in_these" if page.results.outline.writers else "longer"
        key = "shorter" if longer == REST else key
        yield page.say(f"differs.{key}", longer=short(longer), shorter=short(shorter), amounts=own)


def _orders(page: Page, found: Sequence[tuple[Results, Row]]) -> list[str]:
    """What the test of word order says of the pairs that differ."""
    places = defaultdict(list)
    for corpus, pair in (each for each in found if each[1]["p_order"] is not None):
        key = "order.between" if corpus.rows("overall") else "order.in_corpus"
        places[_order_outcome(pair)].append(corpus.say(key, pair))
    told = [page.say(f"order.in_{key}", places=places[key]) for key in sorted(places)]
    return told and [*told, page.say("order.scope")]


def _order_outcome(pair: Row) -> str:
    return "differs" if significant(pair["p_order"]) else "not_found"


def word_order(page: Page) -> None:
    """Whether groups order their prosodic words differently, with the difference in clashes."""
    pairs = [p for p in page.results.main_pairs if is_tested(p) and p["p_order"] is not None]
    if pairs:
        is_one_of_several = page.results.rows("overall") and page.say("order.unadjusted")
        page.section("order", page.say("order.scope"), is_one_of_several)
        page.items(page.say(f"order.{_order_outcome(pair)}", pair) for pair in pairs)


def trust(page: Page) -> None:
    """What the verdicts rest on, and what they do not show."""
    if not is_tested(page.results.main_test):
        return
    page.section("trust")
    several = len(alike(page.corpora)) > 1
    told = [page.say("trust.writing")]
    if not page.results.outline.writers:  # whose verdict says how little it covers
        told.append(page.say("trust.sources" if several else "trust.one_corpus"))
    if page.kind == "terminal":  # which has the rest beside each verdict
        page.paragraph(*told)
        return
    tests = [(c, test) for c in page.corpora if c.outline.reference and (test := c.main_test)]
    tests = [(corpus, test) for corpus, test in tests if corpus.outline.reference != "languages"]
    if unknown := [c.title for c, test in tests if sentences.assumes_writers(c, test)]:
        told.append(page.say("trust.no_authors", corpora=unknown))
    for corpus, _ in tests:
        if traits := confounding(corpus.rows("comparisons")):
            told.append(corpus.say("trust.confounded", traits=traits))
    page.items(told)
