"""What the texts are, how they were coded, and whom to credit for them.

Only the columns named here reach the report, and only a quotable text's words.
"""

from collections import Counter
from collections.abc import Collection
from importlib.metadata import version

from rhythmforest.report.page import Page
from rhythmforest.report.pairs import capitalised
from rhythmforest.report.results import Results
from rhythmforest.tables import Row
from rhythmforest.version import __version__

_OPEN_NOTICES, _MOST_NOTICES, _MOST_ROWS = 3, 12, 200
# A text may have been left out because its author withdrew, so the report does not name it.
_ABOUT_UNUSED_FILES = ("left_out", "misplaced", "unread_sheet")
_SIZES = {"words": "count", "sentences": "count", "symbols": "count"}
_YEARS = {"first_year": "year", "last_year": "year"}
_ACCOUNT = dict.fromkeys(("spelled_out", "restored", "guessed", "skipped"), "count")
_CREDIT = ("source", "credit", "licence")
_SOURCES = {
    "novels": ("cligs", "eltec"),
    "translations": ("ntrex",),
    "newspapers": ("bosque",),
    "languages": ("ntrex",),
}


def notices(page: Page) -> None:
    """The entries of words.csv may be private names, so only the terminal lists them."""
    entries = sorted(page.results.rows("overrides"), key=lambda entry: entry["applied"])
    uses = [f"{entry['word']} ({page.wording.number(entry['applied'])}×)" for entry in entries]
    listed = page.say("notice.overrides", names=page.wording.join(uses, 30))
    page.items([*_notices(page), listed if uses else ""])


def to_check(page: Page) -> None:
    found = _notices(page, but=_ABOUT_UNUSED_FILES)
    page.items(found[:_OPEN_NOTICES], style="notices")
    with page.folded(page.say("notice.heading", count=len(found) - _OPEN_NOTICES)):
        page.items(found[_OPEN_NOTICES:], style="notices")


def _notices(page: Page, but: Collection[str] = ()) -> list[str]:
    """What the user should look at, though the run went through."""
    lines = []
    for corpus in (
        each for each in page.corpora if not (each.corpus and each.outline.is_reference)
    ):
        for row in (row for row in corpus.rows("notices") if row["kind"] not in but):
            names = row["names"].split("; ")
            listed = page.wording.join(names, 6)
            text = page.say(f"notice.{row['kind']}", count=len(names), names=listed)
            lines.append(f"{corpus.corpus}: {text}" if corpus.corpus else text)
    if len(lines) > _MOST_NOTICES:
        lines[_MOST_NOTICES:] = [page.say("notice.more", count=len(lines) - _MOST_NOTICES)]
    return lines


def introduction(page: Page) -> None:
    if len(page.corpora) > 1:
        page.paragraph(page.say("front.corpora", count=len(page.corpora)))
        page.items(map(_in_brief, page.corpora))
    else:
        page.paragraph(_in_brief(page.results, "only"))
    page.paragraph(page.say("front.code"))


def _in_brief(corpus: Results, own: str = "own") -> str:
    texts = corpus.rows("texts")
    authors, years = len(corpus.rows("authors")), [row["year"] for row in texts if row["year"]]
    span = "–".join(str(round(year)) for year in sorted({min(years), max(years)})) if years else ""
    name = (corpus.corpus or "novels") if corpus.outline.is_reference else own
    values = {
        "title": capitalised(corpus.title),
        "count": len(texts),
        "stories": len({row.get("pair") for row in texts}),
        "by": corpus.say("brief.by", count=authors) if authors else "",
        "years": f", {span}" if span else "",
    }
    return corpus.say(f"brief.{name}", **values)


def corpus(page: Page) -> None:
    results = page.results
    if results.outline.is_reference:
        page.paragraph(_in_brief(results), page.say(f"about.{results.corpus or 'novels'}"))
    else:
        page.paragraph(_in_brief(results))
    rows = (results.rows("groups", group=group)[0] for group in results.groups)
    groups = [row | {"authors": row["authors"] or None} for row in rows]
    columns = {"group": "group", "authors": "count", "texts": "count"}
    page.table("groups", groups, columns | {"words": "count", "symbols": "count"} | _YEARS)
    page.note(page.say("corpus.symbols"))


def corpus_texts(page: Page) -> None:
    results, texts = page.results, page.results.rows("texts")
    page.heading(page.say("corpus.texts"))
    varieties = dict.fromkeys(row["variety"] for row in texts)
    if not varieties.keys() <= set(results.groups):
        page.links({results.name(name): results.link(name, "variety") for name in varieties})
    with page.folded(page.say("corpus.list", count=len(texts))):
        _texts(page, texts, {"writer": "unit", "variety": "group"})
    if samples := results.rows("samples"):
        page.heading(page.say("corpus.samples"), 3)
        page.paragraph(page.say("corpus.about_samples"))
        columns = {"text_id": "unit"} | _SIZES
        page.table("samples", samples, columns, most=_MOST_ROWS)


def _texts(page: Page, texts: list[Row], columns: dict[str, str]) -> None:
    rows = [row | {"writer": _unit(page.results, row)} for row in texts]
    shown = {"text_id": "unit", **columns, "year": "year", "words": "count", "symbols": "count"}
    page.table("texts", rows, shown, most=_MOST_ROWS)


def _unit(results: Results, row: Row) -> str:
    """An author's name, with the variety if a namesake has the plain one."""
    namesake = f"{row['author']} ({row['variety']})"
    return namesake if results.link(namesake) else str(row["author"])


