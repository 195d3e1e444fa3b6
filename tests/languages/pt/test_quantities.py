import pytest


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("25/04/1974", "vinte e cinco de abril de mil novecentos e setenta e quatro"),
        ("2001-09-11", "onze de setembro de dois mil e um"),
        ("3.9.91", "três de setembro de noventa e um"),
        ("25/12", "vinte e cinco de dezembro"),
        ("3/4", "três quartos"),
        ("1/2 hora", "meia hora"),
        ("21h30", "vinte e uma horas e trinta"),
        ("14:30", "catorze e trinta"),
        ("9:00", "nove horas"),
        ("3m20s", "três minutos e vinte segundos"),
        ("1:200$000", "um conto e duzentos mil réis"),
        ("4$800 réis", "quatro mil e oitocentos réis"),
        ("2$50", "dois escudos e cinquenta centavos"),
        ("21.ª", "vigésima primeira"),
        ("1o lugar", "primeiro lugar"),
        ("3° andar", "terceiro andar"),
        ("30° à sombra", "trinta graus à sombra"),
        ("no 13º. lugar", "no décimo terceiro lugar"),
        ("Foi o 1.º. Ganhou", "foi o primeiro | ganhou"),
        ("1.2.3", "um ponto dois ponto três"),
        ("2. Ler tudo", "dois ler tudo"),
        ("Tinha 25. Morreu", "tinha vinte e cinco | morreu"),
        ("o efeito1 disso[2]", "o efeito disso"),
    ],
)
def test_forms_with_digits(said, text, expected):
    assert said(text) == expected
