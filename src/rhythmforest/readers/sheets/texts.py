"""A sheet of texts: a row for each, with its other columns as metadata."""

import re
from collections.abc import Iterable, Iterator

from rhythmforest.errors import InputError
from rhythmforest.readers.document import Document, SourceFile
from rhythmforest.readers.omissions import Omissions
from rhythmforest.readers.paragraphs import marked_paragraphs, plain_paragraphs
from rhythmforest.readers.sheets.columns import column_name, is_missing, with_renamed
from rhythmforest.readers.sheets.rows import SheetReader, SheetRow
from rhythmforest.readers.speech.transcripts import is_transcript, read_transcript

ALIASES = {"texto": "text", "text_id": "id"}
_EXCELS_LONGEST_CELL = 32_767
# What a spreadsheet makes of a text that begins with a dash, as dialogue does.
_TAKEN_FOR_A_FORMULA = re.compile(r"#[¿¡]?(?:NAME|NOM(?:E|BRE)?|NAAM|ERROR?)[?!]?|Erro?:5\d\d")
_HTML = re.compile(r"</(?:p|div|span|a|b|i|em|strong)>|<br ?/?>|<p>|&(?:[a-z]{2,6}|#\d+);", re.I)


def read(file: SourceFile) -> list[Document]:
    """A document for each row of a CSV file or a workbook."""
    rows = SheetReader(file.name, "text", with_renamed(ALIASES, file.rename), True).rows(file.data)
    return file.many_texts(documents("sheet", _undamaged(rows, file.name), file.name))


def documents(format: str, rows: Iterable[SheetRow], name: str) -> Iterator[Document]:
    """A document for each row. It is named by its `id`, or else by its place among the rows."""
    lines_by_id: dict[str, int] = {}
    for row in rows:
        given = row.cells.pop("text"), row.cells.pop("id", "")
        text, text_id = ("" if is_missing(cell) else cell for cell in given)
        place = _place(name, row)
        if text_id in lines_by_id:
            raise InputError(
                f"{place}: the id “{text_id}” is also on line {lines_by_id[text_id]}. "
                "Give each text its own id, or rename that column. Versions of one text share a "
                "value in the column “pair”."
            )
        if text_id:
            lines_by_id[text_id] = row.line
        omissions, is_speech = Omissions(), is_transcript(text)
        prose = read_transcript(text, omissions) if is_speech else _prose(text, place, omissions)
        yield Document(format, prose, None, omissions.words, text_id, _metadata(row), is_speech)


def _undamaged(rows: Iterable[SheetRow], name: str) -> Iterator[SheetRow]:
    """The rows, unless a spreadsheet has spoilt a text or they are only pieces of one."""
    for row in rows:
        text = row.cells["text"]
        if _TAKEN_FOR_A_FORMULA.fullmatch(text):
            raise InputError(
                f"{_place(name, row)}: the text is {text}, so it was taken for a formula. "
                "Format the column as text, and enter it again."
            )
        if list(row.cells) == ["start", "end", "text"]:
            raise InputError(
                f"{name}: its rows are pieces of one recording, as Whisper writes them, and not "
                "texts. Use the .srt, .vtt or .txt file of that recording."
            )
        if len(text) == _EXCELS_LONGEST_CELL and text[-1] not in ".!?…":
            raise InputError(
                f"{_place(name, row)}: the text was cut at Excel's limit of {len(text):,} "
                "characters. Save the whole text as a .txt file, and remove this row."
            )
        yield row


def _prose(text: str, place: str, omissions: Omissions) -> str:
    """The paragraphs of a cell, which may hold HTML."""
    if "\n" not in text:  # An export may write its line breaks as escapes.
        text = text.replace("\\r\\n", "\n").replace("\\n", "\n")
    if not _HTML.search(text):
        return plain_paragraphs(text)
    from rhythmforest.readers.markup.webpage import parse_html, read_html

    if not re.search("<(?:p|br|div)", text, re.I):  # Its paragraphs are still typed ones.
        text = plain_paragraphs(text).replace("\n", "<br>")
    return marked_paragraphs(read_html(parse_html(text, place), omissions))


def _metadata(row: SheetRow) -> dict[str, str]:
    """A row's cells by their columns' canonical names, unless another column has that name."""
    metadata = {"worksheet": row.worksheet} if row.worksheet else {}
    for heading, cell in row.cells.items():
        column = column_name(heading)
        if not is_missing(cell):
            metadata[heading if column in row.cells else column] = cell
    return metadata


def _place(name: str, row: SheetRow) -> str:
    return f"{name}: {f'worksheet “{row.worksheet}”, ' if row.worksheet else ''}line {row.line}"
