"""Whether a difference recurs in other corpora."""

from rhythmforest.report.page import Page
from rhythmforest.report.pairs import capitalised, of_pair, pair_label, pair_names
from rhythmforest.report.results import Results
from rhythmforest.tables import Row

_MOST_SENTENCES = 1


def _corpora(page: Page) -> dict[str, Results]:
    """The corpora, by their names in the table."""
    return {corpus.corpus or "main": corpus for corpus in page.corpora}


def summary(page: Page) -> None:
    """Where the first difference that was found recurs."""
    corpora = _corpora(page)
    by_source: dict[tuple[str, str, str], list[Row]] = {}
    for row in (row for name, c in corpora.items() for row in c.rows("replications", corpus=name)):
        tests = of_pair(corpora[row["direction_from"]], "comparisons", row)
        if any(test["verdict"] == "different" for test in tests):
            key = row["direction_from"], row["group_a"], row["group_b"]
            by_source.setdefault(key, []).append(row)
    order = sorted(by_source, key=lambda key: list(corpora).index(key[0]))
    page.paragraph(*(_sentence(page, by_source[key]) for key in order[:_MOST_SENTENCES]))


def _sentence(page: Page, rows: list[Row]) -> str:
    corpora, lists = _corpora(page), {}
    for name, outcome in (("found", True), ("missed", False)):
        lists[name] = page.wording.join(
            f"{corpora[row['corpus']].title} (p = {page.wording.p_value(row['p_adjusted'])})"
            for row in rows
            if row["replicates"] == outcome
        )
    source = corpora[rows[0]["direction_from"]]
    names = pair_names(source, rows[0])
    between = page.say("replication.between", **names) if len(source.groups) > 2 else ""
    key = "_".join(name for name, listed in lists.items() if listed)
    return page.say(f"replication.{key}", source=source.title, between=between, **lists)


def details(page: Page) -> None:
    """Each direction that was tried on a corpus, or taken from it."""
    corpora, own = _corpora(page), page.results.corpus or "main"
    every = (row for name, c in corpora.items() for row in c.rows("replications", corpus=name))
    rows = [row for row in every if own in (row["corpus"], row["direction_from"])]
    if not rows:
        return
    page.heading(page.say("replication.heading"))
    page.paragraph(page.say("replication.intro"))
    several = len({(row["group_a"], row["group_b"]) for row in rows}) > 1
    shown = [
        row
        | {name: capitalised(corpora[row[name]].title) for name in ("corpus", "direction_from")}
        | {"pair": pair_label(page.results, row) * several}
        for row in sorted(rows, key=lambda row: list(corpora).index(row["direction_from"]))
    ]
    columns = dict.fromkeys(("direction_from", "corpus", "pair"), "text")
    page.table("replications", shown, columns | {"p_adjusted": "p", "replicates": "flag"})


def in_methods(page: Page) -> None:
    """The test of replication, for a paper."""
    if any(corpus.rows("replications") for corpus in page.corpora):
        page.paragraph(page.say("replication.methods"))
