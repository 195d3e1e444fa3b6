import lzma
from collections import Counter

import pytest

from rhythmforest import InputError
from rhythmforest.steps import tasks
from rhythmforest.study.reference import BY_NAME
from tests.studies import Study, prose


@pytest.fixture
def study(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Study(tmp_path, empty=False).add("EP/A/um.txt")


def test_the_corpora_are_as_their_sources_describe_them(study):
    sizes = {
        corpus.name: Counter(text.variety for text in corpus.texts if text.kind == "reference")
        for corpus in study.load().corpora.values()
    }
    assert sizes[""] == {"EP": 31, "BP": 35}
    assert sizes["translations"] == {"EP": 123, "BP": 123}
    assert sizes["languages"] == dict.fromkeys(["EP", "BP", "Spanish", "English"], 123)
    assert sizes["newspapers"].total() == 1961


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
def test_another_coding_needs_the_raw_novels(study, change):
    change(study)
    with pytest.raises(InputError, match=r"(?s)rhythmforest fetch.*reference_corpus: false"):
        study.load()
    assert list(study.configure(reference_corpus=False).load().corpora) == [""]


def test_an_entry_for_ones_own_texts_needs_no_raw_file(study):
    study.write("config/words.csv", "word,stress,texts\nmenino,1,um.txt\n")
    assert len(study.load().corpora) == 4


def test_a_corpus_that_cannot_follow_the_coding_is_left_out_with_a_notice(study):
    study.write("config/words.csv", "word,stress\ntelemóvel,1\n")
    loaded = study.load()
    (notice,) = (notice for notice in loaded.main.notices if notice.kind == "corpus_left_out")
    assert "translations" in notice.names
    assert not {f"corpora/{name}/" for name in notice.names} & set(loaded.corpora)


def test_a_raw_novel_must_be_the_manifests_edition(study):
    study.write("resources/corpus/raw/machado-helena.txt", prose(1))
    assert "not the edition" in tasks.code(study.load(), "", "machado-helena").fault


@pytest.mark.parametrize("name", BY_NAME)
def test_no_running_text_is_shipped(name):
    records = lzma.decompress((BY_NAME[name].folder / "records.json.xz").read_bytes())
    assert records.count(b'"omitted_examples":') == records.count(b'"omitted_examples":{}') > 0
