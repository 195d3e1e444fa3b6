from tests.readers.builders import epub, prose, read, refusal


def test_chapters_follow_the_spine_once_each():
    chapters = {
        "a.xhtml": "<p>dois</p>",
        "capítulo 1.xhtml": "<p>u<a id='x'/>m</p>",
        "z.xhtml": "x",
    }
    book = epub(chapters, ['idref="c1"', 'idref="c0"', 'idref="c1"'])
    assert prose(book, "a.epub") == "um|dois"


def test_what_is_not_the_text_is_counted():
    chapters = {
        "capa.xhtml": "<p>Iracema, romance</p>",
        "nav.xhtml": '<nav epub:type="toc">Um</nav>',
        "1.xhtml": '<h1>Um</h1><p>Era<a epub:type="noteref">a</a>.</p>'
        '<div epub:type="footnote">Nota</div>',
        "extra.xhtml": "<p>Publicidade</p>",
    }
    spine = ['idref="c0"', 'idref="c1"', 'idref="c2"', 'idref="c3" linear="no"']
    guide = '<reference type="title-page" href="Text/capa.xhtml"/>'
    document = read(epub(chapters, spine, guide), "a.epub")
    assert document.text == "Era."
    assert document.dropped == {"boilerplate": 3, "headings": 1, "notes": 2, "other": 1}


def test_a_title_page_that_holds_the_book_is_read():
    guide = '<reference type="title-page" href="Text/a.xhtml"/>'
    assert len(prose(epub({"a.xhtml": "era " * 999}, guide=guide), "a.epub").split()) == 999


def test_a_missing_chapter_is_refused():
    assert "b.xhtml is missing" in refusal(epub({"a.xhtml": "um", "b.xhtml": None}), "a.epub")
    assert "c7 is missing" in refusal(epub({"a.xhtml": "um"}, ['idref="c7"']), "a.epub")


def test_encrypted_chapters_are_refused_but_scrambled_fonts_are_not():
    def book(part):
        listing = f'<encryption><CipherReference URI="{part}"/></encryption>'
        return epub({"a.xhtml": "um"}, extra={"META-INF/encryption.xml": listing})

    assert "DRM" in refusal(book("OPS/Text/a.xhtml"), "a.epub")
    assert prose(book("OPS/font.otf"), "a.epub") == "um"


def test_a_chapters_stylesheets_are_followed_through_imports():
    chapter = '<link rel="stylesheet" href="../css/a.css"/><link rel="stylesheet" href="lost.css"/>'
    sheets = {"OPS/css/a.css": '@import url("b.css");', "OPS/css/b.css": "i {display: none}"}
    book = epub({"a.xhtml": f"{chapter}<p>Era<i> não</i>.</p>"}, extra=sheets)
    assert prose(book, "a.epub") == "Era."
