import pytest

from rhythmforest.coding import Coder
from rhythmforest.coding.characters import without_accents


@pytest.fixture(scope="module")
def old():
    return Coder(old_spelling="always")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("espirito historia possivel ninguem", "espírito história possível ninguém"),
        ("pharmacia theatro mysterio", "farmácia teatro mistério"),
        ("sahir sahia sahe ahi", "sair saía sai aí"),
        ("pae animaes ceo chapéo heroe", "pai animais céu chapéu herói"),
        ("idéa cadêa irman partio", "ideia cadeia irmã partiu"),
        ("ámanhã jámais sómente prégar sósinho", "amanhã jamais somente pregar sozinho"),
        ("ouvil-a vemol-o eil-o possuil-o", "ouvi-la vemo-lo ei-lo possuí-lo"),
        ("dal-o-hei hade vir", "dá-lo-ei há-de vir"),
        ("d'agua n'aquella", "d'água naquela"),
        ("hum homem he bom, naõ ha hũa", "um homem é bom, não há uma"),
        ("esta sabia e pais", "esta sabia e pais"),
        ("detem-te quizeram presentiamos", "detém-te quiseram pressentíamos"),
        ("telephonico cibernetico", "telefônico cibernético"),
    ],
)
def test_old_forms_are_coded_as_the_modern(codes, old, text, expected):
    assert codes(text, old) == codes(expected)


def test_age_is_recognised_from_the_text(coder, said):
    text = "Elle sabia que a historia da pharmacia era um mysterio."
    assert said(text) == "ele sabia que a história da farmácia era um mistério"
    account = coder.code(text).account
    assert (account.old_spelling, account.restored) == (True, 4)
    assert ["historia", "história", 1] in account.examples["restored"]
    assert not Coder(old_spelling="never").code(text).account.restored


def test_a_past_in_ao_needs_a_text_that_writes_it_so(said):
    assert said("Elles tinhão fome, e fallarão da patria.").endswith("falaram da pátria")
    assert said("Elles tinham fome, e fallarão da patria.").endswith("falarão da pátria")


@pytest.mark.parametrize(
    "text",
    [
        "Ele evidencia e influencia o que publica.",
        "O director fez connosco um óptimo acto de baptismo.",
        "Plantou 290 ha de milho e 97 ha de soja nas áreas novas.",
        "Anna Mello e Thereza Motta comem pizza, e a mãe duvida.",
    ],
)
def test_modern_texts_are_left_alone(coder, text):
    assert not coder.code(text).account.old_spelling


@pytest.mark.parametrize(
    "words",
    [
        "hospéda critíca duvída fabríca continúa",
        "tónica vértebra cálamo ágora sóror flórido",
        "fazeis visam cessar deduzam luzido checar",
        "avião mergulhão apagão esticão pimento",
    ],
)
def test_a_written_accent_stays_and_a_right_word_stays_itself(codes, said, old, words):
    assert codes(words, old) == codes(words, Coder(old_spelling="never"))
    assert without_accents(said(words, old)) == without_accents(words)


def test_a_verb_is_told_from_the_noun_by_its_pronoun(said, old):
    text = "elle duvida, não pratica, fabrica-se a duvida, dá-me noticia, se reunem"
    assert said(text, old) == "ele duvida não pratica fabrica-se a dúvida dá-me notícia se reúnem"
