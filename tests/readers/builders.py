"""Small files of every format, built in memory."""

import html
import io
import re
import zipfile

import openpyxl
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


def texts(content, name, **options):
    """Each text of a file by its name, with ¶ for a marked end."""
    documents = read_bytes(
        content.encode() if isinstance(content, str) else content, name, **options
    )
    return {document.name: document.text.replace("\u2029", "¶") for document in documents}


def metadata(content, name, **options):
    data = content.encode() if isinstance(content, str) else content
    return [document.metadata for document in read_bytes(data, name, **options)]


def xlsx(change=None, **worksheets):
    workbook, data = openpyxl.Workbook(), io.BytesIO()
    workbook.remove(workbook.active)
    for name, rows in worksheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if change:
        change(workbook)
    workbook.save(data)
    return data.getvalue()


def ods_cell(text):
    lines = "".join(f"<text:p>{html.escape(line)}</text:p>" for line in text.split("\n"))
    return f'<table:table-cell office:value-type="string">{lines}</table:table-cell>'


def ods(rows, more=""):
    filled = (f"<table:table-row>{''.join(map(ods_cell, row))}</table:table-row>" for row in rows)
    table = "".join(filled) + more
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    return zipped(
        {
            zipfile.ZipInfo("mimetype"): "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="A">{table}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )


def textgrid(**tiers):
    """Each tier is a list of (start, stop, text), in Praat's long form."""
    rows = ['File type = "ooTextFile"', 'Object class = "TextGrid"', "", "xmin = 0", "xmax = 99"]
    rows += ["tiers? <exists>", f"size = {len(tiers)}", "item []:"]
    for number, (name, intervals) in enumerate(tiers.items(), 1):
        rows += [f"  item [{number}]:", '    class = "IntervalTier"', f'    name = "{name}"']
        rows += ["    xmin = 0", "    xmax = 99", f"    intervals: size = {len(intervals)}"]
        for index, (start, stop, text) in enumerate(intervals, 1):
            quoted = text.replace('"', '""')
            rows += [f"    intervals [{index}]:", f"      xmin = {start}", f"      xmax = {stop}"]
            rows += [f'      text = "{quoted}" ']
    return "\n".join(rows) + "\n"


def eaf(*tiers):
    """Each tier is its attributes and a list of (start, stop, text) or of (annotation, text)."""
    slots, body, count = [], "", 0
    for attributes, annotations in tiers:
        body += f"<TIER {attributes}>"
        for *place, text in annotations:
            count += 1
            kind, link = "REF_ANNOTATION", f'ANNOTATION_REF="{place[0]}"'
            if len(place) == 2:
                slots += place
                kind = "ALIGNABLE_ANNOTATION"
                link = f'TIME_SLOT_REF1="ts{len(slots) - 1}" TIME_SLOT_REF2="ts{len(slots)}"'
            value = f"<ANNOTATION_VALUE>{html.escape(text)}</ANNOTATION_VALUE>"
            body += (
                f'<ANNOTATION><{kind} ANNOTATION_ID="a{count}" {link}>{value}</{kind}></ANNOTATION>'
            )
        body += "</TIER>"
    order = "".join(
        f'<TIME_SLOT TIME_SLOT_ID="ts{i}" TIME_VALUE="{1000 * time}"/>'
        for i, time in enumerate(slots, 1)
    )
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n<ANNOTATION_DOCUMENT VERSION="3.0">'
        f"<TIME_ORDER>{order}</TIME_ORDER>{body}</ANNOTATION_DOCUMENT>"
    )


def srt(*cues):
    """A cue is its text, or the second at which it starts and its text."""
    timed = [cue if isinstance(cue, tuple) else (2 * i, cue) for i, cue in enumerate(cues)]
    return "".join(
        f"{number}\n00:00:{start:02},000 --> 00:00:{start + 1:02},900\n{text}\n\n"
        for number, (start, text) in enumerate(timed, 1)
    )