def authors(page: Page) -> None:
    rows = [row | {"author": _unit(page.results, row)} for row in page.results.rows("authors")]
    if rows:
        page.heading(page.say("authors.heading"))
        page.paragraph(page.say("authors.table"))
        columns = {"author": "unit", "variety": "group", "first_year": "year", "texts": "count"}
        columns |= {"words": "count", "sentence_length": "number1"}
        page.table("authors", rows, columns, most=_MOST_ROWS)


def variety(page: Page) -> None:
    name, texts = page.results.name(page.about.variety), _texts_of(page)
    page.headline(f"{capitalised(name)}: {page.results.title}")
    sizes = {
        "authors": len({row["author"] for row in texts} - {""}) or None,
        "texts": len(texts),
        "words": sum(row["words"] or 0 for row in texts) or None,
        "symbols": sum(row["symbols"] for row in texts),
    }
    page.facts(sizes, dict.fromkeys(sizes, "count"))


def author(page: Page) -> None:
    page.headline(page.about.author)
    page.facts(page.subject, {"variety": "variety", "texts": "count", "words": "count"} | _YEARS)


def own_texts(page: Page) -> None:
    if texts := _texts_of(page):
        page.heading(page.say("corpus.texts"))
        _texts(page, texts, {} if page.about.author else {"writer": "unit"})


def _texts_of(page: Page) -> list[Row]:
    author = {"author": page.about.author} if page.about.author else {}
    return page.results.rows("texts", variety=page.about.variety, **author)


def text(page: Page) -> None:
    row = page.subject
    page.headline(page.results.unit_name(row["text_id"]))
    if "variety" not in row:
        written = page.say("text.model_written") if row.get("source") == "model-written" else ""
        page.caveat(page.say("text.sample"), written)
    writer = {"writer": _unit(page.results, row)} if row.get("author") else {}
    page.facts({**row, **writer}, {"writer": "unit", "variety": "variety", "year": "year"} | _SIZES)
    page.note(" · ".join(filter(None, map(row.get, _CREDIT))) if "variety" in row else "")


def account(page: Page) -> None:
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
    results = page.results
    page.heading(page.say("coder.heading"))
    accounted = [row for row in results.rows("groups") if row["words"]]
    page.paragraph(page.say("coder.kinds" if accounted else "coder.no_accounts"))
    page.table("accounts", accounted, {"group": "group", "words": "count"} | _ACCOUNT)
    if corrected := _corrected(results):
        page.paragraph(page.say("coder.overrides", count=corrected))
    if disagreements := results.rows("disagreements"):
        page.paragraph(page.say("coder.disagreements", count=len(disagreements)))
        if results.outline.is_reference:
            columns = {"word": "text", "count": "count", "syllables": "text", "stress": "count"}
            columns |= {"pyphen_syllables": "text", "pyphen_stress": "count"}
            with page.folded(page.say("coder.commonest")):
                page.table("disagreements", disagreements, columns, most=25)


def _corrected(results: Results) -> int:
    return sum(entry["applied"] > 0 for entry in results.rows("overrides"))


def in_methods(page: Page) -> None:
    page.paragraph(*(_described(page, corpus) for corpus in page.corpora))
    if len(page.corpora) > 1:
        page.paragraph(page.say("methods.apart"))
    texts = [row for corpus in page.corpora for row in corpus.rows("texts")]
    if profiles := _profiles(page):
        page.paragraph(
            page.say("methods.coding", source=page.cite("galves2012"), profiles=profiles)
        )
    counts = {
        "supplied": sum(row["format"] == "codes" for row in texts),
        "restored": sum(bool(row["old_spelling"]) for row in texts),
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
    name = (corpus.corpus or "novels") if corpus.outline.is_reference else "own"
    source = "; ".join(map(page.cite, _SOURCES.get(name, ())))
    title = capitalised(corpus.title)
    described = page.say(
        f"methods.corpus_{name}", title=title, source=source, groups=page.wording.join(groups)
    )
    column = corpus.outline.group_by
    return described + f" {page.say('methods.grouped', column=column)}" * (column != "variety")


def _name_once(page: Page, corpus: Results, group: str) -> str:
    """In full in the first corpus that has the group."""
    first = next(each for each in page.corpora if group in each.groups)
    return corpus.name(group) if first is corpus else page.wording.term("short", group)


def software(page: Page) -> None:
    versions = {name: version(name) for name in ("numpy", "snakemake")}
    versions["rhythmforest"] = __version__
    seed = str(page.results.settings.get("seed", 0))
    page.paragraph(
        page.say("methods.software", source=page.cite("rhythmforest"), seed=seed, **versions)
    )


def code(page: Page) -> None:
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


def credits(page: Page) -> None:
    editions = Counter(
        (corpus.title, *(row.get(column, "") for column in _CREDIT))
        for corpus in page.corpora
        for row in corpus.rows("texts")
        if row.get("credit") or row.get("licence")
    )
    columns = ("corpus", *_CREDIT)
    rows = [dict(zip(columns, key, strict=True), texts=count) for key, count in editions.items()]
    page.heading(page.say("credits.heading"))
    page.paragraph(page.say("credits.privacy"))
    page.table(
        "credits", rows, dict.fromkeys(columns, "text") | {"texts": "count"}, most=_MOST_ROWS
    )
    if any(corpus.corpus and corpus.outline.is_reference for corpus in page.corpora):
        page.note(page.say("credits.share_alike"))
