import pytest

from tests.readers.builders import docx, prose, read, refusal, zipped

STYLES = """
<w:style w:styleId="Ttulo1"><w:name w:val="heading 1"/>
  <w:pPr><w:outlineLvl w:val="0"/></w:pPr></w:style>
<w:style w:styleId="Meu"><w:name w:val="Meu"/><w:basedOn w:val="Ttulo1"/></w:style>
<w:style w:styleId="Corpo"><w:name w:val="Corpo"/><w:basedOn w:val="Ttulo1"/>
  <w:pPr><w:outlineLvl w:val="9"/></w:pPr></w:style>
<w:style w:styleId="ndice1"><w:name w:val="toc 1"/></w:style>"""


def r(text, look=""):
    return f"<w:r>\n <w:rPr>{look}</w:rPr>\n <w:t>{text}</w:t></w:r>"


def p(*runs, style="", look=""):
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{look}</w:pPr>{"".join(runs)}</w:p>'


def box(text):
    content = f"<w:posOffset>914400</w:posOffset><w:txbxContent>{p(r(text))}</w:txbxContent>"
    return (
        f"<w:r><mc:AlternateContent><mc:Choice>{content}</mc:Choice>"
        f"<mc:Fallback>{content}</mc:Fallback></mc:AlternateContent></w:r>"
    )


DELETED = "<w:del><w:r><w:delText>z</w:delText></w:r></w:del>"
RAISED = '<w:vertAlign w:val="superscript"/>'


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (p(r("E", "<w:b/>"), r("ra"), r(" "), r("a")) + p(r("vez")), "Era a|vez"),
        (p(r("ca"), DELETED, f"<w:ins>{r('s')}</w:ins>", r("a")), "casa"),
        (
            p(
                f"<w:moveFrom>{r('um ')}</w:moveFrom>",
                r("dois"),
                f"<w:moveTo>{r(' um')}</w:moveTo>",
            ),
            "dois um",
        ),
        (p(r("pala"), look="<w:rPr><w:del/></w:rPr>") + p(r("vra")), "palavra"),
        (p(r("E"), look='<w:framePr w:dropCap="drop"/>') + p(r("ra")), "Era"),
        (p(r("pala"), box("Caixa."), box("Outra."), r("vra.")), "palavra.|Caixa.|Outra."),
        (
            f"<w:tbl><w:tr><w:tc>{p(r('um'))}</w:tc><w:tc>{p(r('dois'))}</w:tc></w:tr></w:tbl>",
            "um|dois",
        ),
        (
            f"<w:sdt><w:sdtContent>{p(f'<w:hyperlink>{r(1)}</w:hyperlink>')}</w:sdtContent></w:sdt>",
            "1",
        ),
        (p("<w:r><w:instrText>REF x</w:instrText></w:r>", r("veja")), "veja"),
        (
            p(r("dá"), "<w:r><w:noBreakHyphen/></w:r>", r("se"), "<w:r><w:tab/></w:r>", r("a")),
            "dá-se a",
        ),
        (
            p(
                r("um"),
                "<w:r><w:br/></w:r>",
                r("do"),
                "<w:r><w:lastRenderedPageBreak/></w:r>",
                r("is"),
            ),
            "um|dois",
        ),
        (p(r("um"), r(" x", "<w:vanish/>"), r(" dois", '<w:vanish w:val="0"/>')), "um dois"),
        (p(r("o 1"), r("o", RAISED), r(" dia"), r("12", RAISED)), "o 1º dia"),
        (p(r("I"), style="Ttulo1") + p(r("II"), style="Meu") + p(r("Era"), style="Corpo"), "Era"),
        (p(r("I 3"), style="ndice1") + p(r("Era")), "Era"),
        (p(r("a " * 60), style="Ttulo1"), " ".join("a" * 60)),
        (p(r("I"), box("Caixa."), style="Ttulo1"), "Caixa."),
    ],
)
def test_markup(body, expected):
    assert prose(docx(body, styles=STYLES), "a.docx") == expected


def test_what_is_left_out_is_counted():
    file = docx(
        p(r("Um título"), style="Ttulo1") + p(r("Era"), DELETED),
        styles=STYLES,
        footnotes=p(r("uma")) + p(r("no"), r("ta")),
        comments=p(r("rever")),
        header=p(r("Iracema")),
    )
    assert read(file, "a.docx").dropped == {
        "headings": 2,
        "notes": 3,
        "other": 1,
        "running heads": 1,
    }


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (docx(p(r("Era")) + "<w:altChunk/>"), "save it again"),
        (docx(p(r("Só"), style="Ttulo1"), styles=STYLES), "only what is marked as headings"),
        (zipped({"_rels/.rels": "<Relationships/>"}), "not a Word document"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "password"),
    ],
    ids=["embedded", "headings", "other", "locked"],
)
def test_refusals(file, cause):
    assert cause in refusal(file, "a.docx")


def style(name, inner=""):
    return f'<w:style w:styleId="{name}"><w:name w:val="{name}"/>{inner}</w:style>'


INHERITED = "".join(
    [
        style("Bibliography"),
        style("Obras", '<w:basedOn w:val="Bibliography"/>'),
        style("Livros", '<w:basedOn w:val="Obras"/>'),
        style("Oculto", "<w:rPr><w:vanish/></w:rPr>"),
        style("Rascunho", '<w:basedOn w:val="Oculto"/>'),
        style("Chamada", f"<w:rPr>{RAISED}</w:rPr>"),
        style("Circular", '<w:basedOn w:val="Circular"/>'),
    ]
)
GALLERY = (
    '<w:sdtPr><w:docPartObj><w:docPartGallery w:val="Bibliographies"/></w:docPartObj></w:sdtPr>'
)


@pytest.mark.parametrize(
    "body",
    [
        p(r("Era."), style="Circular") + p(r("Silva, 1990."), style="Livros"),
        p(r("Era.")) + f"<w:sdt>{GALLERY}<w:sdtContent>{p(r('Silva'))}</w:sdtContent></w:sdt>",
        p(r("Não "), r("Era.", '<w:vanish w:val="0"/>'), style="Rascunho"),
        p(r("Era."), r("12", '<w:rStyle w:val="Chamada"/>')),
        p(r("Era."))
        + f"<w:tbl><w:tr><w:tc><w:tcPr><w:cellDel/></w:tcPr>{p(r('Não'))}</w:tc></w:tr></w:tbl>",
        p(
            r("Era"),
            '<w:r><w:sym w:font="Symbol" w:char="002E"/>'
            '<w:sym w:font="Wingdings" w:char="F0E0"/></w:r>',
        ),
    ],
)
def test_what_styles_and_symbols_say(body):
    assert prose(docx(body, styles=INHERITED), "a.docx") == "Era."
