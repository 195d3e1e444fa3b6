"""The report of the default study, which has only the reference corpora's shipped codes."""

import csv
import re
from base64 import b64decode
from collections import Counter
from contextlib import chdir
from dataclasses import replace
from io import BytesIO
from zipfile import ZipFile

import pytest
from lxml import html

from rhythmforest.report.contents import CORPUS_PAGES
from rhythmforest.steps import report_plan, reporting
from tests.report.pages import words_of
from tests.report.typesetting import compiled, paper
from tests.studies import CHECKOUT

CORPORA = {
    "": "the novels",
    "corpora/translations/": "the translations",
    "corpora/newspapers/": "the newspapers",
    "corpora/history/": "the historical corpus",
    "corpora/languages/": "the four languages",
}


@pytest.fixture(scope="module")
def english(default):
    folder = default.results / "report"
    paths = [*folder.rglob("*.html"), *folder.rglob("*.svg")]
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in paths}


@pytest.fixture(scope="module")
def portuguese(default):
    """The same tables, composed in the other language."""
    study = default.load()
    task = report_plan.report_task(study)
    task = replace(task, settings=task.settings | {"language": "pt"})
    with chdir(default.folder):
        ((_, packed),) = reporting.compose(task, report_plan.page_sources(study), [""])
    archive = ZipFile(BytesIO(packed))
    names = (name for name in archive.namelist() if name.endswith(".html"))
    return {name.removeprefix("results/report/"): archive.read(name).decode() for name in names}


def main_of(page):
    return page[page.index("<main") : page.index("</main>")]


def text_of(page):
    return words_of(main_of(page))


@pytest.mark.parametrize("language", ["english", "portuguese"])
def test_the_front_page_has_one_figure_one_table_and_at_most_700_words(language, request):
    page = request.getfixturevalue(language)["index.html"]
    assert (page.count("<figure"), page.count("<table")) == (1, 1)
    assert len(words_of(page[page.index("<header") : page.index("</body>")]).split()) <= 700
    linked = html.fromstring(page).xpath("//td/a/@href")
    assert list(dict.fromkeys(linked)) == [f"{folder}corpus.html" for folder in CORPORA]


def test_the_answer_is_short_and_says_only_what_was_shown(default, english):
    answer = " ".join(default.shown[default.shown.index("Written texts") :].split())
    assert len(answer.split()) < 330
    assert "964 texts in BP, 833 in EP" in answer
    for text in (answer, text_of(english["index.html"])):
        assert "EP's prosodic words are longer than BP's" in text
        assert "to be by a different writer" in text
        assert not re.search("English|edition and variety", text)
    lengths = r"amount of text \S+ \S+ \S+ differs, by less than twofold"
    assert re.search(lengths, text_of(english["corpora/newspapers/checks.html"]))


def test_the_words_parts_come_from_shipped_counts_add_up_and_recur(default, english):
    for folder in list(CORPORA)[:3]:
        parts, measures = (default.table(name, folder) for name in ("contributions", "measures"))
        (whole,) = (row["difference"] for row in measures if row["measure"] == "word_length")
        assert sum(float(row["part"]) for row in parts) == pytest.approx(float(whole), abs=1e-8)
    assert "In the newspapers, these clear parts recur: “a”" in text_of(english["index.html"])


def test_every_page_and_figure_of_a_corpus_names_it(english):
    for folder, title in CORPORA.items():
        stem = f"figures/{folder.removeprefix('corpora/')}"
        own = re.compile(
            f"{folder}({'|'.join(CORPUS_PAGES)}|(authors|varieties|texts)/.*).html|{stem}[^/]*svg"
        )
        for path in filter(own.fullmatch, english):
            shown = main_of(english[path]) if path.endswith("html") else english[path]
            is_of_all = re.search("overview|consistency|language-map|nothing to show", path + shown)
            assert is_of_all or title in shown.lower(), path
    empty = {
        path for path in english if path.endswith("html") and "nothing to show" in english[path]
    }
    assert empty == {
        f"corpora/{name}/time.html" for name in ("translations", "newspapers", "languages")
    }


def test_the_history_leads_with_each_author_named_and_linked_and_says_how_far_to_trust_it(english):
    with (CHECKOUT / "resources/corpus/history/manifest.tsv").open(encoding="utf-8") as file:
        books = list(csv.DictReader(file, delimiter="\t"))
    page = english["corpora/history/corpus.html"]
    first = html.fromstring(page).xpath("//main/*")[1]
    named = first.xpath("div[@class='wide']//a[text]")
    assert sorted(link.findtext("text") for link in named) == sorted(b["author"] for b in books)
    assert all(link.get("href").removeprefix("../../") in english for link in named)
    editions = Counter((b["stage"] == "Classical", b["edition"] == "contemporary") for b in books)
    early, late = (sum(editions[is_early, each] for each in (0, 1)) for is_early in (1, 0))
    for told in (
        "The 3 groups (34 authors) are not all alike",
        "authors of EP, the stress patterns change with the authors' years of birth",
        "it was probably with those born between",
        "percentage points (95% interval",
        "The groups also differ in edition,",
        "without the texts whose spelling was most restored",
        "model-labelled",
        f"only {editions[1, 1]} of the {early} Classical books",
        f"against {editions[0, 1]} of the {late} later ones",
    ):
        assert told in text_of(page)
    assert re.search("not differ enough to be flagged in [^.]*genre", text_of(page))


def test_authors_go_by_their_names_and_methods_list_the_unstressed_words(english):
    assert ">Machado de Assis</text>" in english["figures/author-map.svg"]
    listed = re.search("profile galves2012: (.*?)\\.", text_of(english["methods.html"]))[1].split(
        ", "
    )
    assert {"de", "que", "lhe"} <= set(listed)
    assert not {"para", "pelo", "uma"} & set(listed)


def test_english_is_illustrated_in_english(english):
    phrases = html.fromstring(english["corpora/languages/varieties/english.html"]).find_class(
        "phrase"
    )
    words = {word for phrase in phrases for word in phrase.text_content().replace("·", "").split()}
    assert "the" in words
    assert not {"que", "de", "afirmou", "kavanaugh"} & words


@pytest.mark.parametrize("language", ["english", "portuguese"])
def test_every_kind_of_table_fits_into_a_paper(language, request, tmp_path):
    tables = {}
    for page in request.getfixturevalue(language).values():
        found = re.findall(r'base64,([^"]*)" download="([^"]*)\.tex"', page)
        kinds = re.findall(r'data-table="(\w+)"', page)
        for (content, name), kind in zip(found, kinds, strict=True):
            key = kind, name.partition("-")[0]
            tables.setdefault(key, (name, b64decode(content)))
    for name, source in tables.values():
        (tmp_path / f"{name}.tex").write_bytes(source)
        assert re.match("novels|translations|newspapers|history|languages", name)
    assert f"Table {len(tables)}:" in compiled(paper(*(n for n, _ in tables.values())), tmp_path)
