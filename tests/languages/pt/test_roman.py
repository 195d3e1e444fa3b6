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


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("VI O MAR.", "vi o mar"),
        ("VI. O MAR", "seis | o mar"),
        ("VI O mar subia", "seis o mar subia"),
        ("D. João I e II", "dom joão primeiro e segundo"),
        ("séculos I e II", "séculos primeiro e segundo"),
        ("séculos III, IV, V e XI", "séculos terceiro quarto quinto e onze"),
        ("cenas IV a VI", "cenas quarta a sexta"),
        ("no século XX a II Guerra", "no século vinte a segunda guerra"),
        ("Saiu. V Era noite", "saiu | cinco era noite"),
        ("V — Bom dia", "cinco bom dia"),
        ("Saiu. V. Era noite", "saiu | cinco | era noite"),
        ("o V Congresso", "o quinto congresso"),
        ("Veio o Sr. X. Era noite", "veio o senhor xis | era noite"),
        ("V. Hugo saiu", "vê hugo saiu"),
        ("um decote em V Maria usava", "um decote em vê maria usava"),
    ],
)
def test_lists_and_headings(said, text, expected):
    assert said(text) == expected
