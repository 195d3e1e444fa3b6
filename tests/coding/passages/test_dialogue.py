import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rhythmforest import InputError
from rhythmforest.coding import Coder
from rhythmforest.coding.passages import find_dialogue, kept


def words_in_speech(text, language):
    bounds = find_dialogue(text, language).ravel()
    words = re.finditer(r"\w+", text)
    return [word[0] for word in words if bounds.searchsorted(word.start(), "right") % 2]


def check(marked, language="pt"):
    """The speech is marked <thus>."""
    expected = re.findall(r"\w+", " ".join(re.findall("<([^>]*)>", marked)))
    assert words_in_speech(re.sub("[<>]", "", marked), language) == expected


@pytest.mark.parametrize("dash", ["—", "--", "-", "–", "\x97"])
@pytest.mark.parametrize(
    "marked",
    [
        "— <Vem cá.>\n\nEle foi.",
        "—<Vem cá> — disse ele — <que é tarde.>",
        "— <Vem?> — ciciou Maria, sorrindo. — <É tarde.>",
        "— <Vem cá>, disse ele, <que eu tenho pressa.>",
        "— <Vem cá>, disse ele, sorrindo; <é tarde.>",
        "— <Vem cá!> gritou o Sr. Silva. <É tarde.>",
        "— <Vem cá!> lamuriou a velha. E fechou a porta.",
        "— <Que ouviu?> Perguntou Lucinda, corando.",
        "— <Venha isso.> — Bebeu de um trago, e pediu outro: — <Agora mais!>",
        "— <A casa — a de cima — está fechada.>",
        "— <Ele veio, disse que ficava e não ficou.>",
        "— <É pobre, não é? — É, filho.>",
        "Ele parou e acrescentou: — <Bem o sei.>",
        "A casa — velha e triste — ficava no alto.",
    ],
)
def test_dashes(marked, dash):
    check(marked.replace("—", dash))


@pytest.mark.parametrize("marks", ["«»", "“”", '""'])
@pytest.mark.parametrize(
    "marked",
    [
        "«<Vem cá>», disse ele.",
        "Ele disse: «<vem cá>». E saiu.",
        "«<Vais encontrar o mundo>, disse-me meu pai. <Coragem para a luta.>»",
        "Chamavam-lhe «o Gordo», e lia o «Diário de Notícias».",
        "«Os Maias» saiu em 1888.",
        "«<Minha prima.>\n\n<Parto hoje.>\n\n<Adeus.>»\n\nEla chorou.",
        "«<Minha prima.>\n\n«<Parto hoje.>»\n\nEla chorou.",
        "«<Nunca mais.>\n\nEla chorou.\n\nLeu o «Diário».",
    ],
)
def test_quotation_marks(marked, marks):
    check(marked.replace("«", marks[0]).replace("»", marks[1]))


def test_turns_run_together_in_one_paragraph():
    turns = "— <Como se chama? — Jerónimo. — Sua mulher lava? — Lava, sim senhor.> "
    check((turns + "E o vendeiro empurrou a porta do fundo da estalagem. ") * 4)


@pytest.mark.parametrize("mark", [" --", ":", ". —", " (rindo) –"])
def test_speakers_names(mark):
    check(f"MILKAU{mark} <Vem cá.>\n\nD. Maria{mark} <Não vou.>\n\n" * 2 + "Saíram.")
    check("LISBOA — O governo caiu.\n\nPORTO — Choveu.")


def test_hyphens_and_negative_numbers_open_no_speech():
    check("-5 graus marcava o guarda-chuva, disse-lhe ele.")
    check("— <Dá-me o guarda-chuva, peço-te.>")


def test_other_languages():
    check("—<¿Vienes?> —preguntó ella—. <Es tarde.>", "es")
    check("“<Come here>,” he said, “<it is late.>” She didn't.", "en")
    check("‘<I don’t know>,’ said Alice. The boys’ mother left.", "en")


WORDS = st.from_regex(r"(20{0,2}1|3)0{0,2}", fullmatch=True)
SENTENCES = st.lists(st.lists(st.tuples(WORDS, st.booleans()), min_size=1, max_size=4), max_size=4)


@given(SENTENCES, st.sampled_from(["narration", "dialogue"]), st.booleans())
def test_select_keeps_the_prosodic_words_whose_stress_is_in_the_passage(sentences, passage, other):
    codes, flags, expected = "", [], ""
    for sentence in sentences:
        codes += "".join(word for word, _ in sentence) + "4"
        flags += [flag if code in "13" else other for word, flag in sentence for code in word]
        flags.append(other)
        own = "".join(word for word, flag in sentence if flag == (passage == "dialogue"))
        expected += own + "4" * bool(own)
    symbols = np.array(list(codes), np.uint8)
    chosen = symbols[kept(symbols, np.array(flags, bool), passage)]
    assert "".join(map(str, chosen)) == expected


def test_an_unknown_passage_is_refused():
    with pytest.raises(InputError, match="Choose from all, narration, dialogue"):
        Coder().code("Sim.", passage="speech")


def test_a_record_of_talk_is_all_dialogue(coder):
    text = "eu fui lá\u2029vem cá, disse ele"
    whole = coder.code(text).symbols.tolist()
    assert coder.code(text, passage="dialogue", is_speech=True).symbols.tolist() == whole
    assert coder.code(text, passage="narration", is_speech=True).symbols.tolist() == []
