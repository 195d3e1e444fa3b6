import csv
import io
import re
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest
import yaml
from lxml import html

from rhythmforest import explore, find
from rhythmforest.analyses.comparison.verdicts import compare
from rhythmforest.analyses.measures import figures as shown
from rhythmforest.analyses.measures.compute import measure
from rhythmforest.coding import Coder, Override
from rhythmforest.concordance import patterns
from rhythmforest.concordance.measures import MEASURES
from rhythmforest.explore.app import MAX_CHARACTERS, PageWording
from rhythmforest.explore.asking import understood
from rhythmforest.report.wording import Wording
from rhythmforest.stats.corpus import cells
from rhythmforest.study.settings import settings_from
from tests.concordance.corpora import prose
from tests.explore.conftest import MARKUP, ODD, SETTINGS, admitted, app_of
from tests.studies import CHECKOUT


def getter(app):
    client = admitted(app)

    def page(path="/", status=200, **fields):
        response = client.get(path, query_string=fields)
        assert response.status_code == status
        if path.endswith(".csv") and status == 200:
            return list(csv.DictReader(io.StringIO(response.data.decode("utf-8-sig"))))
        return html.fromstring(response.text)

    return page


@pytest.fixture
def get(app):
    return getter(app)


def texts_of(page, kind):
    return [" ".join(element.text_content().split()) for element in page.find_class(kind)]


@pytest.fixture(scope="module", params=["en", "pt"])
def stratified(corpus, request):
    """Pages on a corpus whose groups lie unevenly in two strata, with the report's wording."""
    within = corpus.assign({"stratum": cells(str(n in (0, 3, 6, 7)) for n in range(len(corpus)))})
    get = getter(app_of(within, language=request.param))
    return within, get, Wording(request.param, "measures")


def test_every_measure_is_a_click_away_with_the_reports_number(stratified):
    corpus, get, wording = stratified
    tables = measure(corpus, SETTINGS["measures"], 0, 99)
    links = {a.text: a.get("href") for a in get().xpath("//*[@id='reported']//a")}
    plain, by_unit = next(iter(tables["group_measures"]))["mean"], tables["unit_measures"]
    assert len(tables["measures"]) == len(MEASURES) + 1
    for row in tables["measures"]:
        name = row["measure"]
        assert name != "word_length" or abs(row["mean_a"] - plain) > 0.01
        fields = dict(parse_qsl(urlsplit(links[shown.label(name, wording)]).query))
        means = [shown.amount(name, row[f"mean_{side}"], wording) for side in "ab"]
        assert texts_of(get(**fields), "rate")[:2] == means, name
        rates = {own["unit"]: float(own["rate"]) for own in get("/rates.csv", pattern=name)}
        known = zip(by_unit["unit"], by_unit[name], strict=True)
        assert rates == pytest.approx({unit: value for unit, value in known if value == value})


def test_every_rate_is_a_click_away_with_the_reports_number(stratified):
    corpus, get, wording = stratified
    rates = compare(corpus, 0, 99)["differences"]
    listed = get().xpath("//*[@id='reported']//a/text()")
    assert len(rates) > 10
    for row in rates:
        name = f"{row['context']}→{row['symbol']}"
        means = [wording.percent(min(max(row[f"mean_{side}"], 0), 1), 1) for side in "ab"]
        assert name in listed
        assert texts_of(get(pattern=name), "rate")[:2] == means, name
    pasted = get(pattern=wording.syllables(row["context"]))
    assert pasted.xpath(f"//table[@class='following']//tr[th/a='{name}']/td/text()") == means


def test_a_rewriting_shows_what_it_would_touch(get):
    (link,) = get().xpath("//a[contains(., '“plain”')]/@href")
    fields = dict(parse_qsl(urlsplit(link).query))
    expected = prose([1, ord("E")], 50, 0.9).count("O meu")
    sites = get("/matches.csv", **fields, where="text_id=EP1")
    assert [(row["match"], row["becomes"]) for row in sites] == [("O meu", "meu")] * expected
    page = get(**fields, where="text_id=odd & <b>/")
    assert page.xpath("//mark/text() | //ins/text()") == ["lá", "→ dropped"]


def test_a_rate_has_as_many_examples_as_it_counts(get):
    sites = get("/matches.csv", pattern="02→1")
    assert f"The poems: {len(sites)} matches" in get(pattern="02→1").text_content()
    assert {row["codes"].replace("4", "") for row in sites} == {"021"}


