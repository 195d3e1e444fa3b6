import json

import pytest

from rhythmforest.readers.omissions import Omissions
from rhythmforest.readers.speech.marks import conventions, rewritten, spoken_words
from tests.readers.builders import docx, read, refusal, textgrid, texts

TYPED = "L1: eu fui na fa::zenda ((risos)) do\nmeu tio\nL2: foi quando\nL1: ontem né\n"
SPOKEN = "eu fui na fazenda do meu tio¶foi quando¶ontem né"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", TYPED),
        ("a.docx", docx("".join(f"<w:p><w:t>L{t}</w:t></w:p>" for t in TYPED.split("L")[1:]))),
        ("a.csv", f'id,text\na,"{TYPED}"\n'),
        ("a.jsonl", json.dumps({"text": TYPED})),
        ("a.txt", "@Begin\n*CHI:\t" + SPOKEN.replace("¶", "\n%mor:\tv|ir\n*MOT:\t") + "\n@End\n"),
    ],
    ids=["plain", "word", "sheet", "json", "chat"],
)
def test_a_typed_transcript_is_read_as_speech(name, content):
    assert list(texts(content, name).values()) == [SPOKEN]
    assert read(content, name).is_speech


def test_tiers_and_subtitles_are_speech():
    assert read(textgrid(Ana=[(0, 1, "bom dia")]), "a.TextGrid").is_speech
    assert read("WEBVTT\n\n00:01.000 --> 00:02.000\nBom dia.\n", "a.vtt").is_speech


@pytest.mark.parametrize(
    "text",
    [
        "Ana: Vens?\n\nRui: Vou.\n\nAna: Quando (se puderes)?",
        "Ele saiu. " * 100 + "Disse:: vem.",
        "10:30 Abertura.\n\n11:00 Debate.\n\n12:30 Almoço.",
        "Lisboa,12 de Maio.\n\nQuerida mãe, estou bem.",
        "Som, texto, imagem\n\nO menino não saiu.",
        "Vai de Recife/PE a Natal/RN e a Belém/PA com a mãe e o pai.",
    ],
)
def test_ordinary_writing_is_left_as_it_is(text):
    document = read(text, "a.txt")
    assert (document.text, document.is_speech) == (text, False)


def test_a_letter_with_commas_is_no_sheet():
    assert "pai" in read("Lisboa,12 de Maio\nMãe, estou bem.\nO pai, como vai?\n", "a.txt").text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("O/ART menino/N comeu/V o/ART doce/N ./PU", "tagged"),
        ("O_ART menino_N comeu_V o_ART doce_N ._PU", "tagged"),
    ],
)
def test_annotation_that_would_be_read_aloud_is_refused(content, cause):
    assert cause in refusal(content, "a.txt")


@pytest.mark.parametrize("line", ["Vem. Ana: Lisboa é longe.", "Olha: Maria veio a 50 km/h."])
def test_speech_before_a_colon_is_no_label(line):
    assert read(f"WEBVTT\n\n00:01.000 --> 00:02.000\n{line}\n", "a.vtt").text == line


TABLES = [name for name, table in conventions().items() if isinstance(table, dict)]


@pytest.mark.parametrize(
    ("table", "row"),
    [(name, row) for name in TABLES for rows in conventions()[name].values() for row in rows],
    ids=lambda value: value if isinstance(value, str) else value["as in"][0],
)
def test_each_row_of_the_conventions_does_what_its_example_says(table, row):
    written, spoken = row["as in"]
    if table.endswith("marks"):
        assert spoken_words(written, Omissions()) == spoken
    else:
        assert rewritten(written, table, Omissions()) == spoken


@pytest.mark.parametrize(
    ("typed", "spoken"),
    [
        ("L1 morava [na roça\nL2 [ah sim\nDoc. e depois", "morava na roça¶ah sim¶e depois"),
        ("L1: era [bonito]\nL2: [gostava]\nL1: bom [risos]", "era bonito¶gostava¶bom"),
        ("L1: era [telefone toca] bom\nL2: sim\nL1: foi [nome] só", "era bom¶sim¶foi só"),
        (
            "01 A: era GRANde; (.)\n02    e <<p> FRIa;>\n03 B: hm (-) sim.",
            "era grande; e fria;¶hm sim.",
        ),
        ("*ANA: [1] era [/1] era / boa //$\n%com: ri\n*RUI: <sim> +$", "era era boa.¶sim"),
        ("*CHI:\t0 . •1_20•\n*MOT:\tanda\n\tcá ! 20_45\n*CHI:\ttenho 0 .", "anda cá !¶tenho 0 ."),
        ("Ana - era boa:: sim\nRui - pois::\nAna - fo::i\nRui - é", "era boa sim¶pois¶foi¶é"),
        (
            'E: ¿y tú? <risas = "E"/> ya\nI: yo <silencio/> no // sé<alargamiento/> / eh',
            "¿y tú? ya¶yo no. sé eh",
        ),
    ],
)
def test_typed_conventions(typed, spoken):
    assert texts(typed, "a.txt") == {"": spoken}


@pytest.mark.parametrize("word", ["ci-da-de", "mui-to", "ba-ta-ta", "BRA-SIL", "pa-la-vra"])
def test_a_word_in_syllables_is_one_word(word):
    assert spoken_words(word, Omissions()) == word.replace("-", "")


@pytest.mark.parametrize(
    "word",
    ["dá-se-lhe", "bem-te-vi", "pão-de-ló", "blá-blá-blá", "guarda-sol", "ex-rei", "make-up"],
)
def test_other_hyphens_stay(word):
    assert spoken_words(word, Omissions()) == word
