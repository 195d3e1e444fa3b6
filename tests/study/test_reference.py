import lzma
import tomllib
from collections import Counter

import pytest

from rhythmforest import InputError
from rhythmforest.steps import tasks
from rhythmforest.study.reference import BY_NAME
from tests.studies import CHECKOUT, Study, prose


@pytest.fixture
def study(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Study(tmp_path, empty=False).add("EP/A/um.txt")


def test_the_corpora_are_as_their_sources_describe_them(study):
    sizes = {
        corpus.name: Counter(
            t.value(corpus.group_by) for t in corpus.texts if t.kind == "reference"
        )
        for corpus in study.load().corpora.values()
    }
    assert sizes[""] == {"EP": 31, "BP": 35}
    assert sizes["translations"] == {"EP": 123, "BP": 123}
    assert sizes["languages"] == dict.fromkeys(["EP", "BP", "Spanish", "English"], 123)
    assert sizes["newspapers"].total() == 1961
    assert sizes["history"].keys() == {"Classical", "Modern EP", "BP"}
    assert sizes["history"].total() == 34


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
    assert len(study.load().corpora) == 5


def test_a_corpus_that_cannot_follow_the_coding_is_left_out_with_a_notice(study):
    study.write("config/words.csv", "word,stress\ntelemóvel,1\n")
    loaded = study.load()
    left_out = dict(loaded.first.notices)["corpus_left_out"]
    assert "translations" in left_out
    assert not {f"corpora/{name}/" for name in left_out} & set(loaded.corpora)


def test_reference_corpus_takes_a_list(study):
    corpora = study.configure(reference_corpus=["history", "translations"]).load().corpora
    assert list(corpora) == ["", "corpora/translations/", "corpora/history/"]
    assert [text.kind for text in corpora[""].texts] == ["own"]


def test_texts_that_share_no_group_with_the_novels_stand_apart_from_them(study):
    study.text("EP/A/um.txt").unlink()
    study.write(study.text("news.csv"), "label,sentence\nPT-BR,Um conto.\nPT-PT,Outro conto.\n")
    columns = {"label": "variety", "sentence": "text"}
    corpora = study.configure(rename=columns, reference_corpus=["novels"]).load().corpora
    sizes = {key: (len(each.texts), each.groups) for key, each in corpora.items()}
    assert sizes == {"": (2, ["PT-BR", "PT-PT"]), "corpora/novels/": (66, ["BP", "EP"])}
    assert ("novels_apart", ["PT-BR", "PT-PT"]) in corpora[""].notices

    (pooled,) = study.configure(rename=columns | {"PT-BR": "BP"}).load().corpora.values()
    assert (len(pooled.texts), pooled.groups) == (68, ["BP", "EP", "PT-PT"])


def test_rename_never_relabels_the_novels(study):
    texts = study.configure(rename={"EP": "BP", "BP": "EP"}).load().first.by_id
    assert [texts[name].value("variety") for name in ("ep-a-um", "machado-helena")] == ["BP", "BP"]


def test_a_wheel_carries_every_file_of_the_reference_corpora():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))
    packed = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    shipped = {f"resources/corpus/{path.name}" for path in BY_NAME["novels"].folder.iterdir()}
    assert shipped - packed.keys() <= {"resources/corpus/raw"}


def test_a_raw_novel_must_be_the_manifests_edition(study):
    study.write("resources/corpus/raw/machado-helena.txt", prose(1))
    assert "not the edition" in tasks.code_task(study.load(), "", "machado-helena").fault


@pytest.mark.parametrize("name", BY_NAME)
def test_no_running_text_is_shipped(name):
    records = lzma.decompress((BY_NAME[name].folder / "records.json.xz").read_bytes())
    assert records.count(b'"omitted_examples":') == records.count(b'"omitted_examples":{}') > 0
