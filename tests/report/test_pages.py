import csv
import re
import shutil
import subprocess
from base64 import b64decode
from dataclasses import replace
from io import StringIO

import pytest
from lxml import html

from rhythmforest.report.drawing import DrawnTree
from rhythmforest.report.html.site import Site
from rhythmforest.report.markup import render
from rhythmforest.report.outline import ASSETS, Outline, Subject, site_files
from rhythmforest.report.page import Page
from rhythmforest.report.wording import Wording
from tests.report.browsing import chromium
from tests.report.pages import markup, results_of
from tests.report.typesetting import compiled, paper, text_of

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
PHRASE = {"context": "01", "syllables": "o me.ni.no", "codes": "2010", "start": 1, "stop": 3}
TEXT = {"words": 5, "symbols": 9, "is_reference": False}
COLUMNS = {"name": "text", "share": "percent1", "n": "count", "change": "points2", "none": "count"}


def page_with_table(language="en", columns=COLUMNS):
    results = results_of({}, language)
    page = Page("author", results, [results], Subject("author", "author-x"))
    page.table("demo", ROWS, columns, {name: name for name in columns}, most=2)
    return html.fromstring(f"<div>{markup(page)}</div>"), downloads_of(page)


def downloads_of(page):
    links = html.fromstring(f"<div>{markup(page)}</div>").xpath("//a[@download]")
    return {a.get("download"): b64decode(a.get("href").split(",")[1]) for a in links}


def test_a_table_shows_text_as_text_and_holds_the_rows_that_are_folded_away():
    tree, _ = page_with_table()
    assert [[cell.text_content() for cell in row] for row in tree.iter("tr")] == [
        ["name", "share", "n", "change"],
        [ODD, "12.3%", "1,234,567", "−1.23"],
        ["[b", "–", "7", "+50.00"],
        ["beyond the cap", "100.0%", "1", "+0.00"],
    ]
    assert "The first 2 rows of 3." in tree.text_content()


@pytest.mark.parametrize(("language", "separator", "mark"), [("en", ",", "."), ("pt", ";", ",")])
def test_the_csv_is_the_table_shown_with_numbers_that_a_spreadsheet_reads(
    language, separator, mark
):
    content = page_with_table(language)[1]["main-x-demo.csv"].decode("utf-8-sig")
    assert list(csv.reader(StringIO(content), delimiter=separator)) == [
        ["name", "share", "n", "change"],
        [f"'{ODD}", f"12{mark}3%", "1234567", f"-1{mark}23"],
        ["[b", "", "7", f"50{mark}00"],
        ["beyond the cap", f"100{mark}0%", "1", f"0{mark}00"],
    ]


def test_the_latex_table_compiles_and_is_the_table_shown(tmp_path):
    _, files = page_with_table(columns=COLUMNS | {"context": "context"})
    text = compiled(files["main-x-demo.tex"], tmp_path)
    for part in ("=SUM(A1)", "<i>50%", "$x_1$ [a]", "12.3%", "1,234,567", "[b", "beyond"):
        assert part in text


@pytest.mark.parametrize("copies", [1, 40])
def test_a_paper_takes_in_a_table_with_its_caption_and_label(tmp_path, copies):
    results = results_of({}, outline=Outline("poems"))
    page = Page("corpus", results, [results])
    page.heading("Rates & shares")
    columns = COLUMNS | {"context": "context"}
    for _ in range(2):
        page.table("my_rates", ROWS * copies, columns, {name: name for name in columns})
    files = {name: source for name, source in downloads_of(page).items() if name.endswith("tex")}
    assert list(files) == ["poems-my_rates.tex", "poems-my_rates-2.tex"]
    for name, source in files.items():
        (tmp_path / name).write_bytes(source)
    text = compiled(paper(*files), tmp_path)
    assert re.search("Table 2: The corpus .poems.: the answer: Rates & shares", text)
    assert "The end." in text
    assert text.count("1,234,567") == 2 * copies
    assert r"\newlabel{tab:poems-my-rates-2}{{2}" in (tmp_path / "a.aux").read_text("utf-8")


