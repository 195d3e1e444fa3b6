import pytest

from tests.readers.builders import refusal, srt, texts


@pytest.mark.parametrize(
    ("cues", "expected"),
    [
        (
            ["Fui ontem visitar", "Pedro, que\nestava doente.", "Voltei."],
            "Fui ontem visitar Pedro, que estava doente. Voltei.",
        ),
        (
            ["Eu queria...", "...dizer-te isto...", "Não posso."],
            "Eu queria dizer-te isto... Não posso.",
        ),
        (["- Vens comigo\n- Não.", "ANA: vamos lá", "RUI: sim."], "Vens comigo¶Não.¶vamos lá¶sim."),
        (
            ["{\\an8}<i>Era</i> <font color=red>uma</font>", "[porta\nbate]", "(risos) ♪ vez. ♪"],
            "Era uma vez.",
        ),
        (["Foi em", "1994", "ou em\n1995"], "Foi em 1994 ou em 1995"),
        ([(0, "Lisboa"), (20, "Chovia muito.")], "Lisboa¶Chovia muito."),
        (["bom dia a todos", "Hoje falo com", "Maria"], "bom dia a todos¶Hoje falo com Maria"),
        (["era uma", "era uma\nvez um", "vez um\nrei bom"], "era uma vez um rei bom"),
        (["Não.", "Não.", "Sim, tu.", "Eu?"], "Não. Não. Sim, tu. Eu?"),
        (["Disse-lhe: Vem cá.", "Olha: chove."], "Disse-lhe: Vem cá. Olha: chove."),
    ],
)
def test_cues(cues, expected):
    assert texts(srt(*cues), "a.srt") == {"1": expected}


@pytest.mark.parametrize(
    "credit",
    [
        "Legendas: Equipe Tal\nSincronia: fulano_99",
        "<i>Tradução e revisão:\nAna Reis</i>",
        "Legendado por Rui Matos",
        "Synced & corrected by fulano",
        "LEGENDAGEM: ANA REIS",
    ],
)
def test_the_subtitlers_credits_are_no_speech(credit):
    assert texts(srt(credit, "Chovia.", "Saí.", credit), "a.srt") == {"1": "Chovia. Saí."}


@pytest.mark.parametrize(
    "said",
    ["Traduzido por Lobato.", "Revistas por todo o lado", "Traduz por favor,", "Tradução é arte"],
)
def test_speech_that_starts_like_a_credit_is_kept(said):
    assert texts(srt("Chovia.", said), "a.srt") == {"1": f"Chovia. {said}"}


VTT = """WEBVTT - Conto
Kind: captions

STYLE
::cue { color: red }

abertura
00:01.000 --> 00:02.000 align:start position:10%
<v Ana>Era<00:00:01.200><c> uma</c><00:00:01.500><c> vez</c>

NOTE uma nota
do editor

vazia
00:02.000 --> 00:02.100

2
00:00:02.100 --> 00:00:03.000
<v Ana>um rei &amp; tal</v>

00:03.000 --> 00:04.000
<v.alto Rui>e depois?
"""


def test_webvtt_has_names_notes_and_voices():
    assert texts(VTT, "a.vtt") == {"1": "Era uma vez um rei & tal¶e depois?"}


@pytest.mark.parametrize(("content", "name"), [(VTT, "a.vtt"), (srt("Era uma vez."), "a.srt")])
def test_saved_as_text_they_are_refused(content, name):
    assert refusal(content, "a.txt").endswith(f"Rename it to {name}.")
    assert texts(content, "-") == texts(content, name)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.srt", "Era uma vez.", "no subtitles"),
        ("a.srt", srt("Um.", "Dois.").replace("00:00:02,000", "00:02"), "line 6: the times"),
        ("a.srt", srt("[música]"), "holds no text"),
    ],
)
def test_refusals(name, content, cause):
    assert cause in refusal(content, name)


@pytest.mark.parametrize(
    "cues",
    [
        ["era", "era uma", "era uma vez", "um rei", "um rei bom"],
        [">> ANA: era uma", ">> ANA: era uma\nvez", "vez\num rei", "um rei\nbom"],
        ["<b>era</b> uma\nvez", "era <b>uma</b>\nvez", "era uma\n<b>vez</b>", "um rei bom"],
        [" \nera uma", "era uma\n ", "era uma\nvez um", "vez um\n ", "vez um\nrei bom"],
        ["[S1]: era uma", "[S1]: era uma\nvez um", "[S1]: vez um\nrei bom"],
    ],
)
def test_captions_that_repeat_themselves_are_read_once(cues):
    assert texts(srt(*cues), "a.srt") == {"1": "era uma vez um rei bom"}


@pytest.mark.parametrize("name", ["", "1\n", "ab-12/3-0\n"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r\r\n"])
@pytest.mark.parametrize("gap", ["", "\n"])
def test_blank_lines_and_names_of_cues(name, end, gap):
    cues = (
        f"{name}0:0:{n}.0 --> 0:0:{n}.9\n{gap}{text}\n\n" for n, text in enumerate(["Um.", "Dois."])
    )
    content = f"WEBVTT\n\n{''.join(cues)}".replace("\n", end)
    assert texts(content, "a.vtt") == {"1": "Um. Dois."}
