"""What the texts are, how they were coded, and whom to credit for them.

Only the columns named here reach the report, and only a quotable text's words.
"""

from collections import Counter
from collections.abc import Collection
from importlib.metadata import version
from itertools import compress, zip_longest

from rhythmforest.report.page import Page
from rhythmforest.report.pairs import capitalised
from rhythmforest.report.results import Results
from rhythmforest.tables import Row
from rhythmforest.version import __version__

_OPEN_NOTICES, _MOST_NOTICES, _MOST_ROWS = 2, 12, 300
# A text may have been left out because its author withdrew, so the report does not name it.
_ABOUT_UNUSED_FILES = (
    "left_out",
    "misplaced",
    "unread_sheet",
    "absent_texts",
    "unplaced",
    "misspelt_column",
)
_SIZES = {"words": "count", "sentences": "count", "symbols": "count"}
_YEARS = {"first_year": "year", "last_year": "year"}
_ACCOUNT = dict.fromkeys(("spelled_out", "restored", "guessed", "skipped"), "count")
_CREDIT = ("source", "credit", "licence")
_SOURCES = {
    "novels": ("cligs", "eltec"),
    "translations": ("ntrex",),
    "newspapers": ("bosque",),
    "languages": ("ntrex",),
    "history": ("gutenberg",),
}


def notices(page: Page) -> None:
    """The notices, and the entries of words.csv, which may be private and so are not in the report."""
    entries = sorted(page.results.rows("overrides"), key=lambda entry: entry["applied"])
    uses = [f"{entry['word']} ({page.wording.number(entry['applied'])}×)" for entry in entries]
    listed = page.say("notice.overrides", names=page.wording.join(uses, 30))
    page.items([*_notices(page), listed if uses else ""])


def to_check(page: Page) -> None:
    """The notices that may stand in a report that is sent to others."""
    found = _notices(page, but=_ABOUT_UNUSED_FILES)
    page.items(found[:_OPEN_NOTICES], style="notices")
    with page.folded(page.say("notice.heading", count=len(found) - _OPEN_NOTICES)):
        page.items(found[_OPEN_NOTICES:], style="notices")


def _notices(page: Page, but: Collection[str] = ()) -> list[str]:
    """What the user should look at, though the run went through."""
    lines = []
    for corpus in (c for c in page.corpora if c.outline.is_first or not c.outline.reference):
        public = corpus.public_names if page.kind == "front" else {}
        for row in (row for row in corpus.rows("notices") if row["kind"] not in but):
            names = [
                public.get(n, n) if row["kind"] == "identical_versions" else n
                for n in row["names"].split("; ")
            ]
            first = dict(zip(("file", "column", "meant"), names, strict=False))
            more = [page.say("word.more", count=row["count"] - 5)] * (row["count"] > 6)
            listed = page.wording.join(names[: 5 if more else 6] + more)
            text = page.say(f"notice.{row['kind']}", count=row["count"], names=listed, **first)
            lines.append(f"{corpus.corpus}: {text}" if corpus.corpus else text)
    if len(lines) > _MOST_NOTICES:
        lines[_MOST_NOTICES:] = [page.say("notice.more", count=len(lines) - _MOST_NOTICES)]
    return lines


def introduction(page: Page) -> None:
    """What the user's texts are, and how to read the notation."""
    own = [corpus for corpus in page.corpora if not corpus.outline.reference]
    page.paragraph(*map(_in_brief, own))
    page.note(page.say("front.code"))


def _in_brief(corpus: Results) -> str:
    """How many texts a corpus has, by whom and from when. The user's own are counted apart."""
    columns, title = corpus.columns("texts"), capitalised(corpus.title)
    if name := corpus.outline.reference:
        stories = len(set(columns["pair"]))
        return corpus.say(f"brief.{name}", title=title, stories=stories, **_counted(corpus, True))
    if True not in columns["is_reference"]:
        key = "only" if corpus.outline.is_alone else "own"
        return corpus.say(f"brief.{key}", title=title, **_counted(corpus, False))
    ours, own = (
        corpus.say(f"brief.part_{is_ours}".lower(), **_counted(corpus, is_ours))
        for is_ours in (True, False)
    )
    sizes = zip(columns["symbols"], columns["is_reference"], strict=True)
    share = sum(size for size, is_ours in sizes if not is_ours) / sum(columns["symbols"])
    return corpus.say(
        "brief.pooled",
        title=title,
        novels=ours,
        own=own,
        share=corpus.wording.uncertain_percent(share),
    )


