import html
import io
import textwrap
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Paragraph, SimpleDocTemplate

from rhythmforest.coding import code_text
from rhythmforest.readers import plain_paragraphs, read_file
from tests.readers.builders import docx, read, tei

# Model-written.
NEWS = [
    "Ponte velha fecha ao trânsito",
    "A câmara de Vila Nova decidiu ontem fechar a ponte velha, depois de o Dr. Matos ter mostrado "
    "ao presidente Silva as fendas que se abriram no arco maior durante as cheias de Janeiro, e "
    "que ninguém tinha querido ver até agora.",
    "— Não passa mais ninguém — disse ele aos jornalistas que o esperavam à porta do Mercado "
    "Municipal, onde tinha ido comprar peixe.",
    "— E os carros?",
    "Obras só na primavera",
    "Os moradores da margem esquerda terão de dar a volta por Santa Maria do Monte, o que lhes "
    "custa meia hora por dia, segundo as contas que fez Joana Reis, dona do café da praça.",
]
VERSE = [
    "A barca vai pela ria\nSem vela, sem remador,\nLevando no fim do dia\nO resto do meu amor;",
    "Quem a vir passar além\nNão lhe pergunte quem sou\nQue a barca não diz a ninguém\nO nome.",
]


def wrapped(width, indent=""):
    return [textwrap.fill(p, width, initial_indent=indent, break_on_hyphens=False) for p in NEWS]


def paragraphs(text):
    return [paragraph.replace("\n", " ") for paragraph in text.split("\n\n")]


def tags(texts, tag="p"):
    return "".join(f"<{tag}>{html.escape(text)}</{tag}>\n" for text in texts)


def word_file(texts):
    return docx("".join(f"<w:p><w:r><w:t>{text}</w:t></w:r></w:p>" for text in texts))


def typeset(**style):
    data, look = io.BytesIO(), ParagraphStyle("body", fontSize=11, leading=14, **style)
    SimpleDocTemplate(data, rightMargin=200).build([Paragraph(text, look) for text in NEWS])
    return data.getvalue()


