import html
import io
import lzma
import random
import subprocess
import sys
import textwrap

import docx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rhythmforest.coding import code_text
from rhythmforest.errors import InputError
from rhythmforest.readers import MAX_BYTES, SUFFIXES, check_file, limits, read_bytes, read_file
from tests.readers.builders import epub, lines, pdf, prose, read, refusal, tei, zipped

# Model-written.
BODY = [
    "O Sr. Matias saiu de casa às 7 horas, com o guarda-chuva d'ébano e a história que "
    "contar-lhe-ia a irmã… Ninguém o viu dobrar a esquina da Rua do Ouvidor",
    "— Vem cá! disse-lhe o sócio da firma Sousa & Cunha. Não vês que são «horas mortas»?",
    "- Vou já, respondeu ele; e encolheu os ombros, como quem não tem pressa nenhuma.",
    "1857. Foi esse o ano em que a cidade, rapidamente, se esqueceu dos dois amigos.",
]
HEADING, NOTE, HEAD = "Capítulo primeiro", "Nota do editor.", "Contos da cidade"


def marked(opening, closing):
    """The body, with markup that starts and ends inside words."""
    styled = (html.escape(each).replace("guarda", f"gu{opening}ar{closing}da") for each in BODY)
    return "".join(f"<p>{each}</p>" for each in styled)


def word_file():
    document, data = docx.Document(), io.BytesIO()
    document.sections[0].header.paragraphs[0].text = HEAD
    document.add_heading(HEADING)
    for text in BODY[:-1]:
        paragraph = document.add_paragraph(text[:12])
        paragraph.add_run(text[12:]).italic = True
    document.add_table(1, 1).cell(0, 0).text = BODY[-1]
    document.save(data)
    return data.getvalue()


def pdf_file():
    wrapped = [line for text in BODY for line in textwrap.wrap(text, 45)]
    first, second = wrapped[:3], wrapped[3:]
    first[-1], second[0] = f"{first[-1]} {second[0][:2]}-", second[0][2:]
    margins = [[lines(HEAD, y=810, size=9), lines(str(page), y=40)] for page in (1, 2)]
    title, note = lines(HEADING, y=770, size=16), lines(f"1 {NOTE}", y=70, size=8)
    return pdf([[*margins[0], title, lines(*first), note], [*margins[1], lines(*second)]])


PAGE = f"<h1>{HEADING}</h1>{marked('<i>', '</i>')}<aside>{NOTE}</aside>"
ENCODED = f"<head>{HEADING}</head>{marked('<hi>', '</hi>')}<note>{NOTE}</note>"
FILES = {
    "txt": ("A.TXT", "\r\n\r\n".join(BODY).encode("cp1252")),
    "md": ("a.md", f"# {HEADING}\n" + "\n\n".join(BODY) + f"[^1]\n\n[^1]: {NOTE}"),
    "tei": ("a.xml", tei(ENCODED).encode("utf-16")),
    "tagged": ("a.txt", f'<text><p><capitulo "I"></p>{ENCODED}</body></TEI>'),
    "html": ("a.html", PAGE),
    "epub": ("a.epub", epub({"a.xhtml": PAGE})),
    "docx": ("a.docx", word_file()),
    "pdf": ("a.pdf", pdf_file()),
}


@pytest.mark.parametrize("kind", FILES)
def test_the_same_body_gives_the_same_codes_in_every_format(kind):
    name, content = FILES[kind]
    document = read(content, name)
    assert (document.format, document.codes) == (kind, None)
    assert code_text(document.text).tolist() == code_text("\n\n".join(BODY)).tolist()
    assert document.dropped.get("headings") == (None if kind == "txt" else 2)


@pytest.mark.parametrize("kind", ["tei", "tagged", "epub", "docx", "pdf"])
@pytest.mark.parametrize("name", ["-", "b.txt", "b.xml"])
def test_content_tells_the_format(kind, name):
    assert read(FILES[kind][1], name) == read(FILES[kind][1], FILES[kind][0])


