import re

import pytest
from pympi.Praat import TextGrid

from rhythmforest.errors import InputError
from tests.readers.builders import eaf, metadata, read, refusal, textgrid, texts

ANA = [(0, 2, "fui à fa::zenda ((risos))"), (2, 4, ""), (4, 6, 'e ele disse "não"')]
RUI = [(2, 4, "foste quando")]
ENGLISH = [(0, 2, "I went to the farm"), (4, 6, "and he said no")]
SPOKEN = {"Ana": 'fui à fazenda¶e ele disse "não"', "Rui": "foste quando"}
GRID = textgrid(Ana=ANA, Rui=RUI, vazia=[(0, 6, "")])
ELAN = eaf(('TIER_ID="Ana"', ANA[::-1]), ('TIER_ID="Rui"', RUI))


def saved_by_the_library(tmp_path, mode):
    grid = TextGrid(xmax=6)
    for name, intervals in {"Ana": ANA, "Rui": RUI}.items():
        grid.add_tier(name).intervals.extend(intervals)
    grid.add_tier("tons", "TextTier").add_point(1, "H*")
    grid.to_file(tmp_path / "a", mode=mode)
    return (tmp_path / "a").read_bytes()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.TextGrid", GRID),
        ("a.textgrid", GRID.replace("\n", "\r\n").encode("utf-16")),
        ("a.TextGrid", GRID.replace("\n\n", "\n").replace("xmin = 0", "xmin = -1e-05").strip()),
        ("a.eaf", ELAN),
    ],
    ids=["long", "utf-16", "another program's", "elan"],
)
def test_a_speakers_tier_is_a_text_of_utterances(name, content):
    assert texts(content, name) == texts(content, "-") == SPOKEN
    assert refusal(content, "a.txt").lower().endswith(f"rename it to {name.lower()}.")


@pytest.mark.parametrize("mode", ["short", "binary"])
def test_praats_other_forms(tmp_path, mode):
    content = saved_by_the_library(tmp_path, mode)
    assert texts(content, "a.TextGrid") == SPOKEN
    assert "a.TextGrid" in refusal(content, "a.txt")


@pytest.mark.parametrize(
    "other",
    [
        {"outra": ENGLISH},
        {"Comentários": [(2, 3, "bate a porta")]},
        {"x": [(2 + i / 9, 2 + (i + 1) / 9, sound) for i, sound in enumerate("fazEd@")]},
    ],
)
def test_unclear_tiers_are_listed_and_naming_one_settles_it(other):
    content = textgrid(Ana=ANA, **other)
    message = refusal(content, "a.TextGrid")
    assert all(part in message for part in ("“Ana”", f"“{next(iter(other))}”", "tiers", "--tier"))
    assert texts(content, "a.TextGrid", tiers=["Ana"]) == {"Ana": SPOKEN["Ana"]}


@pytest.mark.parametrize("pattern", ["fala (*)", "FALA*", r"fala \(.\)", "fala.*"])
def test_patterns(pattern):
    content = textgrid(**{"fala (A)": ANA, "fala (B)": RUI, "não fala": ENGLISH})
    assert list(texts(content, "a.TextGrid", tiers=[pattern])) == ["fala (A)", "fala (B)"]


def test_a_pattern_that_matches_nothing_is_refused():
    with pytest.raises(InputError, match=r"no tier with text is named “Eva”. Its tiers are “Ana”"):
        texts(GRID, "a.TextGrid", tiers=["Eva"])


def test_in_a_tier_of_words_only_a_pause_ends_an_utterance():
    words = ["o", "menino", "sp", "comeu", "sil", "depois", "saiu"]
    times = [0, 0.1, 0.5, 0.55, 1, 2, 2.4, 3]
    content = textgrid(words=list(zip(times, times[1:], words, strict=False)))
    assert texts(content, "a.TextGrid") == {"words": "o menino comeu¶depois saiu"}


