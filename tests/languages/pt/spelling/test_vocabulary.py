from benchmarks.support.vocabulary import derive_vocabulary
from rhythmforest.coding import Coder
from rhythmforest.languages.pt import Portuguese


def test_slips_fragments_and_foreign_words_are_left_out():
    text = "Espírito " * 50 + "espirito whisky ção. " + "guarda-chuva disse-lhe " * 2 + "disselhe"
    assert derive_vocabulary([text]) == [
        "espírito",
        "chuva",
        "disse",
        "guarda",
        "guarda-chuva",
    ]


def test_a_coder_restores_from_the_vocabulary_that_it_is_given(said):
    for modern in ["sábia", "sabia"]:
        coder = Coder(old_spelling="always", language=Portuguese([modern]))
        assert said("sabia", coder) == modern
