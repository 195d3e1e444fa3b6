import pytest


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Sr.ª Ana, Srª Ana, Sra. Ana", "senhora ana senhora ana senhora ana"),
        ("disse ao Sr. a verdade", "disse ao senhor a verdade"),
        ("V. Ex.ª e V.Exa. sabem", "vossa excelência e vossa excelência sabem"),
        ("Ex.mo Sr. Dr. Lima", "excelentíssimo senhor doutor lima"),
        ("D. Maria e D. Pedro e D. Inês", "dona maria e dom pedro e dona inês"),
        ("S. Paulo, S. Rita e S. Antão", "são paulo santa rita e santo antão"),
        ("o n.º 2 no jogo", "o número dois no jogo"),
        ("cap. 3 do cap. Silva", "capítulo três do capitão silva"),
        ("3 de mar. de 1990", "três de março de mil novecentos e noventa"),
        ("em 44 a.C. morreu", "em quarenta e quatro antes de cristo morreu"),
        ("na R. Augusta", "na rua augusta"),
        ("João D. Silva", "joão dê silva"),
        ("o Sr. A. Costa", "o senhor á costa"),
        ("J.R.Duran", "jota-erre duran"),
    ],
)
def test_readings(said, text, expected):
    assert said(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("pão, etc. Depois saiu", "pão etcétera | depois saiu"),
        ("pão etc. e saiu", "pão etcétera e saiu"),
        ("Foi ao mar. Voltou", "foi ao mar | voltou"),
        ("Eram dez. Saíram", "eram dez | saíram"),
        ("Tem o dom. Usa-o", "tem o dom | usa-o"),
        ("Falei com o Sr. Ele saiu", "falei com o senhor | ele saiu"),
        ("o Dr. Clemente e o Dr. De Luca", "o doutor clemente e o doutor de luca"),
        ("aprox. R$ 5", "aproximadamente cinco reais"),
        ("John F. Kennedy", "john efe kennedy"),
        ("Tomou vitamina C. Dorme bem", "tomou vitamina cê | dorme bem"),
        ("Assim é. Vamos", "assim é | vamos"),
        ("a refrig. do carro", "a refrig do carro"),
        ("ele comeu. depois saiu", "ele comeu | depois saiu"),
    ],
)
def test_which_dots_end_a_sentence(said, text, expected):
    assert said(text) == expected
