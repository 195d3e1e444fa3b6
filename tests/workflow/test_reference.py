"""The study that a fresh clone holds: the 66 novels, from their shipped codes."""

import subprocess
import sys

import pytest

from tests.report.browsing import check_report, chromium
from tests.studies import Study, differing


@pytest.fixture(scope="module")
def novels(tmp_path_factory):
    study = Study(tmp_path_factory.mktemp("novels"), empty=False)
    study.shown = study.snakemake()
    return study


def test_every_novel_and_author_is_fitted_and_no_sample(novels):
    texts, forests = novels.table("texts"), novels.table("forests")
    assert (len(texts), len(novels.table("samples"))) == (66, 3)
    best = [row for row in forests if row["rank"] == "1"]
    assert len(best) == len(list(novels.results.glob("forests/*.json"))) == 2 + 35
    for row in best:
        assert int(row["n"]) == sum(
            int(text["symbols"]) for text in texts if text[row["level"]] == row["group"]
        )


def test_the_run_ends_with_the_answer_and_the_reports_path(novels):
    (pair,) = novels.table("comparisons")
    assert f"(p = {float(pair['p_value']):.3f})" in " ".join(novels.shown.split())
    assert set(pair["confounded_with"].split(", ")) >= {"format", "source"}
    assert novels.shown.strip().endswith(str(novels.results.resolve() / "report" / "index.html"))


def test_the_talks_analysis_stands_beside_its_figures(novels):
    sizes = {(row["group"], row["n"], row["estimator"]) for row in novels.table("talk")}
    assert len(sizes) == 8
    with chromium() as page:
        check_report(page, novels)
        assert page.locator("[data-table=talk] td:last-child").all_inner_texts().count("0.99") == 2

        page.click("[data-table=authors] [data-column=words] button")
        words = page.locator("[data-table=authors] td:nth-child(5)").all_inner_texts()
        assert words == [
            f"{count:,}" for count in sorted(int(row["words"]) for row in novels.table("authors"))
        ]


def test_the_raw_novels_give_what_their_shipped_codes_give(novels, shared, tmp_path):
    raw = Study(tmp_path, empty=False)
    fetch = [sys.executable, "-m", "rhythmforest", "fetch", "--mirror", shared / "novels/mirror"]
    subprocess.run(fetch, cwd=raw.folder, check=True, capture_output=True)
    raw.snakemake(cores=3)
    # Only pages, with their excerpts, and the words behind each context need the raw texts.
    assert {name for name in differing(raw, novels) if not name.endswith(".html")} == {
        "tables/words.csv",
        "report/tables/words.csv",
    }
