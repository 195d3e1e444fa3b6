from rhythmforest.explore.opened import coder_of
from tests.studies import Study, prose


def test_each_corpus_has_its_own_coder(tmp_path):
    study = Study(tmp_path).add("EP/um.txt")
    for name in ("EP/um", "EN/one"):
        study.write(f"resources/corpora/two/{name}.txt", prose(name))
    study.write("resources/corpora/two.csv", "file,text_language\none,en\n")
    profiles = [coder_of(each, "pt").header["profile"] for each in study.load().corpora.values()]
    assert profiles == ["galves2012", "prosodic"]
