import pytest
from hypothesis import given
from hypothesis import strategies as st

from rhythmforest.coding.passages import find_dialogue, find_omitted

PROSE = "A noite caiu sobre a aldeia, e o padre voltou cedo para casa."
STANZA = "As armas e os barões assinalados,\nQue da ocidental praia Lusitana."


def left_out(*paragraphs, language="pt"):
    text = "\n\n".join(paragraphs)
    return [(kind, text[start:stop]) for start, stop, kind in find_omitted(text, language)]


@pytest.mark.parametrize(
    "heading",
    [
        "CAPÍTULO IV",
        "Capítulo 12",
        "Capítulo vinte e um",
        "Cap. III",
        "CAPÍTULO II — A fuga",
        "Capítulo V. O regresso",
        "CAPÍTULO XV A VIDA! A VIDA!",
        "Segunda parte",
        "LIVRO PRIMEIRO",
        "XII",
        "IV.",
        "— III —",
        "II - DOIS VIAJANTES",
        "2.1 Métodos",
        "Epílogo",
        "FIM",
        "F I M",
        "* FIM *",
        "Fim do primeiro volume",
    ],
)
def test_headings(heading):
    assert left_out(PROSE, heading, PROSE) == [("heading", heading)]


@pytest.mark.parametrize(
    "line",
    [
        "Governo aprova orçamento",
        "GOVERNO APROVA ORÇAMENTO",
        "Fim da greve",
        "Parte I do plano falhou",
        "Capítulo 3 da novela bate recorde",
        "Segunda parte decide jogo",
        "25 mortos em acidente",
        "Benfica 2 Porto 1",
        "Eleições 2018",
        "— Sim.",
        "— 2.",
        "— Fim.",
        "— NUNCA",
        "Vi.",
        "Chovia.",
        "V. Hugo",
        "Nasceu em 1990, 1991 ou 1992, e voltou em 2001",
    ],
)
def test_headlines_and_short_lines_are_prose(line):
    assert left_out(line, PROSE, line, PROSE) == []


def test_a_chapters_title_goes_with_its_number():
    assert left_out(PROSE, "CAPÍTULO II", "O encontro", PROSE) == [
        ("heading", "CAPÍTULO II"),
        ("heading", "O encontro"),
    ]
    assert left_out(PROSE, "II", "— Vem cá", PROSE) == [("heading", "II")]


def test_a_heading_may_share_its_paragraph():
    assert left_out(f"CAPÍTULO I\n{PROSE}", f"CAPÍTULO 2 {PROSE}") == [
        ("heading", "CAPÍTULO I"),
        ("heading", "CAPÍTULO 2"),
    ]


def test_a_book_loses_its_title_page_titles_and_date():
    page = "A CIDADE E AS SERRAS\n\nEça de Queirós\n\nPorto\nLivraria Chardron\n1901"
    book = page, "PRÓLOGO", PROSE, "O SARAU", PROSE, "FIM", "Paris, abril de 1900."
    assert left_out(*book) == [
        ("title_page", page),
        ("heading", "PRÓLOGO"),
        ("heading", "O SARAU"),
        ("heading", "FIM"),
        ("title_page", "Paris, abril de 1900."),
    ]
    assert left_out(page, PROSE) == [("title_page", page)]


def test_a_title_page_is_found_before_a_chapter_with_only_a_number():
    page = "O SEMINARISTA\n\nBernardo Guimarães"
    assert left_out(page, "I", PROSE, "II", PROSE)[0][1].startswith(page)


def test_a_headline_with_a_dateline_is_no_title_page():
    assert left_out("Governo aprova orçamento", "Lisboa, 3 de março de 2019", PROSE) == []


@pytest.mark.parametrize("form", ["{}\n" + STANZA, "{}\n\n" + STANZA, "{}. " + STANZA])
def test_stanza_numbers(codes, form):
    assert codes("\n\n".join(map(form.format, (1, 2, 3)))) == codes(STANZA) * 3


TURNS = ["Onde nasceu?", "Numa aldeia.", "E ficou lá?", "Fiquei até aos doze anos."]


@pytest.mark.parametrize("mark", [":", " :", " --", ". —", " (rindo) –"])
@pytest.mark.parametrize(
    "names", [("Entrevistador", "Maria da Luz"), ("P", "R"), ("Falante 1", "D. INÊS")]
)
def test_speakers_names_are_not_spoken(codes, names, mark):
    labelled = [f"{name}{mark} {turn}" for name, turn in zip(names * 2, TURNS, strict=True)]
    assert codes("\n\n".join(labelled)) == "".join(map(codes, TURNS))
    assert left_out(*labelled) == [("speaker", name + mark) for name in names * 2]


