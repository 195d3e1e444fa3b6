"""Small files of every format, built in memory."""

import io
import re
import zipfile

from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from rhythmforest.errors import InputError
from rhythmforest.readers import read_bytes

W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
MC = 'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def read(content, name):
    (document,) = read_bytes(content.encode() if isinstance(content, str) else content, name)
    return document


def prose(content, name):
    """The text with lines joined by |, so that a test shows where they break."""
    return " ".join(re.sub("\n+", "|", read(content, name).text).split())


def refusal(content, name):
    try:
        read(content, name)
    except InputError as error:
        message = str(error)
    else:
        raise AssertionError(f"{name} was read")
    assert message.startswith(f"{name}: ")
    return message


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def tei(body, around="{}"):
    text = around.format(f"<body>{body}</body>")
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n<TEI xmlns="http://www.tei-c.org/ns/1.0">'
        f"<teiHeader/><text>{text}</text></TEI>"
    )


def docx(body, **parts):
    def links(pairs):
        each = (f'<Relationship Type="{RELATION}/{kind}" Target="{to}"/>' for kind, to in pairs)
        return f"<Relationships>{''.join(each)}</Relationships>"

    return zipped(
        {
            "_rels/.rels": links([("officeDocument", "/word/main.xml")]),
            "word/_rels/main.xml.rels": links((kind, f"{kind}.xml") for kind in parts),
            "word/main.xml": f"<w:document {W} {MC}><w:body>{body}</w:body></w:document>",
            **{f"word/{kind}.xml": f"<w:x {W}>{xml}</w:x>" for kind, xml in parts.items()},
        }
    )


def epub(chapters, spine=None, guide="", extra=None):
    """`chapters` maps each file's name to its body; `spine` has each itemref's attributes."""
    items = "".join(
        f'<item id="c{i}" href="Text/{name.replace(" ", "%20")}"/>'
        for i, name in enumerate(chapters)
    )
    spine = spine or [f'idref="c{i}"' for i in range(len(chapters))]
    refs = "".join(f"<itemref {attributes}/>" for attributes in spine)
    page = '<?xml version="1.0"?><html><head><title/><script src="x"/></head><body>{}</body></html>'
    return zipped(
        {
            "mimetype": "application/epub+zip",
            "META-INF/container.xml": '<container><rootfile full-path="OPS/book.opf"/></container>',
            "OPS/book.opf": '<package xmlns="http://www.idpf.org/2007/opf">'
            f"<manifest>{items}</manifest><spine>{refs}</spine><guide>{guide}</guide></package>",
            **{f"OPS/Text/{name}": page.format(body) for name, body in chapters.items() if body},
            **(extra or {}),
        }
    )


def pdf(pages, **options):
    """Each page is a list of functions that draw on it."""
    data = io.BytesIO()
    canvas = Canvas(data, pagesize=(595, 842), **options)
    for page in pages:
        for draw in page:
            draw(canvas)
        canvas.showPage()
    canvas.save()
    return data.getvalue()


def lines(*texts, y=740, size=11, x=60):
    """Lines from a height downwards. What stands between two ^ is raised."""

    def draw(canvas):
        for number, line in enumerate(texts):
            text = canvas.beginText(x, y - 1.25 * size * number)
            for index, piece in enumerate(line.split("^")):
                text.setFont("Times-Roman", size * (0.6 if index % 2 else 1))
                text.setRise(0.35 * size * (index % 2))
                text.textOut(piece)
            canvas.drawText(text)

    return draw


def picture(canvas):
    canvas.drawImage(ImageReader(Image.new("L", (8, 8))), 0, 0, 595, 842)
