import csv
import io

import pytest
from lxml import html

from rhythmforest.coding import Coder, Override
from rhythmforest.concordance.frames import find
from rhythmforest.explore.passage import MAX_CHARACTERS
from tests.analyses.computing import computing
from tests.concordance.corpora import prose
from tests.explore.conftest import MARKUP, ODD

compute = computing("measures")


@pytest.fixture
def get(app):
    def page(path="/", status=200, **fields):
        response = app.test_client().get(path, query_string=fields)
        assert response.status_code == status
        if path.endswith(".csv"):
            return list(csv.DictReader(io.StringIO(response.data.decode("utf-8-sig"))))
        return html.fromstring(response.text)

    return page


def texts_of(page, kind):
    return [" ".join(element.text_content().split()) for element in page.find_class(kind)]


@pytest.mark.parametrize("name", ["clash", "npvi", "word_length", "article"])
def test_a_measure_has_the_rates_of_the_studys_tables(get, corpus, name):
    tables = compute(corpus, 0, 99, {"article": {"count": "o meu", "of": "meu"}})
    means = tables["group_measures"].query("measure == @name")["mean"]
    assert texts_of(get(pick=f"measure:{name}"), "rate")[:2] == [f"{mean:.3f}" for mean in means]
    rates = {row["unit"]: float(row["rate"]) for row in get("/rates.csv", pick=f"measure:{name}")}
    assert rates == pytest.approx(
        tables["unit_measures"].set_index("unit")[name].dropna().to_dict()
    )


def test_the_pages_and_the_download_hold_what_find_finds(get):
    search = {"pattern": "[13]2", "where": "text_id=EP1"}
    expected = find("[13]2", prose([1, ord("E")], 50, 0.9))
    pages = [get(**search, page=number + 1) for number in range(-(-len(expected) // 25))]
    assert [mark.text for page in pages for mark in page.iter("mark")] == expected.match.tolist()
    assert [row["left"] for row in get("/matches.csv", **search)] == expected.left.tolist()
    assert len(pages) > 2


@pytest.mark.parametrize(
    ("where", "expected"),
    [
        (["group=bp", "author=BP writer 0"], {"BP0", "BP3"}),
        (["text_id=EP1", "text_id=coded"], {"EP1", "coded"}),
        (["year=1851-1852"], {"BP1", "BP2"}),
        (["group=BP", "text_id=EP1"], set()),
    ],
)
def test_filters_choose_the_texts(get, where, expected):
    assert {row["text_id"] for row in get("/matches.csv", pattern="4", where=where)} == expected
    assert f"of {len(expected)} texts" in get(pattern="4", where=where).text_content()


@pytest.mark.parametrize(
    ("path", "fields", "status", "cause"),
    [
        ("/", {"pattern": "(2"}, 400, "is not a regular expression"),
        ("/", {"pattern": "2", "of": "meu"}, 400, "both over codes or both over words"),
        ("/", {"pattern": "2", "where": "group=Mars"}, 400, "Some that occur: BP, EP"),
        ("/texts", {"where": "colour=red"}, 400, "no column “colour”"),
        ("/", {"pick": "measure:none"}, 400, "no measure"),
        ("/", {"pick": "context:x"}, 400, "not a context"),
        ("/", {"corpus": "none"}, 404, "no corpus"),
        ("/text", {"id": "none"}, 404, "no text"),
        ("/none", {}, 404, "not found"),
    ],
)
def test_a_wrong_request_is_told_its_cause(get, path, fields, status, cause):
    assert cause in texts_of(get(path, status, **fields), "error")[0]


def test_another_host_is_refused(app):
    for host, status in (
        ("example.test", 400),
        ("localhost.example.test", 400),
        ("127.0.0.1:8", 200),
    ):
        for path in ("/", "/texts", "/static/style.css"):
            with app.test_client().get(path, headers={"Host": host}) as response:
                assert response.status_code == status
                assert status == 200 or "A study" not in response.text


@pytest.mark.parametrize("corpus_name", ["shipped", "empty"])
def test_a_corpus_without_words_or_texts_has_its_pages(get, app, corpus_name):
    for fields in (
        {"pattern": "meu"},
        {"pick": "context:42"},
        {"pick": "measure:clash", "page": "x"},
    ):
        page = get(corpus=corpus_name, **fields)
        assert ("rhythmforest fetch" in page.text_content()) == (corpus_name == "shipped")
    get("/texts", corpus=corpus_name)
    posted = app.test_client().post(f"/passage?corpus={corpus_name}", data={"text": "Já vi."})
    assert "too short to place" in posted.text


def test_a_text_shows_every_code_and_what_was_left_out(get):
    page = get("/text", id="odd & <b>/")
    codes = page.xpath("//*[contains(@class, 'syllable')]/small/text() | //*[@class='end']/text()")
    assert "".join(codes) == "".join(map(str, Coder().code(ODD).symbols))
    assert any(each.startswith("left out: foreign This is") for each in texts_of(page, "left-out"))
    assert texts_of(get("/text", id="coded"), "written")[:4] == ["21", "30", "21", "21"]


def test_a_doubtful_word_gives_a_row_that_can_be_edited(get):
    page = get("/text", id="odd & <b>/", word="CIDADE")
    rows = page.xpath("//input[@readonly]/@value")
    assert {"Wilkinson,wil.kin.son,2,", "cidade,ci.da.de,2,"} <= set(rows)
    same = Coder(overrides=[Override(*row.split(",")) for row in rows])
    assert same.code(ODD).symbols.tolist() == Coder().code(ODD).symbols.tolist()


def test_texts_stay_text(get):
    for page in (
        get(pattern="pão"),
        get("/texts"),
        get("/text", id="odd & <b>/"),
        get(status=400, pattern=f"({MARKUP}"),
    ):
        assert MARKUP in page.text_content()
        assert not page.xpath("//img | //b")
    assert get("/matches.csv", pattern="há")[0]["left"] == "'-Pão não"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("…", "no words"),
        ("a" * (MAX_CHARACTERS + 1), "at most"),
        ("ã" * 9 * MAX_CHARACTERS, "at most"),
    ],
    ids=["wordless", "long", "huge"],
)
def test_a_passage_that_cannot_be_coded_is_refused(app, text, cause):
    response = app.test_client().post(
        "/passage", data={"text": text}, content_type="multipart/form-data"
    )
    assert cause in texts_of(html.fromstring(response.text), "error")[0]
