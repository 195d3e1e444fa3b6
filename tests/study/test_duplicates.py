from rhythmforest import code_text
from rhythmforest.loading.duplicates import Overlap, overlaps, passages
from tests.studies import prose

NOVEL = prose(1, sentences=300)


def found(*texts):
    return list(overlaps([passages(code_text(text)) for text in texts]))


def test_unrelated_texts_share_nothing():
    assert found(*(prose(seed, sentences=300) for seed in range(20))) == []


def test_a_copy_is_found_however_it_is_wrapped():
    assert found(NOVEL, prose(2), NOVEL.replace("\n", " ")) == [Overlap(0, 2, same=True)]


def test_a_copy_with_a_preface_is_the_same_text():
    assert found(NOVEL, prose(2, sentences=5) + " " + NOVEL) == [Overlap(1, 0, same=True)]


def test_an_excerpt_overlaps():
    assert found(NOVEL, NOVEL[2000:6000]) == [Overlap(0, 1, same=False)]


def test_short_texts_may_have_the_same_codes_by_chance():
    assert found("O menino comeu.", "A menina bebeu.") == []