def test_dependent_tiers_are_read_only_when_named():
    content = eaf(
        ('TIER_ID="ref"', [(0, 2, "conto.001"), (2, 4, "conto.002")]),
        ('TIER_ID="tx" PARENT_REF="ref"', [("a1", "era uma vez"), ("a2", "um rei")]),
        (
            'TIER_ID="wd" PARENT_REF="tx"',
            [("a3", "era"), ("a3", "uma"), ("a3", "vez"), ("a4", "um rei")],
        ),
    )
    assert "unclear" in refusal(content, "a.eaf")
    assert set(texts(content, "a.eaf", tiers=["tx", "wd"]).values()) == {"era uma vez¶um rei"}
    turns = eaf(
        ('TIER_ID="A"', [(0, 2, "Ana")]), ('TIER_ID="B" PARENT_REF="A"', [("a1", "era uma vez")])
    )
    assert "unclear" in refusal(turns, "a.eaf")
    translated = eaf(('TIER_ID="A"', RUI), ('TIER_ID="B" PARENT_REF="A"', [("a1", "you went")]))
    assert texts(translated, "a.eaf") == {"A": "foste quando"}


@pytest.mark.parametrize(
    ("participant", "is_author"),
    [
        ("Ana Reis", True),
        ("Rui", True),
        *(
            (each, False)
            for each in ["", "A", "L1", "Informante 2", "SPEAKER_01", "Falante B", "Entrevistadora"]
        ),
    ],
)
def test_only_a_participant_with_a_name_is_an_author(participant, is_author):
    content = eaf((f'TIER_ID="fala" PARTICIPANT="{participant}"', RUI))
    author = {"author": participant} if is_author else {}
    assert metadata(content, "a.eaf") == [{"speaker": participant or "fala", **author}]


def test_a_tiers_name_is_never_an_author():
    assert metadata(GRID, "a.TextGrid") == [{"speaker": "Ana"}, {"speaker": "Rui"}]


def test_participants_may_speak_at_once():
    content = eaf(('TIER_ID="a" PARTICIPANT="A"', RUI), ('TIER_ID="b" PARTICIPANT="B"', RUI))
    assert list(texts(content, "a.eaf")) == ["a", "b"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.TextGrid", GRID[: len(GRID) // 2], "not a whole TextGrid"),
        ("a.TextGrid", GRID.replace("size = 3\nitem", "size = 1\nitem"), "not a whole TextGrid"),
        ("a.TextGrid", "Era uma vez.", "not a whole TextGrid"),
        ("a.TextGrid", textgrid(Ana=[(0, 1, "")]), "holds no text"),
        ("a.TextGrid", textgrid(Ana=[(0, 1, f"era uma (({'nota ' * 60}))")]), "most of it"),
        ("a.eaf", ELAN[:-30], "not well-formed"),
        ("a.eaf", re.sub("<TIME_SLOT .*?>", "", ELAN), "not a whole ELAN file"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals(name, content, cause):
    assert cause in refusal(content, name)


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("fa::zenda e::: fa:zenda", "fazenda e fazenda"),
        ("ele disse: vem às 10:30", "ele disse: vem às 10:30"),
        ("era ((ri (muito))) uma {tosse} vez [risos] um <ruído> rei", "era uma vez um rei"),
        ("era (0.5) uma (.) vez (...) um ( ) rei (+) bom (1,2s)", "era uma vez um rei bom"),
        ("ele (estava) lá (risos) e (es)tá <muito bem>", "ele estava lá e está muito bem"),
        ("L1: pois é", "pois é"),
        ("*ANA: pois é", "pois é"),
        ("Ana: pois é", "pois é"),
        ("Atenção: vem aí", "Atenção: vem aí"),
        ("[00:01:02] pois é 00:01:05.200", "pois é"),
        ("a ca/ casa / do pe- Pedro // era &he boa xxx", "a casa do Pedro. era boa"),
        ("morava [na fazenda] do avô", "morava na fazenda do avô"),
        ("morava [porta bate] lá", "morava lá"),
        ("=↑sim °pois° + é", "sim pois é"),
        ("na faZENda da ONU e/ou no guarda-chuva", "na fazenda da ONU e/ou no guarda-chuva"),
    ],
)
def test_transcription_marks_are_not_words(written, spoken):
    assert read(textgrid(Ana=[(0, 1, written)]), "a.TextGrid").text == spoken