def test_downloads_keep_an_examples_stress_and_context(tmp_path):
    results = results_of({"phrases": [PHRASE]})
    page = Page("corpus", results, [results])
    page.table("demo", [{"context": "01"}], {"examples": "examples"})
    files = downloads_of(page)
    assert "o [me·NI]·no" in files["main-demo.csv"].decode()
    assert r"o \underline{me·\textbf{ni}}·no" in files["main-demo.tex"].decode()
    assert "Examples" in compiled(files["main-demo.tex"], tmp_path)


@pytest.mark.parametrize("language", ["en", "pt"])
def test_a_long_table_sorts_all_its_rows_and_repeats_its_headings_in_print(tmp_path, language):
    results = results_of({}, language)
    page, number = Page("corpus", results, [results]), results.wording.number
    lows = [(n * 77 % 300 - 150) * 10.5 for n in range(300)]
    rows = [{"n": n, "span": f"{number(low, 1, signed=True)} to 9"} for n, low in enumerate(lows)]
    rows[0]["span"] = None
    page.table("demo", rows, {"n": "count", "span": "text"}, {"span": "Interval"}, most=5)
    shell = render("page.html", page=page, study="", menu=[], version="")
    (tmp_path / "a.html").write_text(shell, "utf-8")
    for asset in ASSETS:
        shutil.copy(asset, tmp_path)
    with chromium() as browser:
        browser.goto((tmp_path / "a.html").as_uri())
        shown = browser.locator("tr:visible td:first-child")
        rising = sorted(range(1, 300), key=lows.__getitem__)
        for expected in (rising, rising[::-1]):
            browser.get_by_role("button", name="Interval").click()
            assert list(map(int, shown.all_inner_texts())) == expected[:5]
        browser.locator(".downloads button").click()
        assert list(map(int, shown.all_inner_texts())) == [*rising[::-1], 0]
        assert not browser.locator(".downloads button").is_visible()
        *sheets, _ = text_of(browser.pdf())
    assert len(sheets) > 2
    assert all("Interval" in sheet for sheet in sheets)


@pytest.mark.parametrize(
    ("p", "shown"),
    [(0.05, "0.050"), (0.0503, "0.0503"), (0.05003, "0.05003"), (0.049996, "0.049996")],
)
def test_a_p_near_the_level_shows_on_which_side_it_lies(p, shown):
    assert Wording().p_value(p) == shown


def test_a_tree_compiles_with_latex_and_graphviz(tmp_path):
    contexts = ["00", "10", "20", "30", "1", "2", "3", "4"]
    tree = DrawnTree(contexts, ODD, colour="#b3261e", highlighted=["20"], notes={"20": "5%"})
    (tmp_path / "tree.tex").write_text(tree.source("tex"), "utf-8")
    for source in (tree.source("tex").encode(), paper("tree")):
        assert "0010205%301234" in "".join(compiled(source, tmp_path).split())
    assert re.findall(r"\[\{(\d+).*, marked", tree.source("tex")) == ["20"]
    if shutil.which("dot"):
        drawn = subprocess.check_output(["dot", "-Tsvg"], input=tree.source("dot").encode())
        svg = html.fromstring(drawn, parser=html.HTMLParser(encoding="utf-8"))
        labels = [label.replace("20 5%", "20") for label in svg.xpath("//text/text()")]
        assert sorted(labels) == sorted([ODD, "0", *contexts])
        assert svg.xpath("//text[@fill='#b3261e']/text()") == ["20 5%"]


def test_an_empty_table_is_not_offered_nor_a_fold_that_holds_only_one():
    results = results_of({})
    page = Page("checks", results, [results])
    with page.folded("More"):
        page.table("demo", [], COLUMNS)
    assert (page.blocks, page.files) == ([], {})


@pytest.mark.parametrize(
    "slip",
    [
        lambda page: page.say("no.wording"),
        lambda page: page.results.rows("no_table"),
        lambda page: page.table("demo", ROWS, {"no_column": "text"}),
        lambda page: page.table("demo", ROWS, {"change": "text"}),  # which has no heading
    ],
)
def test_a_slip_in_an_analysis_warns_and_goes_on(slip):
    results = results_of({})
    with pytest.warns(UserWarning, match="rhythmforest: "):
        slip(Page("checks", results, [results]))


