"""One awkward sheet gives one result in the workflow, the commands, Python and explore."""

import io
import json
import re
import shutil
from contextlib import chdir
from pathlib import Path

import pandas as pd
import psutil
import pytest
from lxml import html

import rhythmforest
from rhythmforest.explore.app import create_app
from rhythmforest.explore.opened import CurrentStudy
from tests.explore.conftest import admitted
from tests.studies import Study, prose

RENAME = {"sentence": "text", "label": "variety", "PT-BR": "BP", "PT-PT": "EP"}
SPANISH = (
    "El niño comió la manzana en la casa de su abuela, y después salió a jugar al parque. " * 9
)
SHEET = "resources/texts/notícias.csv"


def save(table, path):
    """As a Portuguese Excel does."""
    table.to_csv(path, sep=";", index=False, encoding="cp1252", lineterminator="\r\n")


@pytest.fixture(scope="module")
def sheet():
    rows = [
        {
            "id": f"{label} {n}",
            "label": label,
            "Autor": [f"{label} Ana", f"{label} ANA ", "NA", "NA", "?", "#N/A"][n % 6],
            "section": ["news", "sport"][n % 3 == (label == "PT-PT") or n > 7],
            "include": "não" if n == 4 else "",
            "sentence": prose(f"{label}{n}", favourite=favourite),
        }
        for label, favourite in (("PT-BR", None), ("PT-PT", "médico"))
        for n in range(12)
    ]
    rows[-1] |= {"sentence": SPANISH, "text_language": "es"}
    return pd.DataFrame(rows)


@pytest.fixture(scope="module")
def finished(sheet, tmp_path_factory):
    study = Study(tmp_path_factory.mktemp("awkward"))
    save(sheet, study.configure(rename=RENAME, strata="section").folder / SHEET)
    study.snakemake()
    return study


@pytest.fixture
def in_study(cli, finished, monkeypatch):
    monkeypatch.chdir(finished.folder)
    return cli


def read(content):
    return pd.read_csv(io.StringIO(content.lstrip("\ufeff")), dtype={"codes": str})


def test_the_test_has_one_result(in_study, finished, sheet, tmp_path):
    (expected,) = pd.read_csv("results/tables/comparisons.csv").to_dict("records")
    assert (expected.pop("group_a"), expected.pop("group_b")) == ("BP", "EP")
    assert (expected["units_a"], expected["strata"], expected["verdict"]) == (8, 3, "different")

    for label, half in sheet.groupby("label"):
        save(half, tmp_path / f"{label}.csv")
    printed = json.loads(in_study("compare", *sorted(tmp_path.glob("PT-*")), "--json").out)
    halves = [half for _, half in rhythmforest.read_texts(SHEET, rename=RENAME).groupby("variety")]
    with pytest.warns(UserWarning, match="profile prosodic"):
        returned = rhythmforest.compare(*halves, permutations=99, strata="section").to_dict()
    for found in (printed, returned):
        cells = {key: float("nan") if found[key] == "" else found[key] for key in expected}
        assert cells == pytest.approx(expected, nan_ok=True)


@pytest.mark.filterwarnings("ignore:Using the profile")
def test_measures_and_sites_have_one_result(in_study):
    texts, client = (
        rhythmforest.read_texts(SHEET, rename=RENAME),
        admitted(create_app(CurrentStudy())),
    )
    features = pd.read_csv("results/tables/features.csv")
    assert len(features) == 22
    for measured in (read(in_study("measure", SHEET).out), rhythmforest.measure(texts)):
        assert sorted(measured.npvi) == pytest.approx(sorted(features.npvi))
    rates = read(client.get("/rates.csv?pattern=npvi").text)
    by_unit = pd.read_csv("results/tables/unit_measures.csv")
    assert (rates.unit.tolist(), len(rates)) == (by_unit.unit.tolist(), 16)
    assert rates.rate.tolist() == pytest.approx(by_unit.npvi.tolist())

    of_study = read(in_study("find", "[13]3").out)
    assert read(client.get("/matches.csv?pattern=[13]3").text).equals(of_study)
    assert list(of_study)[-5:] == ["group", "author", "year", "variety", "section"]
    columns = ["sentence", "match", "codes", "author"]
    for sites in (read(in_study("find", "[13]3", SHEET).out), rhythmforest.find("[13]3", texts)):
        found, expected = (sorted(t[columns].fillna("").values.tolist()) for t in (sites, of_study))
        assert found == expected


def test_explore_has_the_numbers_of_the_front_page_in_their_units(in_study):
    client = admitted(create_app(CurrentStudy()))
    front = html.fromstring(Path("results/report/index.html").read_text("utf-8"))

    def search(typed):
        return html.fromstring(client.get("/", query_string={"pattern": typed}).text)

    lengths = search("syllables per prosodic word")
    (difference,) = re.findall(r"[+−]\d\.\d+", lengths.find_class("differences")[0].text_content())
    assert f"{difference} (" in front.text_content()
    assert lengths.find_class("study")[0].text in front.text_content()
    told = r"(?s)After ([^(]+) \(.*?([\d.]+%).*?([\d.]+%)"
    notation, *rates = re.search(told, front.text_content()).groups()
    rows = search(notation).xpath("//table[@class='following']/tbody/tr")
    assert rates in [row.xpath("td/text()") for row in rows]


def test_explore_holds_no_file_open_and_follows_a_correction(finished, tmp_path):
    study = Study(shutil.copytree(finished.folder, tmp_path / "copy"))
    with chdir(study.folder):
        client = admitted(create_app(CurrentStudy()))

        def stressed():
            page = html.fromstring(client.get("/?pattern=médico").text)
            return set(page.xpath("//*[contains(@class, 'stressed')]/span/text()")), bool(
                page.find_class("stale")
            )

        assert stressed() == ({"mé"}, False)
        held = [file.path for file in psutil.Process().open_files()]
        held += [each.path for each in getattr(psutil.Process(), "memory_maps", list)()]
        assert not [path for path in held if Path(path).is_relative_to(study.folder)]
        study.write("config/words.csv", "word,stress\nmédico,2\n")
        assert stressed() == ({"mé"}, True)
        study.build("features")
        assert stressed() == ({"di"}, False)