@pytest.mark.parametrize("space", ["\t", "\xa0", "\n", "\n\n"])
def test_any_space_may_follow_a_speakers_name(space):
    text = "\n\n".join([f"Ana:{space}Onde nasceu?", f"Rui:{space}Numa aldeia."] * 2)
    assert left_out(text) == [("speaker", "Ana:"), ("speaker", "Rui:")] * 2
    speech = [text[start:stop] for start, stop in find_dialogue(text, "pt")]
    assert speech == ["Onde nasceu?", "Numa aldeia."] * 2


def test_a_transcript_may_start_its_turns_in_lower_case():
    found = left_out(*["Ana: onde nasceu", "Rui: numa aldeia"] * 2)
    assert found == [("speaker", "Ana:"), ("speaker", "Rui:")] * 2


@pytest.mark.parametrize(
    "paragraphs",
    [
        ["Resultado: o governo caiu.", PROSE, "Detalhe: ninguém viu.", PROSE],
        ["Perguntou: Onde nasceu?", "Respondeu: Numa aldeia."],
        ["Sim — disse ele.", "Não — respondeu ela."],
        ["Atenção: o comboio parte cedo."],
    ],
)
def test_words_before_a_colon_that_name_no_speaker_stay(paragraphs):
    assert left_out(*paragraphs * 3) == []


def test_a_numeral_on_a_line_amid_prose_is_read(said):
    assert "cinquenta e seis" in said("A noite caiu.\nLVI\nO padre voltou cedo.")


@pytest.mark.parametrize(
    "table",
    [
        "Cidade\tHabitantes\tÁrea\nLisboa\t545.000\t100,05\nPorto\t232.000\t41,42",
        "Ano Receita Despesa\n\n1990 1.200 1.100\n\n1991 1.350 1.400",
        "| Ano | Taxa |\n| 1990 | 3,5% |\n| 1991 | 4,1% |",
        "Cidade\n\nHabitantes\n\nLisboa\n\n545.000\n\nPorto\n\n232.000\n\nSão Paulo\n\n11.451.000",
        "12 15 18 21 24 27 30",
    ],
)
def test_tables_of_figures(table):
    assert left_out(PROSE, table, PROSE) == [("table", table)]


@pytest.mark.parametrize("gap", ["\r\n\r\n", " \n \n    ", "\n\n\n\n\t"])
def test_untidy_white_space_changes_nothing(codes, gap):
    text = gap.join(["", "Eça de Queirós", "CAPÍTULO I", PROSE, "II", PROSE, "FIM", ""])
    assert codes(text) == codes(PROSE) * 2


def test_other_languages_have_their_own_headings():
    assert left_out("Chapter One", "It was dark.", "THE END", language="en") == [
        ("heading", "Chapter One"),
        ("heading", "THE END"),
    ]
    assert left_out("Era de noche.", "FIN", language="es") == [("heading", "FIN")]


PIECES = [
    *["\n", "\n\n", "\n\n", " ", "\u2029", "\t", "1", "12,5", "IV", "FIM", "CAPÍTULO I", "1901"],
    *["—", "-", "«", "»", '"', ".", ":", ",", "?", "(", "disse", "Eça", "\u0301", "\xad", "ª"],
    *[PROSE, PROSE, PROSE, "It is the end of it."],
]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_spans_are_in_order_and_omissions_cut_no_word(text):
    text += f"\n\n{PROSE}" * 8
    omitted = find_omitted(text, "pt")
    for bounds in [at for span in omitted for at in span[:2]], find_dialogue(text, "pt").ravel():
        assert list(bounds) == sorted(bounds)
    for start, stop, _ in omitted:
        for cut in start, stop:
            assert cut in (0, len(text)) or text[cut - 1].isspace() or text[cut].isspace()


def test_a_numbered_list_loses_only_its_numbers():
    found = left_out(PROSE, "1. Comprar pão", "2. Lavar a roupa", "3. Ir ao médico", PROSE)
    assert [text for _, text in found] == ["1.", "2.", "3."]


def test_lines_that_end_in_a_date_are_no_table():
    assert left_out(PROSE, "Nasceu em 1920", "Casou em 1945", "Morreu em 1990") == []


def test_a_tables_labels_may_come_last():
    table = "1990 12,5 Lisboa\n2000 14,1 Porto\n2010 17,0 Braga"
    assert left_out(PROSE, table, PROSE) == [("table", table)]
