from itertools import permutations

import pytest

from rhythmforest.coding import Coder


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


@pytest.fixture
def under(tmp_path, codes):
    """A text's codes under galves2012 with some further lines."""

    def coded(lines, text):
        (tmp_path / "own.yaml").write_text(f"extends: galves2012\n{lines}", encoding="utf-8")
        return codes(text, Coder(tmp_path / "own.yaml"))

    return coded


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ele saiu sem dizer nada\n\nEla ficou.", "ele saiu sem dizer nada | ela ficou"),
        ("Ele saiu sem dizer nada\r\n \r\nEla ficou.", "ele saiu sem dizer nada | ela ficou"),
        ("Ele saiu sem dizer nada\r\rEla ficou.", "ele saiu sem dizer nada | ela ficou"),
        ("Ele saiu com\nMaria.", "ele saiu com maria"),
        ("Ele saiu com\n\n\n«ela».", "ele saiu com ela"),
        ("Ele disse a pala-\n\nvra.", "ele disse a palavra"),
        ("Ele disse:\n\n— Vem.", "ele disse | vem"),
        ("ele saiu\u2029ela ficou", "ele saiu | ela ficou"),
        ("Ele tinha 2\n\n100 vieram.", "ele tinha dois | cem vieram"),
        ("Ele viu o Sr.\n\nLima saiu.", "ele viu o senhor | lima saiu"),
    ],
)
def test_a_paragraph_ends_a_sentence_unless_the_next_goes_on(said, text, expected):
    assert said(text) == expected


@pytest.mark.parametrize(
    ("lines", "text", "expected"),
    [
        ('sentence_ends: ". ?"', "Ele disse:\n\nVem.", "30 30 3 4"),
        ("sentence_ends: [Line]", "Sim. Vem\ncá\n\nvem", "3 3 4 3 4 3 4"),
        ("lean_backwards: se me", "Ele se foi", "300 3 4"),
        ("lean_backwards: se me", "Não se me foi", "300 3 4"),
        ("lean_backwards: se me", "Se foi. Sei que se foi", "21 4 3 201 4"),
        ("lean_backwards: para", "Foi para casa", "300 30 4"),
        ("lean_backwards: se", "Se. Vai-se e se", "3 4 3000 4"),
        ("lean_backwards: se\nlean_across_punctuation: no", "Sim, se foi", "3 21 4"),
        ("lean_across_punctuation: no", "Sei que, sim", "30 3 4"),
        ("lean_across_punctuation: no", "E, sim", "3 3 4"),
        ("stranded_words: stressed", "Gosto de que", "30 21 4"),
        ("vowels_across_words: joined", "A casa amarela", "21 2010 4"),
    ],
)
def test_settings(under, lines, text, expected):
    assert under(lines, text) == expected.replace(" ", "")


@pytest.mark.parametrize(
    ("profile", "text", "expected"),
    [
        ("prosodic", "Só tenho um.", "3 30 3 4"),
        ("prosodic", "pra casa pro mar pras ruas", "210 21 210 4"),
        *[
            ("prosodic", f"Sei que{mark}sim", "3 3 3 4")
            for mark in (", ", ": ", "—", " - ", " --", "; ")
        ],
        ("prosodic", "Viu o «mar» do ex-PSD", "3 21 21 3 30 3 4"),
        ("verse", "casa alta", "3 30 4"),
        ("verse", "está aberta", "21 30 4"),
        ("verse", "está alta", "21 30 4"),
        ("verse", "está a ir", "21 3 4"),
        ("verse", "de água e honra", "3 30 4"),
        ("verse", "casa, alta. Era\nalta", "3 30 4 30 4 30 4"),
    ],
)
def test_built_in_profiles(codes, profile, text, expected):
    assert codes(text, Coder(profile)) == expected.replace(" ", "")


def test_any_profile_can_join_vowels(coder, codes):
    joined = Coder(coder.profile.joined())
    assert codes("para a casa", joined) == "32104"
    assert joined.profile.name == "galves2012-joined"
    assert joined.fingerprint != coder.fingerprint