def test_an_estimate_shows_its_interval_and_sorts_by_its_value():
    results = results_of({})
    page, row = Page("checks", results, [results]), {"low": -0.5, "high": 0.00004, "n": -0.25}
    page.table("demo", [row, row | {"low": None}], {"n": "signed3 estimate"})
    cells = html.fromstring(markup(page)).xpath("//td")
    assert [cell.text for cell in cells] == ["−0.250 (−0.50000 to +0.00004)", "−0.250"]
    assert cells[0].get("data-value") == "-0.25"


def test_periods_are_ordered_by_date_and_other_groups_by_name():
    def order(*spans):
        names = ("group", "first_year", "last_year")
        return results_of({"groups": [dict(zip(names, s, strict=True)) for s in spans]}).groups

    assert order(("XIX", 1801, 1890), ("XVIII", 1710, 1799)) == ["XVIII", "XIX"]
    assert order(("EP", 1843, 1917), ("BP", 1844, 1914)) == ["BP", "EP"]
    assert order(("EP", 1843, 1850), ("BP", None, None)) == ["BP", "EP"]


def test_the_site_writes_just_the_declared_files_and_links_to_no_empty_one():
    text = TEXT | {"text_id": "t", "shown_id": "t", "title": ODD, "variety": "A", "group": "A"}
    outline = Outline(groups={"A": "a"}, subjects=(Subject("text", "t"), Subject("text", "gone")))
    main = results_of({"texts": [text]}, outline=outline)
    further = results_of(
        {"texts": [text]}, outline=replace(outline, name="more", subjects=(), is_first=False)
    )
    files = dict(Site([main, further]).files())
    assert list(files) == site_files([main.outline, further.outline])
    empty = {path for path, content in files.items() if b"nothing to show" in content}
    assert {
        "talk.html",
        "texts/gone.html",
        "tables/main-measures.csv",
        "figures/chance.svg",
    } <= empty
    for path in (path for path in files if path.endswith(".html")):
        tree = html.fromstring(files[path].decode(), base_url=f"file:///{path}")
        tree.make_links_absolute()
        linked = {a.removeprefix("file:///") for a in tree.xpath("//a/@href") if "data:" not in a}
        assert linked <= files.keys() - empty, path
    assert html.fromstring(files["texts/t.html"].decode()).findtext(".//h1") == ODD


def test_folded_prose_stays_folded():
    results = results_of({})
    page = Page("front", results, [results])
    page.more("checks")
    page.paragraph("open")
    with page.folded("fold"):
        page.paragraph("hidden")
    tree = html.fromstring(f"<div>{markup(page)}</div>")
    assert [part.tag for part in tree.iterdescendants()] == ["a", "p", "details", "summary", "p"]


@pytest.mark.parametrize("quotable", [False, True])
def test_a_shipped_sample_is_labelled_and_only_a_quotable_text_shows_its_words(quotable):
    sample = {
        "text_id": "s",
        "shown_id": "s",
        "title": "A barca",
        "words": 9,
        "source": "model-written",
    }
    account = {"text_id": "s", "kind": "guessed", "written": "Kowalsky", "count": 1}
    opening = {"text_id": "s", "written": "Era uma vez.", "codes": "303034"}
    outline = Outline(subjects=(Subject("text", "s", quotable=quotable),))
    tables = {"samples": [sample], "accounts": [account], "openings": [opening]}
    files = dict(Site([results_of(tables, outline=outline)]).files())
    for path in ("texts/s.html", "corpus.html"):
        assert files[path].count(b"A barca") == files[path].count(b"A barca (model-written)") > 0
    assert (b"Kowalsky" in files["texts/s.html"]) == quotable
    assert (b"Era uma vez." in files["texts/s.html"]) == quotable


def test_the_methods_count_only_the_texts_that_were_compared():
    texts = [
        TEXT | {"text_id": name, "group": group}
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
    results = results_of({"phrases": [PHRASE]})
    page = Page("corpus", results, [results])
    page.examples("01")
    assert "o <u>me·<b>ni</b></u>·no" in markup(page)