@pytest.mark.parametrize(
    ("typed", "kind", "pattern"),
    [
        *(("02→0", "rate", "020"), ("02 -> 0", "rate", "020"), ("02→0 …ta |ta-ta", "rate", "020")),
        *(("…ta |ta → ta", "rate", "020"), ("13→", "run_on", "13"), ("43", "context", "43")),
        *(
            ("…ta |ta", "context", "02"),
            ("...TA-ta ‖", "context", "104"),
            ("TA-ta", "context", "10"),
        ),
        ("21 |ta-TA (a word beginning with 2 syllables)", "context", "21"),
        *(("2010 3", "codes", "20103"), ("[13]3", "codes", "[13]3"), ("2|3", "codes", "2|3")),
        *(("Word Length", "codes", "[23][01]*"), ('"clash"', "words", "clash")),
        *(("(la|ta)", "words", "(la|ta)"), ("meus? pai", "words", "meus? pai")),
        *(("Quem é?", "words", "quem é"), ("(o|a) * meu", "words", r"(o|a) \S+ meu")),
    ],
)
def test_the_search_box_takes_names_notation_words_and_patterns(typed, kind, pattern):
    question = understood(typed, "", settings_from({}), PageWording("en"), str.lower)
    assert (question.kind, question.pattern) == (kind, pattern)


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("sim, senhor", ["Sim, senhor"]),
        ('"o pão"', ["o pão"]),
        ("«O PÃO.»", ["o pão"]),
        ("nem de *", ["nem de tarde"]),
        ("* de manhã", ["foi de manhã"]),
        ("cid*", ["cidade"]),
        ("*guém lá", ["Ninguém lá"]),
        ("Sr. Wilkinson", ["Sr. Wilkinson"]),
        ("senhor <name>", ["Sr. Wilkinson"]),
        ("guarda-chuva", ["guarda-chuva"]),
        ("guarda\u2011chuva", ["guarda-chuva"]),
        ("25", ["25"]),
    ],
)
def test_plain_words_find_what_is_meant(get, typed, found):
    page = get(pattern=typed, where="text_id=odd & <b>/")
    assert page.xpath("//mark/text()") == found


def test_words_without_their_accents_are_offered_with_them(get):
    (link,) = get(pattern="ninguem la").xpath("//a[contains(., 'any accents')]/@href")
    assert get(**dict(parse_qsl(urlsplit(link).query))).xpath("//mark/text()") == ["Ninguém lá"]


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
        (["group=BP", "author=BP writer 0"], {"BP0", "BP3"}),
        (["text_id=EP1", "text_id=coded"], {"EP1", "coded"}),
        (["year=1851-1852"], {"BP1", "BP2"}),
        (["group=BP", "text_id=EP1"], set()),
    ],
)
def test_filters_choose_the_texts(get, where, expected):
    assert {row["text_id"] for row in get("/matches.csv", pattern="4", where=where)} == expected
    assert f"of {len(expected)} texts" in get(pattern="4", where=where).text_content()


@pytest.mark.parametrize(
    ("typed", "applied", "offered"),
    [
        ("EVORA", ["town=Évora"], 2),
        ("luis", ["town=São Luís"], 2),
        ("sao", [], 2),
        ("Marte", [], 3),
    ],
)
def test_a_typed_filter_is_forgiven_or_left_to_be_corrected(get, typed, applied, offered):
    page = get(pattern="4", column="town", value=typed)
    assert page.xpath("//form[@class='panel']//input[@name='where']/@value") == applied
    assert page.xpath("//input[@name='value']/@value") == ["" if applied else typed]
    assert len(page.xpath("//button[@name='chosen'][starts-with(@value, 'town=')]")) == offered


def test_a_filter_that_no_text_passes_is_named_and_blocks_no_other(get):
    page = get(pattern="4", where=["group=Mars", "group=BP"])
    assert "of 5 texts" in page.text_content()
    assert "No text of this corpus has “Mars”" in texts_of(page, "notice")[0]


def test_the_download_describes_each_site(get):
    (site,) = get("/matches.csv", pattern="de manhã")
    described = {"group": "EP", "author": MARKUP, "year": "1859", "variety": "EP"}
    assert site.items() >= (described | {"before": "0", "after": "0"}).items()


@pytest.mark.parametrize(
    ("path", "fields", "status", "cause"),
    [
        ("/", {"pattern": "(2"}, 400, "Close every bracket"),
        ("/", {"pattern": "2", "of": "meu"}, 400, "both be codes or both be words"),
        ("/", {"pattern": "meu", "of": "[13]"}, 400, "both be codes or both be words"),
        ("/", {"pattern": '"'}, 400, "where there is nothing"),
        ("/matches.csv", {"pattern": "(2"}, 400, "Close every bracket"),
        ("/", {"corpus": "none"}, 404, "no corpus"),
        ("/text", {"id": "none"}, 404, "no text"),
        ("/none", {}, 404, "no such page"),
    ],
)
def test_a_wrong_request_is_told_its_cause(get, path, fields, status, cause):
    assert cause in texts_of(get(path, status, **fields), "error")[0]


