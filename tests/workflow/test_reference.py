"""The study that a fresh clone holds: four reference corpora, from their shipped codes."""

import subprocess
import sys

import pytest

from tests.report.browsing import check_report, chromium
from tests.studies import Study, differing

CORPORA = ["", "corpora/translations/", "corpora/newspapers/", "corpora/languages/"]


@pytest.fixture(scope="session")
def default(once):
    return once("default", lambda study: None, empty=False)


def test_every_novel_and_author_is_fitted_and_no_sample(default):
    texts, forests = default.table("texts"), default.table("forests")
    assert len(texts) == 66
    assert [row["source"] for row in default.table("samples")] == ["model-written"] * 3
    best = [row for row in forests if row["rank"] == "1"]
    assert len(best) == len(list(default.results.glob("forests/*.json"))) == 2 + 35
    for row in best:
        assert int(row["n"]) == sum(
            int(text["symbols"]) for text in texts if text[row["level"]] == row["group"]
        )


def test_each_corpus_is_analysed_apart_under_its_own_design(default):
    novels, translations, newspapers, languages = (
        default.table("comparisons", corpus) for corpus in CORPORA
    )
    assert [(row["units_a"], row["units_b"], row["paired"]) for row in novels] == [
        ("17", "18", "0")
    ]
    assert [row["paired"] for row in (*translations, *languages)] == ["123"] * 7
    assert int(newspapers[0]["strata"]) > 5
    assert {row["profile"] for row in default.table("codings", CORPORA[3])} == {"prosodic"}
    assert {row["licence"] for row in default.table("texts", CORPORA[1])} == {"CC BY-SA 4.0"}


def test_the_run_shows_progress_and_ends_with_the_answer_and_the_reports_path(default):
    (pair,) = default.table("comparisons")
    assert "] fit_author: 35 of 35 done" in default.shown
    assert f"(p = {float(pair['p_value']):.3f})" in " ".join(default.shown.split())
    assert set(pair["confounded_with"].split(", ")) >= {"format", "source"}
    assert default.shown.strip().endswith(str(default.results.resolve() / "report" / "index.html"))


def test_the_front_page_is_short_and_the_talks_analysis_stands_beside_its_figures(default):
    assert len({(row["group"], row["n"], row["estimator"]) for row in default.table("talk")}) == 8
    with chromium() as page:
        assert len(check_report(page, default).split()) < 1000
        page.goto((default.results / "report/talk.html").as_uri())
        assert "0.99" in page.inner_text("table")


@pytest.mark.parametrize("passages", ["all", "narration"])
def test_the_raw_files_give_what_their_shipped_codes_give(default, shared, tmp_path, passages):
    """If this fails after a change to a reader or the coder, see docs/architecture.md."""
    raw = Study(tmp_path / "raw", empty=False).configure(passages=passages)
    fetch = [sys.executable, "-m", "rhythmforest", "fetch", "--mirror", shared / "novels/mirror"]
    subprocess.run(fetch, cwd=raw.folder, check=True, capture_output=True)
    shipped, targets = default, [f"results/{corpus}tables/texts.csv" for corpus in CORPORA]
    if passages != "all":
        targets = ["results/codes/machado-helena.codes", targets[1]]
        shipped = Study(tmp_path / "shipped", empty=False).configure(passages=passages)
        shipped.snakemake(*targets)
    raw.snakemake(*targets, cores=2)
    assert len(raw.published()) > (100 if passages == "all" else 10)
    assert not set(differing(raw, shipped)) & set(raw.published())
    whole, chosen = (each.published()["codes/machado-helena.codes"] for each in (default, raw))
    assert (len(chosen) < 0.8 * len(whole)) == (passages == "narration")