def _counted(corpus: Results, is_reference: bool) -> dict[str, object]:
    """The values of a sentence on these texts. It says so if only some have an author or a year."""
    columns = corpus.columns("texts")
    chosen = [flag == is_reference for flag in columns["is_reference"]]
    names = zip(columns["variety"], columns["author"], strict=True)
    authors = [name for name in compress(names, chosen) if name[1]]
    years, count = list(filter(None, compress(columns["year"], chosen))), sum(chosen)
    by = corpus.say("brief.by", count=len(set(authors))) if authors else ""
    span = "–".join(map(str, sorted({min(years), max(years)}))) if years else ""
    return {
        "count": count,
        "by": by
        + corpus.say("brief.unattributed", count=count - len(authors)) * (0 < len(authors) < count),
        "years": corpus.say(
            "brief.years" if len(years) > 0.9 * count else "brief.some_years",
            span=span,
            count=len(years),
        )
        * bool(years),
    }


def corpus(page: Page) -> None:
    """What a corpus is, and the size of each group."""
    results, name = page.results, page.results.outline.reference
    page.paragraph(_in_brief(results), page.say(f"about.{name}") if name else "")
    rows = (results.rows("groups", group=group)[0] for group in results.groups)
    groups = [row | {"authors": row["authors"] or None} for row in rows]
    columns = {"group": "group", "authors": "count", "texts": "count"}
    page.table("groups", groups, columns | {"words": "count", "symbols": "count"} | _YEARS, most=12)
    page.note(page.say("corpus.symbols"))


def corpus_texts(page: Page) -> None:
    """The list of a corpus's texts and samples."""
    results, columns = page.results, page.results.columns("texts")
    page.heading(page.say("corpus.texts"))
    if not (varieties := dict.fromkeys(columns["variety"])).keys() <= set(results.groups):
        page.links({results.name(name): results.link(name, "variety") for name in varieties})
    with page.folded(page.say("corpus.list", count=len(columns["text_id"]))):
        _texts(page, {"writer": "unit", "variety": "group"})
    if samples := results.rows("samples", _MOST_ROWS):
        page.heading(page.say("corpus.samples"), 3)
        page.paragraph(page.say("corpus.about_samples"))
        page.table("samples", samples, {"text_id": "unit"} | _SIZES)


def _texts(page: Page, columns: dict[str, str], **cells: str) -> None:
    """A table of the texts that have these cells, unless they are too many for a page."""
    texts = page.results.rows("texts", _MOST_ROWS + 1, **cells)
    if len(texts) > _MOST_ROWS:
        page.paragraph(page.say("corpus.too_many", file=_table_file(page, "texts")))
        return
    rows = [row | {"writer": _unit(page.results, row)} for row in texts]
    page.table(
        "texts",
        rows,
        {"text_id": "unit", **columns, "year": "year", "words": "count", "symbols": "count"},
    )


def _table_file(page: Page, table: str) -> str:
    folder = f"corpora/{page.results.corpus}/" * bool(page.results.corpus)
    return f"results/{folder}tables/{table}.csv"


def _unit(results: Results, row: Row) -> str:
    """An author's name, with the variety if a namesake has the plain one."""
    namesake = f"{row['author']} ({row['variety']})"
    return namesake if results.link(namesake) else str(row["author"])


def authors(page: Page) -> None:
    """The table of a corpus's authors."""
    found = page.results.rows("authors", _MOST_ROWS + 1)
    if not found:
        return
    page.heading(page.say("authors.heading"))
    if len(found) > _MOST_ROWS:
        page.paragraph(page.say("corpus.too_many", file=_table_file(page, "authors")))
        return
    page.paragraph(page.say("authors.table"))
    columns = {"author": "unit", "variety": "group", "first_year": "year", "texts": "count"}
    rows = [row | {"author": _unit(page.results, row)} for row in found]
    page.table("authors", rows, columns | {"words": "count", "sentence_length": "number1"})


def variety(page: Page) -> None:
    """A variety's name and size."""
    page.headline(f"{capitalised(page.results.name(page.about.variety))}: {page.results.title}")
    columns = page.results.columns("texts")
    own = [name == page.about.variety for name in columns["variety"]]
    sizes = {
        "authors": len(set(compress(columns["author"], own)) - {""}) or None,
        "texts": sum(own),
        "words": sum(filter(None, compress(columns["words"], own))) or None,
        "symbols": sum(compress(columns["symbols"], own)),
    }
    page.facts(sizes, dict.fromkeys(sizes, "count"))


