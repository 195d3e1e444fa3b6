import unicodedata
from itertools import combinations

import pytest

from rhythmforest import InputError
from rhythmforest.coding import Coder
from rhythmforest.coding.passages.foreign import _most_weight, weigh

PROSE = "O médico não está em casa, mas a irmã já saiu à procura dele com atenção."
FOREIGN = {
    "English": "The doctor is not at home, but his sister has gone to look for him.",
    "Spanish": "El niño ya comió el dulce y se fue a la casa de su madre.",
    "Galician": "O neno xa comeu o doce e foi á casa da súa nai con unha amiga.",
    "Italian": "Il bambino ha già mangiato il dolce e non vuole più niente.",
    "French": "Le garçon est dans la maison avec une amie.",
    "German": "Der Junge hat den Kuchen schon gegessen und ist nicht mehr hier.",
    "Latin": "Gallia est omnis divisa in partes tres, quarum unam incolunt Belgae.",
}
OTHERS = [
    ("Galician", "O goberno anunciou que os veciños das aldeas levan anos agardando por axudas."),
    ("English", "THE BOY HAS EATEN THE CAKE AND GONE TO BED."),
    ("another language", "Hyvää huomenta kaikille, tänään on kaunis päivä ja aurinko paistaa."),
    ("another language", "Мальчик уже съел конфету и пошёл домой."),
]


@pytest.mark.parametrize("gap", [" ", "\n\n", "\u2029"])
@pytest.mark.parametrize("foreign", FOREIGN.values(), ids=FOREIGN)
def test_a_foreign_sentence_or_paragraph_is_left_out(coder, codes, foreign, gap):
    text = gap.join([PROSE, foreign, PROSE])
    assert codes(text) == codes(PROSE) * 2
    assert coder.code(text).account.omitted == {"foreign": len(foreign.split())}


@pytest.mark.parametrize("subject", ["Mr. J. Smith", "Rui E. Costa", "Frota et al. (2002)"])
def test_a_foreign_sentence_takes_its_initials_along(codes, subject):
    assert codes(f"{PROSE} {subject} is not at home. {PROSE}") == codes(PROSE) * 2


def test_decomposed_accents_change_nothing(codes):
    text = unicodedata.normalize("NFD", f"{PROSE} Él ya está aquí, más allá. {PROSE}")
    assert codes(text) == codes(PROSE) * 2


def test_short_sentences_go_with_the_foreign_passage_around_them(codes):
    english = FOREIGN["English"]
    text = f"{PROSE}\n\n{english} Hello.\n\nJohn!\n\n{english}\n\nChovia.\n\n{PROSE}"
    assert codes(text) == codes(f"{PROSE} Chovia. {PROSE}")


@pytest.mark.parametrize(
    "sentence",
    [
        "Por duas delas, «Days of Wine and Roses» e outra, ganhou o prémio.",
        "Ele cantou the long and winding road para a mãe.",
        "Comprou software, hardware e um smartphone no shopping.",
        "Schwarzenegger, Spielberg, Kennedy, Wittgenstein, Nietzsche e Shakespeare.",
        "Leu The New York Times, El País e Le Monde.",
        "Faria et al. (1998) e Sá et. al. dizem que sim.",
        "Victor de la Cruz y Ortega chegou.",
        "Quis vê-la, ouvi-la, tê-los, amá-las.",
        "Elle achou-a bella, e fallou com ella.",
        "Ocê mêmo, fio, dexa vê ocê.",
        "5 km, 1 kg, 30 °C, 2 m, 4 cm, 8 ml, US$ 3.",
    ],
)
def test_names_loanwords_and_odd_portuguese_stay(coder, sentence):
    assert coder.code(sentence).account.omitted == {}
    assert coder.code(f"{PROSE} {sentence} {PROSE}").account.omitted == {}


@pytest.mark.parametrize(("name", "text"), [*FOREIGN.items(), *OTHERS])
def test_a_text_in_another_language_is_refused(coder, name, text):
    with pytest.raises(InputError, match=f"not Portuguese: it looks like {name}") as error:
        coder.code(text)
    assert ("text_language" in str(error.value)) == (name in ("English", "Spanish"))


@pytest.mark.parametrize(("language", "own"), [("es", "Spanish"), ("en", "English")])
def test_foreign_means_foreign_to_the_texts_language(codes, language, own):
    coder, sentence = Coder(language=language), FOREIGN[own]
    assert codes(f"{sentence} {PROSE} {sentence}", coder) == codes(sentence, coder) * 2
    with pytest.raises(InputError, match=rf"not {own}.*text_language to pt.*--text-language pt"):
        coder.code(PROSE)


def test_a_mostly_foreign_text_is_refused_with_its_share(coder):
    with pytest.raises(InputError, match=r"about 7\d% of the text is not Portuguese"):
        coder.code(f"{PROSE} " * 20 + f"{FOREIGN['English']} " * 80)


def test_a_long_text_is_screened_whole(codes):
    text = "\n\n".join([PROSE, PROSE, FOREIGN["French"]] * 800)
    assert codes(text) == codes(PROSE) * 1600


def test_spaced_letters_are_refused(coder):
    with pytest.raises(InputError, match="letters with spaces between them"):
        coder.code(" ".join(PROSE))


@pytest.mark.parametrize("sentence", [PROSE, *FOREIGN.values(), *(text for _, text in OTHERS)])
def test_the_quick_bound_is_never_below_a_sentences_weight(coder, sentence):
    known, words = coder.language.known, sentence.split()
    for start, stop in combinations(range(len(words) + 1), 2):
        part = " ".join(words[start:stop])
        assert _most_weight(part, "pt", known) >= weigh(part, "pt", known).foreign
