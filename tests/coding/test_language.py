import pytest

from rhythmforest import InputError


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("El niño ya comió el dulce y se fue a la casa de su madre.", "Spanish"),
        ("O neno xa comeu o doce e foi á casa da súa nai con unha amiga.", "Galician"),
        (
            "O goberno anunciou que os veciños das aldeas levan anos agardando por axudas.",
            "Galician",
        ),
        ("Il bambino ha già mangiato il dolce e non vuole più niente.", "Italian"),
        ("Le garçon est dans la maison avec une amie.", "French"),
        ("THE BOY HAS EATEN THE CAKE AND GONE TO BED.", "English"),
        ("Gallia est omnis divisa in partes tres, quarum unam incolunt Belgae.", "Latin"),
        ("Hyvää huomenta kaikille, tänään on kaunis päivä ja aurinko paistaa.", "another language"),
        ("Мальчик уже съел конфету и пошёл домой.", "another language"),
    ],
)
def test_other_languages_are_refused(coder, text, expected):
    with pytest.raises(InputError, match=f"not Portuguese.*{expected}"):
        coder.code(text)


PROSE = "O médico não está em casa, mas a irmã já saiu à procura dele com atenção. "
ENGLISH = "The doctor is not at home, but his sister has gone to look for him. "


@pytest.mark.parametrize(
    ("saved", "read"),
    [
        ("utf-8", "latin-1"),
        ("utf-8", "cp1252"),
        ("utf-8", "mac-roman"),
        ("utf-8", "cp850"),
        ("cp1252", "utf-8"),
        ("cp1252", "mac-roman"),
        ("cp1252", "cp1251"),
        ("cp850", "cp1252"),
        ("ascii", "ascii"),
        ("utf-16-le", "latin-1"),
    ],
)
def test_a_wrong_encoding_is_refused(coder, saved, read):
    with pytest.raises(InputError, match="garbled"):
        coder.code(PROSE.encode(saved, "replace").decode(read, "replace"))


@pytest.mark.parametrize(
    "text",
    [
        "Por duas delas, «Days of Wine and Roses» e outra, ganhou o prémio.",
        "Ele cantou the long and winding road para a mãe.",
        "«A IRMÃ» disse: «MAÇÃ…» Quem?eu não.",
        "5 km, 1 kg, 30 °C, 2 m, 4 cm, 8 ml, US$ 3.",
        "Schwarzenegger, Spielberg, Kennedy, Wittgenstein, Nietzsche e Shakespeare.",
    ],
)
def test_portuguese_that_only_looks_odd_is_coded(coder, text):
    assert coder.code(text).account.words >= 7


def test_a_foreign_passage_is_coded_but_a_foreign_half_is_not(coder):
    assert coder.code(PROSE * 100 + ENGLISH * 5 + PROSE * 100).account.guessed >= 20
    with pytest.raises(InputError, match=r"about \d+% of the text is not Portuguese"):
        coder.code(PROSE * 100 + ENGLISH * 100)