def test_a_page_saved_as_text_is_html_and_a_stray_bracket_is_not():
    assert prose(f"<!DOCTYPE html><title>x</title>{PAGE}", "a.txt") == prose(PAGE, "a.html")
    assert (
        prose("<Casar bem>, disse; 3 < 4 & <<isto>>", "a.txt")
        == "<Casar bem>, disse; 3 < 4 & <<isto>>"
    )


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("a.doc", "save it as .docx"),
        ("a.ODT", "save it as .docx"),
        ("a.zip", "Unpack"),
        ("a.txt.xz", "Unpack"),
        ("a.jpg", "OCR"),
        ("a", "add .txt"),
        ("a.json", "rename it to end in .jsonl"),
        ("a.psd", "Save prose as .txt"),
    ],
)
def test_other_kinds_are_named_with_advice(tmp_path, name, advice):
    (tmp_path / name).touch()
    with pytest.raises(InputError, match=advice) as error:
        check_file(tmp_path / name)
    assert str(error.value).startswith(f"{tmp_path / name}: ")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.pdf", "<html>Erro 404</html>", "not a .pdf file"),
        ("a.docx", "Era", "not a .docx file"),
        ("a.txt", "", "empty"),
        ("a.txt", r"{\rtf1 Era}", "RTF"),
        ("a.epub", zipped({"a.txt": "Era"}), "not a Word document"),
        ("a.epub", FILES["epub"][1][:-40], "damaged"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_files_that_are_not_what_their_name_says(name, content, cause):
    assert cause in refusal(content, name)


def test_missing_files_and_folders(tmp_path):
    with pytest.raises(InputError, match="no such file"):
        read_file(tmp_path / "a.txt")
    with pytest.raises(InputError, match="a folder"):
        read_file(tmp_path)


def test_a_file_over_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "a.txt").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(InputError, match="limit of 100 MB"):
        check_file(tmp_path / "a.txt")


def test_expansion_is_limited_over_all_parts(monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", limits.MB)
    chapter = "era " * 100_000
    assert read(epub({"a": chapter}, extra={"cover.bmp": chapter * 9}), "a.epub").text
    assert "limit of 1 MB" in refusal(epub(dict.fromkeys("abc", chapter)), "a.epub")
    assert "limit of 1 MB" in refusal(lzma.compress(b"34" * limits.MB), "a.codes.xz")


@pytest.mark.parametrize("kind", FILES)
def test_a_damaged_file_is_read_or_refused_but_never_crashes(kind):
    name, content = FILES[kind]
    content = content.encode() if isinstance(content, str) else content
    draw = random.Random(0)
    for _ in range(40):
        data = bytearray(content)
        start = draw.randrange(len(data))
        data[start : start + 3] = draw.randbytes(draw.choice([0, 3, 3]))
        assert is_read_or_refused(bytes(data), name)


PIECES = [
    "<",
    ">",
    "</p>",
    "<p>",
    "<TEI>",
    "</TEI>",
    "<html>",
    "<!--",
    "&#0;",
    "\f",
    "\n",
    "#",
    "3",
    "é ",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3)).map("".join))
def test_any_text_is_read_or_refused(text):
    assert all(is_read_or_refused(text, f"a{suffix}") for suffix in SUFFIXES)


def is_read_or_refused(content, name):
    try:
        documents = read_bytes(content.encode() if isinstance(content, str) else content, name)
    except InputError as error:
        return str(error).startswith(f"{name}: ")
    return all((each.text is None) != (each.codes is None) for each in documents)


def test_plain_text_loads_no_other_formats_library():
    script = (
        "import sys, rhythmforest.readers as r; r.read_bytes(b'Era', '-'); "
        "print({'lxml', 'markdown_it', 'pandas', 'pypdfium2'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


MOST = "Era uma vez um rei que vivia só. " * 10


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.xml", tei(f"<p>Era.<note>{MOST}</note></p>")),
        ("a.xml", tei("<p>Era.</p>", f"<front>{MOST}</front>{{}}")),
        ("a.html", f"<p>Era.</p><aside>{MOST}</aside>"),
        ("a.html", f"<main>Era.</main><div>{MOST}</div>"),
        ("a.html", f"<p>Era.</p><p hidden>{MOST}</p>"),
        ("a.html", f"<p>{MOST}</p><div class='nota'>{MOST * 2}</div>"),
        ("a.md", f"Era.[^1]\n\n[^1]: {MOST}"),
        ("a.epub", epub({"a": "Era.", "b": MOST}, ['idref="c0"', 'idref="c1" linear="no"'])),
        ("a.txt", f"Era.\nEnd of Project Gutenberg's Era\n{MOST * 60}"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_no_reader_leaves_out_most_of_a_file(name, content):
    assert "most of it would be left out" in refusal(content, name)


def test_a_header_or_a_licence_may_outweigh_the_text():
    header = tei("<p>Era.</p>").replace("<teiHeader/>", f"<teiHeader>{MOST}</teiHeader>")
    assert prose(header, "a.xml") == "Era."
    assert prose(f"Era.\nEnd of Project Gutenberg's Era\n{MOST}", "a.txt") == "Era."
