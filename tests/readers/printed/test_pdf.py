from itertools import chain, zip_longest

import pytest

from rhythmforest.readers.printed import pdf as pdf_reader
from tests.readers.builders import lines, pdf, picture, prose, read, refusal

NAMES = ["Ana", "Rui", "Eva", "Gil", "Inês", "Luís", "Rita", "Vasco"]


def body(page):
    return [
        f"{NAMES[page]} andava pela rua abaixo, e via {name} à janela da casa." for name in NAMES
    ]


def words(*texts):
    return " ".join(texts).split()


def words_of(pages):
    return read(pdf(pages), "a.pdf").text.split()


def all_bodies(count):
    return words(*(line for page in range(count) for line in body(page)))


@pytest.mark.parametrize("count", [2, 3, 8])
@pytest.mark.parametrize("number", ["{}", "- {} -", "Página {} de 9", "[{}]"])
def test_running_heads_and_page_numbers_are_left_out(count, number):
    pages = [
        [lines(number.format(i + 1), y=40), lines(*body(i)), lines("Dom Casmurro", y=800)]
        for i in range(count)
    ]
    document = read(pdf(pages), "a.pdf")
    assert document.text.split() == all_bodies(count)
    assert document.dropped["running heads"] == 2 * count
    assert document.dropped["page numbers"] >= count


@pytest.mark.parametrize(
    "heads",
    [
        ["MACHADO DE ASSIS.", "DOM CASMURRO."] * 4,
        ["A casa"] * 4 + ["O muro"] + ["A rua"] * 3,
        [f"{page + 17} {name}" for page, name in enumerate(NAMES)],
        ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii"],
    ],
)
def test_heads_that_change(heads):
    pages = [[lines(head, y=790), lines(*body(i))] for i, head in enumerate(heads)]
    assert words_of(pages) == all_bodies(8)


@pytest.mark.parametrize("edge", ["— Sim.", "Ela sorriu.", "vi", "em 1857."])
def test_prose_that_repeats_at_a_pages_edge_is_kept(edge):
    pages = [[edge, *body(i), edge] for i in range(4)]
    assert words_of([[lines(*page)] for page in pages]) == words(*map(" ".join, pages))


def test_pages_that_say_the_same_are_all_kept():
    page = ["Era uma vez um menino que andava pela rua abaixo e via", *body(0)]
    assert words_of([[lines(*page)]] * 4) == words(*page) * 4


def test_a_marked_header_is_left_out_of_a_single_page():
    def header(canvas):
        canvas.addLiteral("/Artifact BMC")
        lines("Dom Casmurro", y=800)(canvas)
        canvas.addLiteral("EMC")

    assert words_of([[header, lines(*body(0))]]) == all_bodies(1)


def test_a_broken_word_keeps_its_hyphen_and_line_break_even_across_pages():
    pages = [
        [lines("Era uma pala-", "vra, e vinga-"), lines("1", y=40)],
        [lines("se dela."), lines("2", y=40)],
    ]
    assert prose(pdf(pages), "a.pdf") == "Era uma pala-|vra, e vinga-|se dela."


def test_headings_are_told_by_size_or_by_bookmark():
    def bookmark(canvas):
        canvas.bookmarkPage("x")
        canvas.addOutlineEntry("A janela", "x")

    page = [lines("Capítulo I", y=780, size=18), lines("A janela", *body(0)), bookmark]
    document = read(pdf([page]), "a.pdf")
    assert (document.text.split(), document.dropped) == (all_bodies(1), {"headings": 4})


def test_prose_in_larger_or_smaller_type_is_kept():
    large, small = "Esta carta foi escrita com letra bem maior.", "e esta citação é miúda"
    page = [lines(large, y=780, size=14), lines(*body(0)), lines(small, y=600, size=8)]
    assert words_of([page]) == words(large, *body(0), small)


@pytest.mark.parametrize(("size", "mark"), [(8, "1 "), (8, "^1^ "), (11, "^1^ "), (11, "1. ")])
def test_footnotes_and_their_marks_are_left_out(size, mark):
    note = f"{mark}Nota do editor, que se alonga por toda a linha e ainda"
    pages = [
        [lines("No 1^o^ dia^1^, viu 3 casas.", *body(0)), lines(note, y=80, size=size)],
        [lines(*body(1)), lines("continua aqui.", y=80, size=size)],
    ]
    assert words_of(pages) == words("No 1º dia, viu 3 casas.") + all_bodies(2)


