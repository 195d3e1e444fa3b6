import pytest

from rhythmforest import InputError
from rhythmforest.coding import Coder, Override


@pytest.mark.parametrize(
    ("override", "text", "expected"),
    [
        (Override("ONU", stress="2"), "a ONU", "210"),
        (Override("saudade", syllables="sa-u-da-de"), "Saudade", "2010"),
        (Override("história", syllables="his.tó.ri.a"), "história", "2100"),
        (Override("Nike", syllables="nai.qui", stress="2,0"), "Nike", "30"),
        (Override("para", stress="0"), "para casa", "2010"),
        (Override("que", stress="1"), "que casa", "330"),
        (Override("EUA", reading="Estados Unidos"), "os EUA", "2010210"),
        (Override("PSD", stress="4"), "PSD", "3000"),
        (Override("1500", reading="quinze centos"), "1500", "3030"),
        (Override("Sr.", stress="0"), "Sr. Lima", "2010"),
        (Override("Comend.", reading="comendador"), "Comend. Lima", "200130"),
        (Override("chuva", stress="1"), "guarda-chuva", "3021"),
        (Override("ama", stress="1"), "ama-se", "210"),
        (Override("d’água", stress="1"), "d'água", "21"),
        (Override("dois", syllables="do.is", stress="2"), "2 dias", "3030"),
        (Override("😀", reading="sorriso"), "um 😀", "2010"),
        (Override("me\u0301dico ", stress="1"), "MÉDICO", "201"),
    ],
)
def test_an_override_applies_and_is_counted(coder, codes, override, text, expected):
    corrected = Coder(overrides=[override])
    assert codes(text, corrected) == expected + "4"
    assert corrected.code(f"{text}, {text}").account.overrides_applied == {override.key: 2}
    assert override.key in coder.override_keys([text])


def test_readings_cannot_loop(said):
    swapped = Coder(overrides=[Override("sim", reading="não"), Override("não", reading="sim")])
    assert said("sim não", swapped) == "não sim"


def test_an_old_form_takes_the_override_of_its_modern_form(codes):
    corrected = Coder(old_spelling="always", overrides=[Override("farmácia", stress="1")])
    assert codes("pharmacia", corrected) == "2014"


def test_only_the_reported_keys_can_change_a_text(coder, codes):
    text = "O Sr. Lima deu-lhe 2 guarda-chuvas d'água, em 3 de mar. de 1990, no PSD. Sim."
    pieces = {text[a:b].lower() for a in range(len(text)) for b in range(a + 1, a + 15)}
    others = {piece for piece in pieces if " " not in piece} - coder.override_keys([text])
    overrides = [Override(word, reading="paralelepípedo") for word in others]
    assert len(overrides) > 100
    assert codes(text, Coder(overrides=overrides)) == codes(text)


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({"word": "", "stress": "1"}, "one word"),
        ({"word": "São Paulo", "stress": "1"}, "one word"),
        ({"word": "casa"}, "no syllables, stress or reading"),
        ({"word": "casa", "stress": "last"}, "Write 1 for the last"),
        ({"word": "casa", "stress": "3"}, "only 2 syllable"),
        ({"word": "casa", "syllables": "ca.s.a"}, "needs a vowel"),
        ({"word": "G7", "reading": "gê 7"}, "letters only"),
    ],
)
def test_a_bad_row_is_refused(cells, message):
    with pytest.raises(InputError, match=message):
        Override(**cells)