def author(page: Page) -> None:
    """An author's name, variety and dates."""
    page.headline(page.about.author)
    columns = {"corpus": "text", "variety": "variety", "texts": "count", "words": "count"}
    page.facts(page.subject | {"corpus": capitalised(page.results.title)}, columns | _YEARS)


def own_texts(page: Page) -> None:
    """The texts of a variety or an author."""
    page.heading(page.say("corpus.texts"))
    if author := page.about.author:
        _texts(page, {}, variety=page.about.variety, author=author)
    else:
        _texts(page, {"writer": "unit"}, variety=page.about.variety)


def text(page: Page) -> None:
    """A text's title, author, size and credit."""
    row = page.subject
    page.headline(page.results.unit_name(row["text_id"]))
    if "variety" not in row:
        written = page.say("text.model_written") if row.get("source") == "model-written" else ""
        page.caveat(page.say("text.sample"), written)
    writer = {"writer": _unit(page.results, row)} if row.get("author") else {}
    columns = {"corpus": "text", "writer": "unit", "variety": "variety", "year": "year"}
    page.facts(row | writer | {"corpus": capitalised(page.results.title)}, columns | _SIZES)
    page.note(" · ".join(filter(None, map(row.get, _CREDIT))) if "variety" in row else "")


def opening(page: Page) -> None:
    """A quotable text's first sentences, each above its codes."""
    rows = page.results.rows("openings", text_id=page.about.name)
    if rows and page.about.quotable:
        page.heading(page.say("opening.heading"))
        page.paragraph(page.say("opening.key"))
        for row in rows:
            page.paragraph(row["written"], style="quotation")
            page.paragraph(page.wording.syllables(row["codes"]), style="scansion")


def account(page: Page) -> None:
    """What the coder had to do to one text."""
    row = page.subject
    page.heading(page.say("text.account"))
    if not row["words"]:
        page.paragraph(page.say("text.coded"))
        return
    page.paragraph(page.say("coder.kinds"))
    page.facts(row, _ACCOUNT | {"left_out": "count", "old_spelling": "flag"})
    if page.about.quotable:
        examples = page.results.rows("accounts", text_id=row["text_id"])
        columns = {"written": "text", "reading": "text", "kind": "term", "count": "count"}
        page.table("accounts", examples, columns, most=30)
    page.note(page.say("text.explore"), "" if page.about.quotable else page.say("text.private"))


def coder(page: Page) -> None:
    """What the coder had to do to a corpus."""
    results = page.results
    page.heading(page.say("coder.heading"))
    accounted = [row for row in results.rows("groups") if row["words"]]
    page.paragraph(page.say("coder.kinds" if accounted else "coder.no_accounts"))
    page.table("accounts", accounted, {"group": "group", "words": "count"} | _ACCOUNT)
    if corrected := _corrected(results):
        page.paragraph(page.say("coder.overrides", count=corrected))
    if count := len(results.columns("disagreements")["word"]):
        page.paragraph(
            page.say("coder.disagreements", count=count, file=_table_file(page, "disagreements"))
        )
        if results.outline.reference:
            columns = {"word": "text", "count": "count", "syllables": "text", "stress": "count"}
            columns |= {"pyphen_syllables": "text", "pyphen_stress": "count"}
            with page.folded(page.say("coder.commonest")):
                page.table("disagreements", results.rows("disagreements", 25), columns)


def _corrected(results: Results) -> int:
    return sum(entry["applied"] > 0 for entry in results.rows("overrides"))


def in_methods(page: Page) -> None:
    """The corpora and their coding, for a paper."""
    page.paragraph(*(_described(page, corpus) for corpus in page.corpora))
    if len(page.corpora) > 1:
        page.paragraph(page.say("methods.apart"))
    texts = [corpus.columns("texts") for corpus in page.corpora]
    if profiles := _profiles(page):
        page.paragraph(
            page.say("methods.coding", source=page.cite("galves2012"), profiles=profiles)
        )
    counts = {
        "supplied": sum(own["format"].count("codes") for own in texts),
        "restored": sum(own["old_spelling"].count(True) for own in texts),
        "corrected": _corrected(page.results),
    }
    page.paragraph(*(page.say(f"methods.{key}", count=n) for key, n in counts.items() if n))
    if (passages := page.results.settings.get("passages", "all")) != "all":
        page.paragraph(page.say(f"methods.{passages}"))