def test_only_this_computer_with_the_token_is_served(app):
    token = app.config["TOKEN"]
    for host, given, status in (
        ("example.test", token, 400),
        ("localhost.example.test", token, 400),
        ("127.0.0.1:8", "", 403),
        ("127.0.0.1:8", "é" + token[1:], 403),
        ("127.0.0.1:8", token, 200),
    ):
        for path in ("/", "/texts", "/static/style.css"):
            how = {"headers": {"Host": host}, "query_string": {"token": given}}
            with app.test_client().get(path, **how) as response:
                assert response.status_code == status
                assert ("Set-Cookie" in response.headers) == (status == 200)
                assert status == 200 or "A study" not in response.text


def test_the_token_that_starts_a_browser_works_once(corpus):
    app = app_of(corpus)
    address, first = f"/?token={app.config['ONE_TIME_TOKEN']}", app.test_client()
    assert [first.get(address).status_code for _ in range(2)] == [200, 200]
    assert app.test_client().get(address).status_code == 403
    assert app.test_client().get("/?token=None").status_code == 403


def test_both_languages_have_every_text_with_the_same_blanks():
    wording = yaml.safe_load(Path(explore.__file__).with_name("wording.yaml").read_bytes())
    for entries in wording["wording"].values():
        for texts in entries.values():
            english, portuguese = (
                {*re.findall("{.*?}", str(texts[each]))} for each in ("en", "pt")
            )
            assert english == portuguese, texts
    assert wording["wording"]["pattern"].keys() == patterns._FAULTS.keys()


@pytest.mark.parametrize("corpus_name", ["shipped", "empty"])
def test_a_corpus_without_words_or_texts_has_its_pages(get, app, corpus_name):
    for fields in (
        {"pattern": "meu"},
        {"pattern": "42"},
        {"pattern": "02→0"},
        {"pattern": "clash", "page": "x"},
    ):
        page = get(corpus=corpus_name, **fields)
        assert ("rhythmforest fetch" in page.text_content()) == (corpus_name == "shipped")
    get("/texts", corpus=corpus_name)
    posted = admitted(app).post(f"/passage?corpus={corpus_name}", data={"text": "Já vi."})
    assert ("too short to place" if corpus_name == "shipped" else "not placed") in posted.text


def test_a_text_shows_every_code_and_what_was_left_out(get):
    page = get("/text", id="odd & <b>/")
    codes = page.xpath("//*[contains(@class, 'syllable')]/small/text() | //*[@class='end']/text()")
    assert "".join(codes) == "".join(map(str, Coder().code(ODD).symbols))
    assert any(
        each.startswith("left out: another language This is") for each in texts_of(page, "left-out")
    )
    assert texts_of(get("/text", id="coded"), "written")[:4] == ["21", "30", "21", "21"]


def test_a_doubtful_word_gives_a_row_that_can_be_edited(get):
    page = get("/text", id="odd & <b>/", word="CIDADE")
    rows = page.xpath("//input[@readonly]/@value")
    assert {"Wilkinson,wil.kin.son,2,", "cidade,ci.da.de,2,"} <= set(rows)
    same = Coder(overrides=[Override(*row.split(",")) for row in rows])
    assert same.code(ODD).symbols.tolist() == Coder().code(ODD).symbols.tolist()


def test_the_rows_of_restored_words_keep_their_coding(app):
    old = (CHECKOUT / "resources/samples/Carta em ortografia antiga.txt").read_text("utf-8")
    page = html.fromstring(admitted(app).post("/passage", data={"text": old}).text)
    rows = list(csv.reader(page.xpath("//input[@readonly]/@value")))
    assert ["pharmacia", "far.má.cia", "2", ""] in rows
    same = Coder(overrides=[Override(*row) for row in rows])
    assert same.code(old).symbols.tolist() == Coder().code(old).symbols.tolist()


def test_a_word_is_looked_up_in_the_whole_text_from_any_page(get):
    places = find("médico", prose([1, ord("E")], 50, 0.9), words=True).sentence.tolist()
    for number in (1, 2):
        found = get("/text", id="EP1", page=number, word="Medico,").get_element_by_id("looked-up")
        assert found.xpath(".//input/@value") == ["médico,mé.di.co,3,"]
        assert list(map(int, found.xpath(".//a/text()"))) == places[:12]
    assert "nowhere" in texts_of(get("/text", id="EP1", word="xyz"), "notice")[0]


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
        (
            "This is the English text that he has pasted here, and it was not what they want. " * 9,
            "now set to English",
        ),
        ("a" * (MAX_CHARACTERS + 1), "at most"),
        ("ã" * 9 * MAX_CHARACTERS, "at most"),
    ],
    ids=["wordless", "foreign", "long", "huge"],
)
def test_a_passage_that_cannot_be_coded_is_refused(app, text, cause):
    response = admitted(app).post(
        "/passage", data={"text": text}, content_type="multipart/form-data"
    )
    assert cause in texts_of(html.fromstring(response.text), "error")[0]
