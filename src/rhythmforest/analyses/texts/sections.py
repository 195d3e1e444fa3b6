"""What the texts are, how they were coded, and whom to credit for them.

Only the columns named here reach the report, and only a quotable text's words.
"""

from collections import Counter
from collections.abc import Iterator
from importlib.metadata import version
from itertools import compress, zip_longest

from rhythmforest.report.page import Page
from rhythmforest.report.results import Results, capitalised
from rhythmforest.tables import Row
from rhythmforest.version import __version__

_MOST_NOTICES, _MOST_NAMES, _MOST_ROWS = 12, 6, 300
# A text may have been left out because its author withdrew, so the report does not name it.
_UNUSED_FILES = ("left_out", "misplaced", "unread_sheet", "absent_texts", "unplaced")
_SIZES = {"words": "count", "sentences": "count", "symbols": "count"}
_TEXT = {"year": "year", "words": "count", "symbols": "count"}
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
    """The notices, and the entries of words.csv, which may be private and so are in no report."""
    entries = sorted(page.results.rows("overrides"), key=lambda entry: entry["applied"])
    uses = page.wording.join((page.say("notice.use", entry) for entry in entries), 30)
    page.items([*_notices(page), entries and page.say("notice.overrides", names=uses)])


def to_check(page: Page) -> None:
    """The notices that may stand in a report that is sent to others."""
    found = _notices(page)
    with page.folded(page.say("notice.heading", count=len(found))):
        page.items(found, style="notices")


def _notices(page: Page) -> list[str]:
    """What the user should look at, though the run went through."""
    is_sent, found = page.kind == "front", []
    for corpus in (c for c in page.corpora if c.outline.is_first or not c.outline.reference):
        public = corpus.public_names if is_sent else {}
        for row in corpus.rows("notices"):
            if is_sent and row["kind"] in (*_UNUSED_FILES, "misspelt_column"):
                continue
            names = [public.get(name, name) for name in row["names"].split("; ")[:_MOST_NAMES]]
            first = dict(zip(("file", "column", "meant"), names, strict=False))
            if row["count"] > _MOST_NAMES:
                names[-1] = page.say("word.more", count=row["count"] - _MOST_NAMES + 1)
            text = page.say(f"notice.{row['kind']}", first, row, names=names)
            found.append(f"{corpus.corpus}: {text}" if corpus.corpus else text)
    if len(found) > _MOST_NOTICES:
        found[_MOST_NOTICES:] = [page.say("notice.more", count=len(found) - _MOST_NOTICES)]
    return found


def introduction(page: Page) -> None:
    """What the user's texts are. The terminal says it only if they are pooled with the novels."""
    for corpus in (corpus for corpus in page.corpora if not corpus.outline.reference):
        if page.kind == "front" or True in corpus.columns("texts")["is_reference"]:
            page.paragraph(_in_brief(corpus))


def _in_brief(corpus: Results) -> str:
    """How many texts a corpus has, by whom and from when. The user's own are counted apart."""
    columns = corpus.columns("texts")
    if name := corpus.outline.reference:
        return corpus.say(f"brief.{name}", _counted(corpus, True), stories=len({*columns["pair"]}))
    if True not in columns["is_reference"]:
        key = "brief.only" if corpus.outline.is_alone else "brief.own"
        return corpus.say(key, _counted(corpus, False))
    ours = sum(compress(columns["symbols"], columns["is_reference"])) / sum(columns["symbols"])
    novels = corpus.say("brief.part_novels", _counted(corpus, True))
    own = corpus.say("brief.part_own", _counted(corpus, False))
    return corpus.say("brief.pooled", novels=novels, own=own, share=1 - ours)


def _counted(corpus: Results, is_reference: bool) -> Row:
    """The values of a sentence on these texts. It says so if only some have an author or a year."""
    columns, say = corpus.columns("texts"), corpus.say
    chosen = list(map(is_reference.__eq__, columns["is_reference"]))
    count, years = sum(chosen), list(filter(None, compress(columns["year"], chosen)))
    names = Counter(compress(zip(columns["variety"], columns["author"], strict=True), chosen))
    authors = [texts for (_, author), texts in names.items() if author]
    by = say("brief.by", count=len(authors)) if authors else ""
    if 0 < sum(authors) < count:
        by += say("brief.unattributed", count=count - sum(authors))
    span = "–".join(map(str, sorted({min(years), max(years)}))) if years else ""
    key = "brief.years" if len(years) == count else "brief.some_years"
    return {"count": count, "by": by, "years": span and say(key, span=span, count=len(years))}


def corpus(page: Page) -> None:
    """What a corpus is, and the size of each group."""
    results = page.results
    page.paragraph(_in_brief(results))
    rows = (results.rows("groups", group=group)[0] for group in results.groups)
    groups = [row | {"authors": row["authors"] or None} for row in rows]
    columns = {"group": "group", "authors": "count", "texts": "count"}
    page.table("groups", groups, columns | {"words": "count", "symbols": "count"} | _YEARS, most=12)
    page.note(page.say("corpus.symbols"))


