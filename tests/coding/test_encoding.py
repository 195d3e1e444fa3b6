import pytest

from rhythmforest import InputError

PROSE = "O médico não está em casa, mas a irmã já saiu à procura dele com atenção. "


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


@pytest.mark.parametrize(
    "text", ["Ele gritou: Hola¡qué tal, e saiu.", "Ele disse sim¡vamos! e saiu."]
)
def test_a_spanish_exclamation_without_its_space_is_no_garbled_accent(coder, codes, text):
    assert codes(text) == codes(text.replace("¡", " ¡"))


def test_the_same_sign_for_an_accented_letter_is_refused(coder):
    with pytest.raises(InputError, match="garbled"):
        coder.code("O país era difícil.".encode("cp850").decode("cp1252"))
