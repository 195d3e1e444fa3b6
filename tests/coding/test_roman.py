import pytest


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("D. João VI", "dom joão sexto"),
        ("D. Maria I", "dona maria primeira"),
        ("Luís XIV", "luís catorze"),
        ("séc. XX", "século vinte"),
        ("século xix", "século dezenove"),
        ("capítulo V", "capítulo quinto"),
        ("a II Guerra", "a segunda guerra"),
        ("o XX Salão", "o vigésimo salão"),
        ("MCMX", "mil novecentos e dez"),
    ],
)
def test_numerals(said, text, expected):
    assert said(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("eu vi tudo", "eu vi tudo"),
        ("EU VI O MAR E LI MIL LIVROS", "eu vi o mar e li mil livros"),
        ("um CD", "um cê-dê"),
        ("o raio X", "o raio xis"),
        ("Dª Ana", "dona ana"),
    ],
)
def test_lookalikes(said, text, expected):
    assert said(text) == expected
