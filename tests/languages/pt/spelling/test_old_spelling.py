from pathlib import Path

import pytest

from rhythmforest.coding import Coder
from rhythmforest.coding.characters import without_accents
from rhythmforest.readers import read_file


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


EARLY = [
    (
        "Vio hos mouros com ha espada, e deu ahos seus has nouas.",
        "Viu os mouros com a espada, e deu aos seus as novas.",
    ),
    (
        "Ho rey disse que naõ ha gente, e tu has de vir.",
        "O rei disse que não há gente, e tu hás de vir.",
    ),
    (
        "A chuua do inuerno he fauorauel, e ouue vuas.",
        "A chuva do inverno é favorável, e houve uvas.",
    ),
    (
        "O vltimo capitvlo do liuro naõ he vtil, e ovtro he vnico.",
        "O último capítulo do livro não é útil, e outro é único.",
    ),
    ("Em Iunho, Ioaõ deseiaua a iustiça.", "Em Junho, João desejava a justiça."),
    ("Tinha fee, e foi soo a pee atee laa.", "Tinha fé, e foi só a pé até lá."),
    ("A manhãa, a lãa, a maçaã, a maaõ e os irmaãos.", "A manhã, a lã, a maçã, a mão e os irmãos."),
    (
        "Entam o coraçam de Ioam nam tinha razam nem opiniam.",
        "Então o coração de João não tinha razão nem opinião.",
    ),
    (
        "A irmam nam vio o ladram no sertam, e cantam.",
        "A irmã não viu o ladrão no sertão, e cantam.",
    ),
    (
        "Mandoulhe dizer que deuialhe hum fauor, e foise.",
        "Mandou-lhe dizer que devia-lhe um favor, e foi-se.",
    ),
    (
        "Achase ouro, e vendemse pannos; pareceme bem.",
        "Acha-se ouro, e vendem-se panos; parece-me bem.",
    ),
    (
        "Dandolhes agoa, farseha pão, e podese comello.",
        "Dando-lhes água, far-se-á pão, e pode-se comê-lo.",
    ),
    (
        "Criaõse alli, e chamaõ-lhe rio; fizeraõno rey.",
        "Criam-se ali, e chamam-lhe rio; fizeram-no rei.",
    ),
    (
        "Elles faràm, diráõ e seràõ; mas julgàraõ e comiaõ.",
        "Eles farão, dirão e serão; mas julgaram e comiam.",
    ),
    (
        "Quãdo a sciẽcia he grãde, nẽ algũs homẽs a tẽ.",
        "Quando a ciência é grande, nem alguns homens a têm.",
    ),
    ("Nenhuã cousa he mais ymportãte.", "Nenhuma cousa é mais importante."),
    (
        "Alg[~u]as vezes, por[q'] o t[~e]po [~q] passa he gr[~a]de.",
        "Algumas vezes, porque o tempo que passa é grande.",
    ),
    (
        "Veio q^{do} o Ex.^{mo} Sr. falou verdadeiram^{te} p.^{a} m^{tos}.",
        "Veio quando o Exmo. Sr. falou verdadeiramente para muitos.",
    ),
    ("Paraque etambem osque naterra estaõ.", "Para que e também os que na terra estão."),
    ("Jà o Capitaõ Mòr està atè â noite.", "Já o Capitão Mor está até à noite."),
    (
        "Nam se-pronuncia a orasam, aindaque se-achase.",
        "Não se pronuncia a oração, ainda que se achasse.",
    ),
]


@pytest.mark.parametrize(("text", "expected"), EARLY)
def test_spelling_before_1800_is_coded_as_the_modern(codes, old, text, expected):
    assert codes(text, old) == codes(expected, Coder(old_spelling="never"))


CASES = Path(__file__).with_name("old_spelling.tsv").read_text(encoding="utf-8").splitlines()[1:]


@pytest.mark.parametrize(("kind", "text", "expected"), [line.split("\t") for line in CASES])
def test_each_kind_of_early_spelling_is_coded_as_the_modern(codes, old, kind, text, expected):
    assert codes(text, old) == codes(expected)


@pytest.mark.parametrize("header", ["", "*** START OF THIS PROJECT GUTENBERG EBOOK TRATADO ***\n"])
@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("h[~u]a casa m^{to} grande", "uma casa muito grande"),
        ("m^{tas} casas e m.^{to} ouro", "muitas casas e muito ouro"),
        ("ouro q.^{do} vinha, principalm.^{te}", "ouro quando vinha principalmente"),
        ("ouro p^{a} o rey, e p.^a o povo", "ouro para o rei e para o povo"),
        ("o 1.^o livro [q'] fez", "o primeiro livro que fez"),
    ],
)
def test_gutenbergs_marks_survive_the_reading_of_a_file(
    tmp_path, said, old, header, typed, expected
):
    path = tmp_path / "tratado.txt"
    path.write_text(f"{header}\nElle tinha {typed}.\n", encoding="utf-8")
    assert said(read_file(path).text, old) == f"ele tinha {expected}"


def test_modern_numbers_and_signs_are_not_read_as_old_ones(said):
    assert said("Tem 2U e x = y em 20. depois") == "tem dois u e xis igual a y em vinte | depois"


@pytest.mark.parametrize(
    ("text", "restored", "guessed"),
    [
        ("as aruores, disselhe, ˜q, tẽpo", 4, 0),
        ("os homens comiaõ e fallaraõ", 1, 1),  # a past, or else a future
        ("asque m^{to} lograramos", 0, 3),
    ],
)
def test_a_guess_is_counted_as_one(old, text, restored, guessed):
    account = old.code(text).account
    assert (account.restored, account.guessed) == (restored, guessed)


def test_shorthand_keeps_the_offsets_of_what_follows(old):
    text = "Vio h[~u]a.casa,[q'] tinha &c. tudo"
    offsets = {row.reading: row.offset for row in old.explain(text)}
    assert [offsets[word] for word in ("casa", "tinha")] == [11, text.index("tinha")]


def test_a_text_that_writes_am_for_its_tildes_is_not_refused(said):
    text = "Nam sei a razam, nam vejo o metodo, nam os propoem, nem o sumario: nam poem nada."
    assert said(text).startswith("não sei a razão não vejo o método")
