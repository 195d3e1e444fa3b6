import pytest


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("dá-se", "30 4"),
        ("deu-no-lo", "300 4"),
        ("disse-lh'o", "300 4"),
        ("DISSE-LHE", "300 4"),
        ("VI-O", "30 4"),
        ("far-se-ia", "2010 4"),
        ("dir-te-íamos", "20100 4"),
        ("amá-lo-ei", "2001 4"),
        ("bem-te-vi", "3 21 4"),
        ("dia-a-dia", "30 210 4"),
        ("há-de vir", "3 21 4"),
        ("co-autor", "201 4"),
        ("coautor", "201 4"),
        ("super-homem", "30 30 4"),
        ("ex-PSD", "3 2001 4"),
        ("pau-d'arco", "3 30 4"),
        ("p’ra casa", "3 30 4"),
        ("d'o mar", "21 4"),
        ("minh'alma", "210 4"),
        ("'casa'", "30 4"),
    ],
)
def test_clitics_compounds_and_elision(codes, text, expected):
    assert codes(text) == expected.replace(" ", "")
