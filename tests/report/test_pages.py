import csv
import shutil
import subprocess
from base64 import b64decode
from dataclasses import replace
from io import StringIO

import pypdfium2
import pytest
from lxml import html

from rhythmforest.report.contents import Figure
from rhythmforest.report.drawing.tree_sources import to_forest, to_graphviz
from rhythmforest.report.figures import draw
from rhythmforest.report.html.site import Site
from rhythmforest.report.outline import Drawn, Outline, Subject, site_files
from rhythmforest.report.page import Page
from tests.report.pages import results_of

ODD = '=SUM(A1) <i>50% & $x_1$ [a] ~^\\ "Łódź" 日本'
ROWS = [
    {
        "name": ODD,
        "share": 0.12345,
        "n": 1234567,
        "change": -0.0123,
        "context": "020",
        "none": None,
    },
    {"name": "[b", "share": None, "n": 7, "change": 0.5, "context": "4", "none": None},
    {"name": "beyond the cap", "share": 1.0, "n": 1, "change": 0.0, "context": "", "none": None},
]
COLUMNS = {"name": "text", "share": "percent1", "n": "count", "change": "points", "none": "count"}


def page_with_table(language="en", columns=COLUMNS):
    results = results_of({}, language)
    page = Page("author", results, [results], Subject("author", "author-x"))
    page.table("demo", ROWS, columns, {name: name for name in columns}, most=2)
    tree = html.fromstring(f"<div>{''.join(page.html)}</div>")
    files = {a.get("download"): b64decode(a.get("href").split(",")[1]) for a in tree.iter("a")}
    return tree, files


def compiled(source, folder):
    if not shutil.which("pdflatex"):
        pytest.skip("needs pdflatex")
    (folder / "a.tex").write_bytes(source)
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "a"]
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    assert run.returncode == 0, run.stdout
    assert "Overfull" not in run.stdout
    return pypdfium2.PdfDocument(folder / "a.pdf")[0].get_textpage().get_text_range()


def test_a_table_shows_text_as_text_and_says_when_it_is_cut():
    tree, _ = page_with_table()
    assert [[cell.text_content() for cell in row] for row in tree.iter("tr")] == [
        ["name", "share", "n", "change"],
        [ODD, "12.3%", "1,234,567", "−1.23"],
        ["[b", "–", "7", "+50.00"],
    ]
    assert "The first 2 rows of 3." in tree.text_content()


@pytest.mark.parametrize(("language", "separator", "mark"), [("en", ",", "."), ("pt", ";", ",")])
def test_the_csv_is_the_table_shown_with_numbers_that_a_spreadsheet_reads(
    language, separator, mark
):
    content = page_with_table(language)[1]["x-demo.csv"].decode("utf-8-sig")
    assert list(csv.reader(StringIO(content), delimiter=separator)) == [
        ["name", "share", "n", "change"],
        [f"'{ODD}", f"12{mark}3%", "1234567", f"-1{mark}23"],
        ["[b", "", "7", f"50{mark}00"],
    ]


def test_the_latex_table_compiles_and_is_the_table_shown(tmp_path):
    _, files = page_with_table(columns=COLUMNS | {"context": "context"})
    text = compiled(files["x-demo.tex"], tmp_path)
    for part in ("=SUM(A1) <i>50% & $x_1$ [a]", "12.3%", "1,234,567", "[b", "a sentence end"):
        assert part in text
    assert "beyond" not in text


def test_a_tree_compiles_with_latex_and_graphviz(tmp_path):
    contexts = ["00", "10", "20", "30", "1", "2", "3", "4"]
    assert set(contexts) < set(compiled(to_forest(ODD, contexts).encode(), tmp_path).split())
    if shutil.which("dot"):
        drawn = subprocess.check_output(["dot", "-Tsvg"], input=to_graphviz(ODD, contexts).encode())
        labels = html.fromstring(drawn, parser=html.HTMLParser(encoding="utf-8")).xpath(
            "//text/text()"
        )
        assert sorted(labels) == sorted([ODD, "0", *contexts])


def test_an_empty_table_is_not_offered_nor_a_fold_that_holds_only_one():
    results = results_of({})
    page = Page("checks", results, [results])
    with page.folded("More"):
        page.table("demo", [], COLUMNS)
    assert (page.html, page.downloads) == ([], {})


def test_a_figure_cannot_read_a_table_that_its_rule_does_not_wait_for(monkeypatch):
    monkeypatch.setattr(
        Figure, "function", lambda _: lambda sheet, results: results.rows("forests")
    )
    results = results_of({})
    draw(Drawn(Figure("forests", "demo", reads=["forests"]), "demo"), results)
    with pytest.raises(KeyError, match="reads the table forests"):
        draw(Drawn(Figure("forests", "demo", reads=["notices"]), "demo"), results)