def test_comments_are_counted():
    assert read(textgrid(Ana=ANA), "a.TextGrid").dropped == {"other": 1}


def aligned(*labels, step):
    return [(step * n, step * (n + 1), label) for n, label in enumerate(labels)]


WORDS = aligned("a", "casa", "caiu", "ontem", step=0.5)
PHONES = aligned(*"akaz6kaiwo~t6~j~", step=0.125)


@pytest.mark.parametrize(
    ("tiers", "speech"),
    [
        ({"words": WORDS, "phones": PHONES}, ["words"]),
        (
            {"fones": PHONES, "sílabas": aligned(*["ka"] * 8, step=0.25), "palavras": WORDS},
            ["palavras"],
        ),
        (
            {"ORT-MAU": WORDS, "KAN-MAU": aligned("a", "k a z a", step=1), "MAU": PHONES},
            ["ORT-MAU"],
        ),
        ({"1": PHONES, "2": WORDS, "3": [(0, 2, "a casa caiu ontem")]}, ["3"]),
        (
            {"Ana - words": WORDS, "Ana - phones": PHONES, "Rui - words": RUI, "Rui - phones": RUI},
            ["Ana - words", "Rui - words"],
        ),
        ({"fala": WORDS, "tradução": [(0, 2, "the house fell")]}, ["fala"]),
        ({"Tom": WORDS, "PB": RUI}, ["Tom", "PB"]),
        ({"Sylvia": WORDS, "tom": aligned(*["H*L", "L%", "H%"] * 2, step=0.3)}, ["Sylvia"]),
        ({"Ana": [(0, 2, "a casa caiu ontem")], "Rui": aligned("é", "ã", "hm", step=0.5)}, None),
        (
            {"Ana": [*WORDS, (2, 4, "((sai))")], "Rui": [(0, 2, "(pausa longa)"), *RUI]},
            ["Ana", "Rui"],
        ),
        ({"PE": WORDS, "PB": [(0, 2, "a casa desabou ontem à noite")]}, None),
        ({"Ana": [*WORDS, (2, 4, "<sil>")], "Rui": [(0, 2, "(2.0)"), *RUI]}, ["Ana", "Rui"]),
    ],
    ids=lambda value: " ".join(value or ["unclear"]),
)
def test_which_tiers_hold_speech_without_a_setting(tiers, speech):
    if speech is None:
        assert "unclear" in refusal(textgrid(**tiers), "a.TextGrid")
    else:
        found = texts(textgrid(**tiers), "a.TextGrid")
        assert (list(found), found[speech[0]]) == (speech, "a casa caiu ontem")


def test_a_speaker_who_is_named_like_an_annotation_is_never_skipped():
    reply = [(0.5, 1.5, "foste quando")]
    assert "unclear" in refusal(textgrid(Ana=ANA, Observador=reply), "a.TextGrid")
    assert list(texts(textgrid(Ana=ANA, Sampaio=RUI, Tobias=[(7, 8, "pois é")]), "-")) == [
        "Ana",
        "Sampaio",
        "Tobias",
    ]
    both = eaf(('TIER_ID="A" PARTICIPANT="A"', RUI), ('TIER_ID="Tradutor" PARTICIPANT="B"', RUI))
    assert "unclear" in refusal(both, "a.eaf")


def test_an_experiments_carrier_words_are_no_speakers():
    said = ["Diga Pato de novo", "Fale Bato de novo", "Diga Gato de novo", "Fale Rato de novo"] * 3
    assert texts(textgrid(Ana=aligned(*said, step=2)), "-") == {"Ana": "¶".join(said)}


def test_praats_backslashes_are_accents():
    written = r"\?dA\c,\u'car \A`s av\o^ ling\u" '"' r"i\c,a ni\n~o"
    assert read(textgrid(A=[(0, 1, written)]), "a.TextGrid").text == "¿Açúcar Às avô lingüiça niño"
