"""The study that a fresh clone holds: five reference corpora, from their shipped codes."""

import shutil
from itertools import chain
from pathlib import Path

import msgspec
import pytest

from rhythmforest.loading.coding import code_file
from rhythmforest.loading.storage import open_corpus
from rhythmforest.steps import tasks
from rhythmforest.study.reference import BY_NAME
from rhythmforest.study.reference.fetching import fetch
from tests.report.browsing import check_files
from tests.studies import Study

NAMES = ("translations", "newspapers", "languages", "history")
CORPORA = ["", *(f"corpora/{name}/" for name in NAMES)]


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
    novels, translations, newspapers, languages, history = (
        default.table("comparisons", corpus) for corpus in CORPORA
    )
    assert [(row["units_a"], row["units_b"], row["paired"]) for row in novels] == [
        ("17", "18", "0")
    ]
    assert [row["paired"] for row in (*translations, *languages)] == ["123"] * 7
    assert {row["group_b"] for row in history} == {"Classical", "Modern EP"}
    assert int(newspapers[0]["strata"]) > 5
    assert {row["profile"] for row in default.table("codings", CORPORA[3])} == {"prosodic"}
    assert {row["licence"] for row in default.table("texts", CORPORA[1])} == {"CC BY-SA 4.0"}


def test_the_run_shows_progress_and_ends_with_the_answer_and_the_reports_path(default):
    (pair,) = default.table("comparisons")
    assert "] fit_author: 69 of 69 done" in default.shown
    assert f"(p = {float(pair['p_value']):.3f})" in " ".join(default.shown.split())
    assert set(pair["confounded_with"].split(", ")) >= {"format", "source"}
    assert default.shown.strip().endswith(str(default.results.resolve() / "report" / "index.html"))


def test_a_study_of_one_further_corpus_alone_leads_with_it(default, tmp_path):
    shutil.copytree(default.results, tmp_path / "results")
    study = Study(tmp_path, empty=False).configure(reference_corpus=["translations"])
    assert "translations" in study.snakemake()
    assert [row["corpus"] for row in study.table("summary")] == ["translations"]
    assert {name.split("/")[1] for name in study.published() if name.startswith("corpora/")} == {
        "translations"
    }
    assert "tables/texts.csv" not in study.published()


def test_the_talks_analysis_is_repeated(default):
    assert len({(row["group"], row["n"], row["estimator"]) for row in default.table("talk")}) == 8
    assert "0.99" in (default.results / "report/talk.html").read_text(encoding="utf-8")


def test_every_link_and_download_of_the_report_is_sound(default):
    check_files(default.results / "report")


def coded(study, corpus, source_id):
    """The file's codes and its texts' rows, as its job would make them."""
    task = tasks.code_task(study, corpus, source_id)
    files = dict(code_file(task, ["codes", "arrays"]))
    Path(f"{task.shipped}.arrays").write_bytes(files["arrays"])
    rows = open_corpus(f"{task.shipped}.arrays")
    notes = [msgspec.json.decode(each) for each in rows["notes"]]
    for each in notes:
        each["account"].pop("omitted_examples")  # running text, which is not shipped
    return task.shipped, files["codes"], notes, [each.tobytes() for each in rows["dialogue"]]


@pytest.mark.parametrize(("passages", "step"), [("all", 8), ("narration", 66)])
def test_the_raw_files_give_what_their_shipped_codes_give(
    shared, tmp_path, monkeypatch, passages, step
):
    """If this fails after a change to a reader or the coder, see docs/architecture.md."""
    monkeypatch.chdir(tmp_path)
    study = Study(tmp_path, empty=False).configure(passages=passages)
    before = study.load()
    chosen = [
        (corpus, source)
        for corpus, catalogue in before.corpora.items()
        for source in [each for each in catalogue.files.values() if each.reference][::step]
    ]
    shipped = [coded(before, corpus, source.source_id) for corpus, source in chosen]
    downloads = (BY_NAME[each.reference].downloads(each.source_id) for _, each in chosen)
    fetch(chain(*downloads), shared / "novels/mirror")
    after = study.load()
    for (corpus, source), expected in zip(chosen, shipped, strict=True):
        assert (False, *expected[1:]) == coded(after, corpus, source.source_id), source.source_id