def test_periods_are_ordered_by_date_and_other_groups_by_name():
    def order(*spans):
        names = ("group", "first_year", "last_year")
        return results_of({"groups": [dict(zip(names, s, strict=True)) for s in spans]}).groups

    assert order(("XIX", 1801, 1890), ("XVIII", 1710, 1799)) == ["XVIII", "XIX"]
    assert order(("EP", 1843, 1917), ("BP", 1844, 1914)) == ["BP", "EP"]
    assert order(("EP", 1843, 1850), ("BP", None, None)) == ["BP", "EP"]


def test_the_site_writes_just_the_declared_files_and_links_to_no_empty_one():
    text = {"text_id": "t", "title": ODD, "variety": "A", "group": "A", "words": 5, "symbols": 9}
    outline = Outline(groups={"A": "a"}, subjects=(Subject("text", "t"), Subject("text", "gone")))
    main = results_of({"texts": [text]}, outline=outline)
    further = results_of({"texts": [text]}, outline=replace(outline, name="more", subjects=()))
    files = dict(Site([main, further]).files())
    assert list(files) == site_files([main.outline, further.outline])
    empty = {path for path, content in files.items() if b"nothing to show" in content}
    assert {"talk.html", "texts/gone.html", "tables/authors.csv"} <= empty
    for path in (path for path in files if path.endswith(".html")):
        tree = html.fromstring(files[path].decode(), base_url=f"file:///{path}")
        tree.make_links_absolute()
        linked = {a.removeprefix("file:///") for a in tree.xpath("//a/@href") if "data:" not in a}
        assert linked <= files.keys() - empty, path
    assert html.fromstring(files["texts/t.html"].decode()).findtext(".//h1") == ODD


def test_links_end_a_section_and_folded_prose_stays_folded():
    results = results_of({})
    page = Page("front", results, [results])
    page.more("checks")
    page.paragraph("open")
    with page.folded("fold"):
        page.paragraph("hidden")
    tree = html.fromstring(f"<div>{''.join(page.html)}</div>")
    assert [part.tag for part in tree.iterdescendants()] == ["p", "a", "details", "summary", "p"]


@pytest.mark.parametrize("quotable", [False, True])
def test_a_shipped_sample_is_labelled_and_only_a_quotable_text_shows_its_words(quotable):
    sample = {"text_id": "s", "title": "A barca", "words": 9, "source": "model-written"}
    account = {"text_id": "s", "kind": "guessed", "written": "Kowalsky", "count": 1}
    opening = {"text_id": "s", "written": "Era uma vez.", "codes": "303034"}
    outline = Outline(subjects=(Subject("text", "s", quotable=quotable),))
    tables = {"samples": [sample], "accounts": [account], "openings": [opening]}
    files = dict(Site([results_of(tables, outline=outline)]).files())
    for path in ("texts/s.html", "corpus.html", "tables/samples.csv", "tables/samples.tex"):
        assert files[path].count(b"A barca") == files[path].count(b"A barca (model-written)") > 0
    assert (b"Kowalsky" in files["texts/s.html"]) == quotable
    assert (b"Era uma vez." in files["texts/s.html"]) == quotable


def test_the_methods_count_only_the_texts_that_were_compared():
    texts = [
        {"text_id": name, "group": group}
        for name, group in zip("abc", ["EP", "EP", ""], strict=True)
    ]
    groups = [{"group": "EP", "texts": 2, "authors": 2, "symbols": 1500}]
    methods = dict(Site([results_of({"texts": texts, "groups": groups})]).files())["methods.html"]
    assert b"2 texts by 2 authors (1,500 symbols) in European Portuguese (EP)" in methods
    assert b"The rhythmforest contributors (n.d.). rhythmforest" in methods
    assert b"permut" not in methods


def test_the_methods_say_which_corpus_has_which_profile():
    corpora = [
        results_of(
            {"codings": [{"profile": profile, "syllabifier": "rules"}]}, outline=Outline(name=name)
        )
        for name, profile in (("", "galves2012"), ("poems", "verse"))
    ]
    methods = dict(Site(corpora).files())["methods.html"].decode()
    assert f"verse, with syllables and stress found by rule ({corpora[1].title})" in methods


def test_an_example_marks_the_stress_and_the_context():
    phrase = {"context": "01", "syllables": "o me.ni.no", "codes": "2010", "start": 1, "stop": 3}
    results = results_of({"phrases": [phrase]})
    page = Page("corpus", results, [results])
    page.examples("01")
    assert "o <u>me·<b>ni</b></u>·no" in page.html[0]