PRINTED_LINES = "\n".join(wrapped(70)).split("\n")
LAYOUTS = {
    "a line each.txt": "\n".join(NEWS),
    "blank lines.txt": "\n\n".join(NEWS),
    "some blank lines.txt": "\n".join(NEWS[:4]) + "\n \n" + "\n".join(NEWS[4:]),
    "wrapped.txt": "\n\n".join(wrapped(70)),
    "wrapped without blank lines.txt": "\n".join(wrapped(70)),
    "indented.txt": "\n".join(wrapped(46, "\t")),
    "double spaced.txt": "\n\n".join(PRINTED_LINES),
    "paged.txt": "\n".join(PRINTED_LINES[:3]) + "\n\n\f" + "\n".join(PRINTED_LINES[3:]),
    "wrapped.md": "\n\n".join(wrapped(70)),
    "a line each.md": "\n".join(NEWS),
    "wrapped.html": tags(wrapped(40)),
    "breaks.html": "<br><br>".join(NEWS),
    "single breaks.html": "<br>".join(NEWS),
    "preformatted.html": tags(["\n\n".join(wrapped(70))], "pre"),
    "a p for each line.html": tags(PRINTED_LINES),
    "a p for each line.xml": tei(tags(PRINTED_LINES)),
    "prose tagged as verse.xml": tei(tags(NEWS, "l")),
    "printed lines.xml": tei(tags(wrapped(70)).replace("\n", "<lb/>")),
    "a.docx": word_file(NEWS),
    "pasted from a pdf.docx": word_file(PRINTED_LINES),
    "indented.pdf": typeset(firstLineIndent=20, alignment=4),
    "spaced.pdf": typeset(spaceAfter=6),
    "only short last lines.pdf": typeset(alignment=4),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_every_layout_shows_the_same_paragraphs(name):
    assert paragraphs(read(LAYOUTS[name], name).text) == NEWS


@given(st.integers(25, 150))
def test_wrapping_anew_changes_nothing(width):
    assert paragraphs(plain_paragraphs("\n\n".join(wrapped(width)))) == NEWS


def test_a_headline_ends_a_sentence():
    assert code_text(plain_paragraphs("\n".join(NEWS[:2]))).tolist().count(4) == 2


POEM = "\n\n".join(VERSE)
POEMS = {
    "a.txt": POEM,
    "indented.txt": POEM.replace("\nS", "\n    S").replace("\nO", "\n    O"),
    "double spaced.txt": POEM.replace("\n", "\n\n").replace("ria", "ria,").replace("sou", "sou,"),
    "a.md": POEM,
    "a.html": tags(VERSE).replace("\n", "<br>\n"),
    "divs.html": "".join(f"<div>{tags(s.splitlines(), 'div')}</div>" for s in VERSE)
    .replace("<div>A", '<div class="line">A')
    .replace("</div>\n<div>", '</div><div class="line">')
    .replace("<div>Quem", '<div class="line">Quem'),
    "a.xml": tei("".join(f"<lg>{tags(stanza.splitlines(), 'l')}</lg>" for stanza in VERSE)),
    "a.docx": word_file(POEM.replace("ria", "ria,").replace("sou", "sou,").split("\n")),
}


@pytest.mark.parametrize("name", POEMS)
def test_verse_keeps_its_lines_and_stanzas(name):
    assert read(POEMS[name], name).text.replace(",", "") == POEM.replace(",", "")


def test_a_stanza_amid_wrapped_prose():
    text = "\n\n".join([*wrapped(70)[:2], VERSE[1], *wrapped(70)[2:]])
    assert plain_paragraphs(text) == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ontem vi o senhor\nPedro na rua.", "Ontem vi o senhor\nPedro na rua."),
        ("Falei com o Sr.\nPedro.\nSaí.", "Falei com o Sr.\nPedro.\n\nSaí."),
        ("— Vens?\n— Vou.", "— Vens?\n\n— Vou."),
        (
            "Chuva volta ao Norte\nPreço do pão sobe\nGreve fecha as escolas",
            "Chuva volta ao Norte\n\nPreço do pão sobe\n\nGreve fecha as escolas",
        ),
        (" Um \r\n\r\n\r\n\u00a0\nDois\u2029três\u2028e ", "Um\n\nDois\u2029três\ne"),
        ("\n \n", ""),
    ],
)
def test_short_texts(text, expected):
    assert plain_paragraphs(text) == expected


def test_a_list_in_lower_case_does_not_make_its_neighbours_lines():
    texts = ["Compras de hoje", "pão;", "leite e ovos;", "arroz", "Outras coisas", "Nada mais."]
    assert read(tags(texts), "a.html").text == "\n\n".join(texts)


@given(st.text("aA.,— \t\n", max_size=60))
def test_only_white_space_changes(text):
    formed = plain_paragraphs(text)
    assert formed.split() == text.split()
    assert "\n\n\n" not in formed


def test_the_lusiads_keep_every_line(shared):
    poem = (shared / "verse" / "lusiadas.txt").read_text(encoding="utf-8").strip()
    assert plain_paragraphs(poem) == poem
    assert "\n\n" not in plain_paragraphs(poem.replace("\n\n", "\n"))


@pytest.mark.parametrize("title", ["Moreninha", "Policarpo", "Helena", "Quincas Borba"])
def test_a_printed_line_is_no_paragraph_in_the_novels(shared, title):
    rows = (shared / "novels" / "manifest.tsv").read_text(encoding="utf-8").splitlines()
    url = next(cell for row in rows if title in row for cell in row.split("\t") if "://raw" in cell)
    path = shared / "novels" / "mirror" / url.split("/", 3)[3]
    found = read_file(path).text.split("\n\n")
    # Of each file's thousands of lines that stop at a word, few may end a sentence.
    cut = [a for a, b in pairwise(found) if a[-1].islower() and b[0].isupper()]
    assert len(cut) < 20
    assert 1000 < len(found) < path.read_text(encoding="utf-8").count("<p>") / 2
