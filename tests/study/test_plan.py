import pytest

from rhythmforest import InputError
from tests.studies import Study, prose


def redone(before, after):
    names = {job.output for job in before.jobs}
    return {
        job.name.split(".")[0] if job.rule == "analyse" else job.rule
        for job in after.jobs
        if job.output not in names
    }


SHOWING = {"describe", "tabulate", "draw_figures", "report", "publish"}


@pytest.mark.parametrize(
    ("setting", "expected"),
    [
        ({"language": "pt"}, {"draw_trees"}),
        ({"permutations": 999}, {"comparison", "sensitivity"}),
        ({"prior_c": 5}, {"fit", "draw_trees", "trees", "sensitivity", "methods", "consistency"}),
    ],
)
def test_a_setting_redoes_only_what_uses_it(study, setting, expected):
    before = study.add("EP/A/um.txt").plan()
    assert redone(before, study.configure(**setting).plan()) == expected | SHOWING


def test_many_short_texts_share_few_jobs_and_a_new_one_changes_one(study):
    for number in range(1100):
        study.write(study.text(f"EP/{number}.txt"), f"Texto {number}.")
    before = [job.name for job in study.plan().jobs if job.rule == "code"]
    after = [job.name for job in study.add("EP/novo.txt").plan().jobs if job.rule == "code"]
    assert len(before) == 4
    assert len(set(after) - set(before)) == 1


def test_a_study_needs_texts(study):
    with pytest.raises(InputError, match="No texts to study"):
        study.plan()


@pytest.mark.parametrize(
    "change",
    [
        lambda study: study.configure(profile="prosodic"),
        lambda study: study.configure(syllabifier="pyphen"),
        lambda study: study.configure(old_spelling="always"),
        lambda study: study.configure(recodings=["shuffled"]),
        lambda study: study.write("config/words.csv", "word,stress\nMenino,1\n"),
    ],
)
def test_another_coding_needs_the_raw_novels(tmp_path, change):
    study = Study(tmp_path, empty=False).add("EP/A/um.txt")
    change(study)
    with pytest.raises(InputError, match=r"(?s)rhythmforest fetch.*reference_corpus: false"):
        study.plan()
    assert study.configure(reference_corpus=False).plan().final.rule == "publish"


@pytest.mark.parametrize("entry", ["internet,1,", "menino,1,um.txt"])
def test_an_entry_that_cannot_touch_the_novels_does_not_need_them(tmp_path, entry):
    study = Study(tmp_path, empty=False).add("EP/A/um.txt")
    study.write("config/words.csv", f"word,stress,texts\n{entry}\n")
    assert (
        len([name for name in study.plan().final.task["files"] if name.startswith("codes/")]) == 70
    )


def test_a_raw_novel_must_be_the_manifests_edition(tmp_path):
    study = Study(tmp_path, empty=False)
    study.write("resources/corpus/raw/machado-helena.txt", prose(1))
    (gather,) = (job for job in study.plan().jobs if job.rule == "gather")
    assert "machado-helena.txt: not the edition" in gather.task["faults"][0]


def test_a_title_redoes_no_analysis_and_a_sample_only_its_placement(study):
    def analyses():
        jobs = study.plan().jobs
        return {
            (job.name.split(".")[0], *job.parts) for job in jobs if job.rule in ("fit", "analyse")
        }

    study.add("EP/A/um.txt", "BP/B/dois.txt")
    before = analyses()
    study.write("resources/texts.csv", "file,title\num,Outro\n")
    assert analyses() == before
    study.write("resources/samples/amostra.txt", prose(1))
    assert [name for name, *_ in analyses() - before] == ["authors"]
    study.write("resources/texts.csv", "file,year\num,1900\n")
    assert "comparison" in [name for name, *_ in analyses() - before]
