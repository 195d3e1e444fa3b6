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
    assert prose(text, "a.txt") == "O Ex.mo e a snr.ª, no 1.º andar do nº 3: 2^3 ^_^"
