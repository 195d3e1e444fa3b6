from itertools import permutations

import pytest


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("e de o ver", "2001 4"),
        ("Gosto de. Sim", "300 4 3 4"),
        ("Mas…", "3 4"),
        ("E o que?", "201 4"),
        ("Vem? perguntou ele.", "3 4 201 30 4"),
        ("... Sim!!! ?! Não. . .", "3 4 3 4"),
        ("Sim; não: talvez\n\nnunca", "3 3 21 30 4"),
    ],
)
def test_unstressed_words_find_a_host(codes, text, expected):
    assert codes(text) == expected.replace(" ", "")


def test_shuffling_keeps_each_sentences_words(coder, codes):
    orders = {codes(" ".join(words) + ". Sim.") for words in permutations(["o", "médico", "saiu"])}
    shuffled = [coder.code("O médico saiu. Sim.", seed).symbols for seed in range(60)]
    assert {"".join(map(str, symbols)) for symbols in shuffled} == orders
    assert list(coder.code("O médico saiu. Sim.", 7).symbols) == list(shuffled[7])