def corpus_texts(page: Page) -> None:
    """The list of a corpus's texts and samples."""
    results = page.results
    page.heading(page.say("corpus.texts"))
    varieties = [each.variety for each in results.outline.subjects if each.kind == "variety"]
    if not set(varieties) <= set(results.groups):
        page.links({results.name(name): results.link(name, "variety") for name in varieties})
    with page.folded(page.say("corpus.list", count=len(results.places("texts")))):
        _listing(page, "texts", {"text_id": "unit", "writer": "unit", "variety": "text"} | _TEXT)
    if results.places("samples"):
        page.section("samples", level=3)
        _listing(page, "samples", {"text_id": "unit"} | _SIZES)


def _listing(page: Page, table: str, columns: dict[str, str], **cells: str) -> None:
    """A table of the texts or authors that have these cells, unless they are too many."""
    results = page.results
    if len(results.places(table, **cells)) > _MOST_ROWS:
        page.paragraph(page.say("page.too_many", file=results.table_file(table)))
    else:
        rows = [row | _writer(results, row) for row in results.rows(table, **cells)]
        page.table(table, rows, columns)


def _writer(results: Results, row: Row) -> Row:
    """The cell `writer`: the author's name, with the variety if a namesake has the plain one."""
    namesake = f"{row.get('author')} ({row.get('variety')})"
    return {"writer": namesake if results.link(namesake) else row.get("author", "")}


def authors(page: Page) -> None:
    """The table of a corpus's authors."""
    if page.results.places("authors"):
        page.section("authors")
        columns = {"writer": "unit", "variety": "text", "first_year": "year", "texts": "count"}
        _listing(page, "authors", columns | {"words": "count", "sentence_length": "number1"})


def variety(page: Page) -> None:
    """A variety's name and size."""
    results, name = page.results, page.about.variety
    page.headline(f"{capitalised(results.name(name))}: {results.title}")
    places, columns = results.places("texts", variety=name), results.columns("texts")
    words, symbols = ([columns[key][place] for place in places] for key in ("words", "symbols"))
    sizes = {"authors": len(results.places("authors", variety=name)) or None, "texts": len(places)}
    sizes |= {"words": None if None in words else sum(words), "symbols": sum(symbols)}
    page.facts(sizes, dict.fromkeys(sizes, "count"))


def author(page: Page) -> None:
    """An author's name, variety and dates."""
    page.headline(page.about.author)
    columns = {"corpus": "text", "variety": "variety", "texts": "count", "words": "count"}
    page.facts(page.subject | {"corpus": capitalised(page.results.title)}, columns | _YEARS)


def own_texts(page: Page) -> None:
    """The texts of a variety or an author."""
    page.heading(page.say("corpus.texts"))
    whose = {"variety": page.about.variety, "author": page.about.author}
    columns = {"text_id": "unit"} | ({} if page.about.author else {"writer": "unit"})
    _listing(page, "texts", columns | _TEXT, **{key: name for key, name in whose.items() if name})


def text(page: Page) -> None:
    """A text's title, author, size and credit. If it may be quoted, its first sentences follow."""
    row, results = page.subject, page.results
    page.headline(results.unit_name(row["text_id"]))
    if "variety" not in row:
        is_model_written = row.get("source") == "model-written"
        page.caveat(page.say("text.sample"), is_model_written and page.say("text.model_written"))
    columns = {"corpus": "text", "writer": "unit", "variety": "variety", "year": "year"}
    known = row | _writer(results, row) | {"corpus": capitalised(results.title)}
    page.facts(known, columns | _SIZES)
    page.note("variety" in row and " · ".join(filter(None, map(row.get, _CREDIT))))
    if page.about.quotable and (sentences := results.rows("openings", text_id=page.about.name)):
        page.section("opening")
        for sentence in sentences:
            page.paragraph(sentence["written"], style="quotation")
            page.paragraph(page.wording.syllables(sentence["codes"]), style="scansion")


def account(page: Page) -> None:
    """What the coder had to do to one text."""
    row = page.subject
    page.heading(page.say("text.account"))
    page.paragraph(page.say("coder.kinds" if row["words"] else "text.coded"))
    if not row["words"]:
        return
    page.facts(row, _ACCOUNT | {"left_out": "count", "old_spelling": "flag"})
    if page.about.quotable:
        columns = {"written": "text", "reading": "text", "kind": "term", "count": "count"}
        examples = page.results.rows("accounts", text_id=row["text_id"])
        page.table("accounts", examples, columns, most=30)
    page.note(page.say("text.explore"), not page.about.quotable and page.say("text.private"))