def _profiles(page: Page) -> str:
    """Each coding, and if there are several, the corpora that have it."""
    users: dict[str, dict[str, None]] = {}
    for corpus in page.corpora:
        for row in (row for row in corpus.rows("codings") if row["profile"]):
            coding = page.say(f"methods.{row['syllabifier'] or 'rules'}", profile=row["profile"])
            users.setdefault(coding, {})[corpus.title] = None
    return page.wording.join(
        f"{coding} ({page.wording.join(titles)})" if len(users) > 1 else coding
        for coding, titles in users.items()
    )


def _described(page: Page, corpus: Results) -> str:
    """Texts that have no group are not counted, since they were not compared."""
    groups = [
        page.say(
            "methods.group",
            name=_name_once(page, corpus, group),
            count=row["texts"],
            by=page.say("brief.by", count=row["authors"]) if row["authors"] else "",
            symbols=row["symbols"],
        )
        for group in corpus.groups
        for row in corpus.rows("groups", group=group)
    ]
    name = corpus.outline.reference or "own"
    source = "; ".join(map(page.cite, _SOURCES.get(name, ())))
    title = capitalised(corpus.title)
    described = page.say(
        f"methods.corpus_{name}", title=title, source=source, groups=page.wording.join(groups)
    )
    if not corpus.outline.reference and (ours := sum(corpus.columns("texts")["is_reference"])):
        described += " " + page.say(
            "methods.pooled", count=ours, source="; ".join(map(page.cite, _SOURCES["novels"]))
        )
    column = corpus.outline.group_by
    return described + f" {page.say('methods.grouped', column=column)}" * (column != "variety")


def _name_once(page: Page, corpus: Results, group: str) -> str:
    """In full in the first corpus that has the group."""
    first = next(each for each in page.corpora if group in each.groups)
    return corpus.name(group) if first is corpus else page.wording.term("short", group)


def software(page: Page) -> None:
    """The versions of the software, for a paper."""
    versions = {name: version(name) for name in ("numpy", "snakemake")}
    versions["rhythmforest"] = __version__
    seed = str(page.results.settings.get("seed", 0))
    page.paragraph(
        page.say("methods.software", source=page.cite("rhythmforest"), seed=seed, **versions)
    )


def code(page: Page) -> None:
    """The five symbols, and the words that count as unstressed."""
    page.heading(page.say("code.heading"))
    page.paragraph(page.say("code.intro"))
    rows = [
        {
            "symbol": symbol,
            "shown": page.wording.syllables(symbol),
            "is": page.say(f"code.{symbol}"),
        }
        for symbol in "01234"
    ]
    page.table("symbols", rows, dict.fromkeys(("symbol", "shown", "is"), "text"))
    page.paragraph(page.say("code.example"))
    lists = {
        (r["text_language"], r["profile"], r["words"])
        for c in page.corpora
        for r in c.rows("unstressed")
    }
    page.heading(page.say("unstressed.heading"), 3)
    page.paragraph(page.say("unstressed.intro"))
    page.items(
        page.say(
            "unstressed.list",
            language=page.wording.term("language", language),
            profile=profile,
            words=words.replace(" ", ", "),
        )
        for language, profile, words in sorted(lists, key=lambda each: (each[0] != "pt", each))
    )


def credits(page: Page) -> None:
    """Whom to credit for the texts, and what the report holds of them."""
    editions = Counter(
        (corpus.title, *cells)
        for corpus in page.corpora
        for cells in zip_longest(*(corpus.columns("texts")[name] for name in _CREDIT), fillvalue="")
        if any(cells[1:])
    )
    columns = ("corpus", *_CREDIT)
    rows = [dict(zip(columns, key, strict=True), texts=count) for key, count in editions.items()][
        :_MOST_ROWS
    ]
    page.heading(page.say("credits.heading"))
    page.paragraph(page.say("credits.privacy"))
    page.table("credits", rows, dict.fromkeys(columns, "text") | {"texts": "count"}, most=20)
    if any(
        corpus.outline.reference in ("translations", "newspapers", "languages")
        for corpus in page.corpora
    ):
        page.note(page.say("credits.share_alike"))
