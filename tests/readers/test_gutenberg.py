import pytest

from tests.readers.builders import epub, prose, read

START = "*** START OF THE PROJECT GUTENBERG EBOOK AMOR DE\nPERDIÇÃO ***"
END = "*** END OF THIS PROJECT GUTENBERG EBOOK AMOR DE PERDIÇÃO ***"
PARAGRAPHS = [
    "The Project Gutenberg eBook of Amor de Perdição",
    START,
    "Produced by the Online Distributed\nProofreading Team",
    "Era uma vez.",
    "End of the Project Gutenberg EBook of Amor de Perdição",
    END,
    "Updated editions will replace the previous one.",
]
PLAIN = "\n\n".join(PARAGRAPHS)
HTML = "".join(f"<p>{paragraph}</p>" for paragraph in PARAGRAPHS)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", PLAIN),
        ("a.md", PLAIN),
        ("a.html", HTML),
        ("a.epub", epub({f"{i}.html": f"<p>{text}</p>" for i, text in enumerate(PARAGRAPHS)})),
    ],
    ids=lambda value: value[:6],
)
def test_only_the_book_is_kept(name, content):
    document = read(content, name)
    assert document.text == "Era uma vez."
    assert document.dropped == {"boilerplate": len(PLAIN.replace("*", "").split()) - 3}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"Header\n{START}\nEra.", "Era."),
        (f"Era.\n{END}\nLicence", "Era."),
        (f"{PLAIN}\n{PLAIN}", "Era uma vez.|Era uma vez."),
        (
            f"{START}\nUm[1] [Pg 2]dois.\n\n[1] Uma\nnota.\n\n[Illustration: Rei]\nTrês.",
            "Um dois.|Três.",
        ),
        (f"{START}\nUm\n\n[1] e dois.", "Um|e dois."),
        ("Gutenberg inventou a imprensa [1].", "Gutenberg inventou a imprensa [1]."),
    ],
)
def test_markers(text, expected):
    assert prose(text, "a.txt") == expected


TERMS = "***START**THE SMALL PRINT!**FOR PUBLIC DOMAIN ETEXTS**START***\nTerms.\n"
HEADER = "The Project Gutenberg Etext of Era\n\n"


@pytest.mark.parametrize(
    "text",
    [
        f"{HEADER}{TERMS}*END*THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*Ver.04.29.93*END*\n\nEra.",
        f"{HEADER}{TERMS}*END THE SMALL PRINT!*END*\n\nThis etext was prepared by X.\n\nEra.\n\n"
        "End of Project Gutenberg's Era",
        f"{HEADER}{TERMS}*END THE SMALL PRINT!*END*\nMore terms.\n{START}\nEra.",
        f"{HEADER}{START}\nEra.\n{END}\n{TERMS}*END THE SMALL PRINT!*END*\nMore terms.",
    ],
)
def test_the_older_licence(text):
    assert prose(text, "a.txt") == "Era."


def test_carets_raise_letters_but_not_powers():
    text = "O Ex.^{mo} e a snr.^a, no 1.^o andar^{2} do n^o 3: 2^3 ^_^"
    assert prose(text, "a.txt") == "O Ex.^{mo} e a snr.ª, no 1.º andar do nº 3: 2^3 ^_^"


def test_an_old_abbreviation_is_left_for_the_coder():
    text = "Tinha h[~u]a casa m^{to} grande [pois] era."
    assert prose(text, "a.txt") == prose(f"{START}\n{text}", "a.txt") == text


@pytest.mark.parametrize("start", ["", f"{START}\n"])
@pytest.mark.parametrize(
    ("addition", "kind", "words"),
    [
        ("[Sidenote: A Europa e\no Brazil.]", "notes", 6),
        ("[Nota lateral: h[~u]a nota[2]]", "notes", 7),
        ("[Footnote 1: Uma.\n\nE outra.]", "notes", 5),
        ("[Nota 1^a]", "notes", 2),
        ("[VEJA-SE A NOTA XXIII.]", "notes", 4),
        ("[N. do T.: sic]", "notes", 4),
        ("[Illustração]", "other", 1),
        ("[Figura: Est. 3]", "other", 3),
        ("[Pg xii]", "page numbers", 2),
    ],
)
def test_what_names_itself_is_left_out_wherever_it_stands(start, addition, kind, words):
    document = read(f"{start}Era uma {addition}vez.\n\n{addition}\n\nE foi.", "a.txt")
    assert (document.text, document.dropped[kind]) == ("Era uma vez.\n\nE foi.", 2 * words)


@pytest.mark.parametrize("start", ["", f"{START}\n"])
@pytest.mark.parametrize(
    "body",
    [
        "Um[1] só[2].\n\n[1] Nota.\n\nMais nota.\n\n[2] cf. outra.\n\nDois.\n\nTrês.",
        "Um só[1].\n\n  [1] Nota:\n\n    Um verso,\n    e outro.\n\nDois.\n\nTrês.",
        "Um só[1].\n\n\nNOTAS DE RODAPÉ:\n\n[1]\n\nNota.\n\nMais.\n\n\n\nDois.\n\nTrês.",
        "Um só[1].\n\n[1] Nota.\n\nDois.\n\nTrês[2].\n\n[2] Outra.",
        "Um só.[A]\n\n[A] Nota.\n\nDois.\n\nTrês.",
        "  Um só[1].\n\n  [1] Nota.\n\n  Dois.\n\n  Três.",
    ],
)
def test_a_footnote_may_have_several_paragraphs(start, body):
    assert prose(start + body, "a.txt") == "Um só.|Dois.|Três."


def test_the_transcribers_own_notes():
    ending = "\n\n\nLista de erros corrigidos\n\nAqui ficam os erros:\n\n\n  | Pág. 3 | hum | um |"
    text = f"{START}\n\n*Notas de transcrição:*\n\nNada mudou.\n\nEra.\n\n<tb>\n\nFoi.{ending}"
    assert prose(text, "a.txt") == "Era.|Foi."