def test_columns_are_read_in_turn_with_a_note_under_the_first():
    left, right = ["um^1^ dois", "três quatro"], [f"{name} veio," for name in NAMES]
    page = [lines(*left), lines("1 Nota.", y=690, size=8), lines(*right, x=320)]
    assert words_of([page]) == words("um dois três quatro", *right)


def test_a_large_first_letter_joins_its_word():
    page = [
        lines("E", y=726, size=32),
        lines("ra uma vez", "um rei.", x=82),
        lines(*body(0), y=712),
    ]
    assert words_of([page]) == words("Era uma vez um rei.", *body(0))


def test_a_rotated_page_reads_the_same():
    def turn(canvas):
        canvas.transform(0, 0.7, -0.7, 0, 595, 0)

    pages = [[turn, lines("Iracema", y=800), lines(*body(i))] for i in range(3)]
    assert words_of(pages) == all_bodies(3)


def test_accents_that_tex_prints_apart_are_joined():
    assert prose(pdf([[lines("N˜ao ´e ora¸c˜ao, vocˆe.")]]), "a.pdf") == "Não é oração, você."
    assert prose(pdf([[lines("copo d´agua")]]), "a.pdf") == "copo d´agua"


def test_scans_are_refused_but_a_cover_is_not():
    text = [lines(*body(0))]
    assert "no text layer" in refusal(pdf([[picture]]), "a.pdf")
    assert "no text layer" in refusal(pdf([[picture, lines("Digitalizado pela BN")]] * 2), "a.pdf")
    assert "5 of its 6 pages" in refusal(pdf([text, *[[picture]] * 5]), "a.pdf")
    assert words_of([[picture], text]) == words_of([[picture, *text]]) == all_bodies(1)


def test_locked_damaged_and_overlong_files_are_refused(monkeypatch):
    pages = [[lines(*body(0))]] * 3
    assert "password" in refusal(pdf(pages, encrypt="segredo"), "a.pdf")
    assert "incomplete" in refusal(pdf(pages)[:-400], "a.pdf")
    assert "damaged" in refusal(b"%PDF-1.4\nnada\n%%EOF", "a.pdf")
    monkeypatch.setattr(pdf_reader, "MAX_PAGES", 2)
    assert "limit of 2 pages" in refusal(pdf(pages), "a.pdf")


LEFT = [f"e {name} andava pela rua abaixo" for name in NAMES]
RIGHT = [f"e via {name} à janela da casa" for name in NAMES]


def by_rows(*columns, drop=0):
    return [
        lines(text, x=40 + 180 * place, y=700 - 14 * row - drop * place)
        for row, cells in enumerate(zip_longest(*columns, fillvalue=""))
        for place, text in enumerate(cells)
    ]


@pytest.mark.parametrize("drop", [0, 5])
@pytest.mark.parametrize("columns", [[LEFT, RIGHT], [LEFT, RIGHT[:4]], [LEFT, RIGHT, LEFT[::-1]]])
def test_columns_stored_row_by_row_are_read_in_turn(columns, drop):
    above, below = body(0)[:2], body(1)[:2]
    page = [lines(*above), *by_rows(*columns, drop=drop), lines(*below, y=560)]
    assert words_of([page]) == words(*above, *chain(*columns), *below)


def test_columns_padded_with_spaces_are_read_in_turn():
    def typed(canvas):
        canvas.setFont("Courier", 10)
        for row, (left, right) in enumerate(zip(LEFT, RIGHT, strict=True)):
            canvas.drawString(40, 700 - 12 * row, f"{left:<36}{right}")

    assert words_of([[typed]]) == words(*LEFT, *RIGHT)


def test_labels_beside_their_lines_are_no_column():
    assert words_of([by_rows(NAMES, RIGHT)]) == words(*chain(*zip(NAMES, RIGHT, strict=True)))


def test_an_accent_printed_over_a_capital_is_joined():
    page = [lines("E a ora¸c˜ao.", x=60, y=740), lines("´", x=62, y=743)]
    assert prose(pdf([page]), "a.pdf") == "É a oração."