def coder(page: Page) -> None:
    """What the coder had to do to a corpus."""
    results = page.results
    accounted = [row for row in results.rows("groups") if row["words"]]
    page.section("coder", page.say("coder.kinds" if accounted else "coder.no_accounts"))
    page.table("accounts", accounted, {"group": "group", "words": "count"} | _ACCOUNT)
    if corrected := _corrected(results):
        page.paragraph(page.say("coder.overrides", count=corrected))
    if count := len(results.places("disagreements")):
        file = results.table_file("disagreements")
        page.paragraph(page.say("coder.disagreements", count=count, file=file))
    if results.outline.reference:
        columns = {"word": "text", "count": "count", "syllables": "text", "stress": "count"}
        columns |= {"pyphen_syllables": "text", "pyphen_stress": "count"}
        with page.folded(page.say("coder.commonest")):
            page.table("disagreements", results.rows("disagreements", 25), columns)


def _corrected(results: Results) -> int:
    return sum(map(bool, results.columns("overrides")["applied"]))


def in_methods(page: Page) -> None:
    """The corpora and their coding, for a paper."""
    named: set[str] = set()
    users: dict[str, dict[str, None]] = {}
    for corpus in page.corpora:
        page.paragraph(*_described(page, corpus, named))
        for row in (row for row in corpus.rows("codings") if row["profile"]):
            coding = page.say(f"methods.{row['syllabifier'] or 'rules'}", row)
            users.setdefault(coding, {})[corpus.title] = None
    page.paragraph(page.corpora[1:] and page.say("methods.apart"))
    each = [f"{coding} ({page.wording.join(titles)})" for coding, titles in users.items()]
    if profiles := each if each[1:] else list(users):
        source = page.cite("galves2012")
        page.paragraph(page.say("methods.coding", source=source, profiles=profiles))
    texts = [corpus.columns("texts") for corpus in page.corpora]
    counts = {
        "supplied": sum(own["format"].count("codes") for own in texts),
        "restored": sum(own["old_spelling"].count(True) for own in texts),
        "corrected": _corrected(page.results),
    }
    page.paragraph(*(page.say(f"methods.{key}", count=n) for key, n in counts.items() if n))
    if (passages := page.results.settings.get("passages", "all")) != "all":
        page.paragraph(page.say(f"methods.{passages}"))


def _described(page: Page, corpus: Results, named: set[str]) -> Iterator[str]:
    """A corpus's groups and sources. A group that is not yet `named` gets its full name."""
    groups = []
    for row in (corpus.rows("groups", group=group)[0] for group in corpus.groups):
        name = (corpus.short if row["group"] in named else corpus.name)(row["group"])
        by = page.say("brief.by", count=row["authors"]) if row["authors"] else ""
        groups.append(page.say("methods.group", row, name=name, count=row["texts"], by=by))
    named.update(corpus.groups)
    name, ours = corpus.outline.reference, sum(corpus.columns("texts")["is_reference"])
    source = "; ".join(map(page.cite, _SOURCES[name or "novels"] if ours else ()))
    yield corpus.say(f"methods.corpus_{name or 'own'}", source=source, groups=groups)
    if ours and not name:
        yield page.say("methods.pooled", count=ours, source=source)
    if corpus.outline.group_by != "variety":
        yield page.say("methods.grouped", column=corpus.outline.group_by)


def software(page: Page) -> None:
    """The versions of the software, for a paper."""
    values = {name: version(name) for name in ("numpy", "snakemake")}
    values |= {"rhythmforest": __version__, "seed": str(page.results.settings.get("seed", 0))}
    page.paragraph(page.say("methods.software", values, source=page.cite("rhythmforest")))


def code(page: Page) -> None:
    """The five symbols, and the words that count as unstressed."""
    page.section("code")
    rows = [{"symbol": s, "shown": s, "is": page.say(f"code.{s}")} for s in "01234"]
    page.table("symbols", rows, {"symbol": "text", "shown": "syllables", "is": "text"})
    page.paragraph(page.say("code.example"))
    page.section("unstressed", level=3)
    rows = [row for corpus in page.corpora for row in corpus.rows("unstressed")]
    lists = (page.say("unstressed.list", r, words=r["words"].replace(" ", ", ")) for r in rows)
    page.items(dict.fromkeys(lists))


def credits(page: Page) -> None:
    """Whom to credit for the texts, and what the report holds of them."""
    rows = []
    for corpus in page.corpora:
        editions = Counter(zip_longest(*map(corpus.columns("texts").__getitem__, _CREDIT)))
        for cells, count in editions.most_common(_MOST_ROWS):
            row = dict(zip(_CREDIT, cells, strict=True), corpus=capitalised(corpus.title))
            rows += [row | {"texts": count}] * any(cells)
    page.section("credits")
    columns = dict.fromkeys(("corpus", *_CREDIT), "text") | {"texts": "count"}
    page.table("credits", rows, columns, most=20)
    shared = {"translations", "newspapers", "languages"}
    if any(corpus.outline.reference in shared for corpus in page.corpora):
        page.note(page.say("credits.share_alike"))
