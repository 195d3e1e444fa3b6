import pytest


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("0", "zero"),
        ("101", "cento e um"),
        ("1100", "mil e cem"),
        ("1.250", "mil duzentos e cinquenta"),
        ("16:800", "dezesseis mil e oitocentos"),
        ("34 470", "trinta e quatro mil quatrocentos e setenta"),
        ("1.200.000", "um milhão e duzentos mil"),
        ("1,000,000", "um milhão"),
        ("007", "zero zero sete"),
        ("05 de maio", "cinco de maio"),
        ("0,05", "zero vírgula zero cinco"),
        ("3,1416", "três vírgula um quatro um seis"),
        ("6.2", "seis ponto dois"),
        ("1, 2 e 3", "um dois e três"),
    ],
)
def test_cardinals(said, text, expected):
    assert said(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1 vez", "uma vez"),
        ("21 mulheres", "vinte e uma mulheres"),
        ("200 nações", "duzentas nações"),
        ("2 grandes casas", "duas grandes casas"),
        ("2 das casas", "duas das casas"),
        ("2 dias", "dois dias"),
        ("2 problemas", "dois problemas"),
        ("2 meses", "dois meses"),
        ("2 corações", "dois corações"),
        ("2 mil casas", "duas mil casas"),
        ("2 milhões de casas", "dois milhões de casas"),
        ("2.200.000 pessoas", "dois milhões e duzentas mil pessoas"),
        ("2 ou 3 vezes", "duas ou três vezes"),
        ("às 2 da tarde", "às duas da tarde"),
        ("o 2 estava lá", "o dois estava lá"),
        ("em 2002 empresas faliram", "em dois mil e dois empresas faliram"),
        ("na página 2", "na página dois"),
    ],
)
def test_gender(said, text, expected):
    assert said(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1 kg", "um quilo"),
        ("2h", "duas horas"),
        ("80 km/h", "oitenta quilômetros por hora"),
        ("5 m²", "cinco metros quadrados"),
        ("10 %", "dez por cento"),
        ("30ºC", "trinta graus celsius"),
        ("2 kg. de sal", "dois quilos de sal"),
        ("Tem 2 m. Cresceu", "tem dois metros | cresceu"),
        ("R$ 1,50", "um real e cinquenta centavos"),
        ("R$0,26", "vinte e seis centavos"),
        ("10 €", "dez euros"),
        ("£2", "duas libras"),
        ("US$ 2 milhões", "dois milhões de dólares"),
        ("R$ 1,5 bi", "um vírgula cinco bilhão de reais"),
        ("R$ 200 mil", "duzentos mil reais"),
    ],
)
def test_units_and_money(said, text, expected):
    assert said(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2 ex-ministras", "duas ex ministras"),
        ("2 ex-ministros", "dois ex ministros"),
        ("1 vice-diretora", "uma vice diretora"),
        ("2 grandes ex-atrizes", "duas grandes ex atrizes"),
    ],
)
def test_gender_comes_from_the_noun_after_a_prefix(said, text, expected):
    assert said(text) == expected
