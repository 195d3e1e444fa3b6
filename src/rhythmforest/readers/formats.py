"""The table of formats. A new one is a module with `read(file) -> list[Document]` and a line here.

A module is imported only when a file needs it.
"""

import os
import re
from pathlib import PurePath
from typing import Literal, NamedTuple

from rhythmforest.errors import InputError


class Format(NamedTuple):
    """A file format: its reader's module, its suffixes, and what one file holds.

    `signature` is a pattern for the start of the content, in bytes for a binary format.
    """

    module: str
    suffixes: str
    signature: bytes | str | None = None
    holds: Literal["text", "texts", "codes"] = "text"


XML_ROOT = r"(?:\s|<\?[^>]*>|<!--.*?-->|<!DOCTYPE(?! html)[^>\[]*(?:\[.*?\])?\s*>)*+<(?:\w+:)?"
_ZIP = rb"PK\x03\x04.*"
_EARLY_LINE = r"(?:[^\n]*+\n){0,50}?"
_CONLLU = (
    rf"{_EARLY_LINE}(?:# ?(?:sent_id|text) ?=[^\n]*\n\s*[1#]|1(?:\t[^\t\n]++){{9}}\n2\t)"
    r"|\s*1(?:-\d)?(?:\t[^\t\n]++){9}"
)
_CUE = rf"{_EARLY_LINE} *\d+:\d\d[\d:.,]{{4,9}} *-+> *[\d:.,]{{8,13}}"
_COLUMN = r'"?\w[\w ./()-]{0,30}+"?'
_HEADER = (
    # Column names with "text" among them, perhaps under a title.
    rf'{_EARLY_LINE}(?!\t+\w+\n)(?=(?:[^\n]*?[,;\t|])?"?texto?"?[,;\t|\n])'
    rf'(?:{_COLUMN}|"")?(?:[,;\t|]++{_COLUMN})++[,;\t|]*(?<!\.)\n'
    r'|(?-i:(?:\w+[,;] )*"?texto?"?(?:[,;] \w+)*\n(?!\n))'
    # Any column names, over two rows with the same separator. In prose a space would follow it.
    rf"|{_COLUMN}(?P<by>[,;\t])(?:{_COLUMN}(?P=by))*{_COLUMN}(?<!\.)\n"
    r"(?:[^\t\n][^\n]*?(?P=by)(?! )[^\n]*+\n?){2}"
)
FORMATS = [
    Format("plain", ".txt"),
    Format("printed.pdf", ".pdf", rb"%PDF-|.{1,1024}?%PDF-\d\.\d\s"),
    Format("sheets.texts", ".xlsx .xls", _ZIP + rb"xl/workbook\.xml", "texts"),
    Format("sheets.texts", ".ods", rb"PK.{28}mimetypeapplication/[\w.]+\.spreadsheet", "texts"),
    Format("markup.epub", ".epub", _ZIP + rb"META-INF[/\\]container\.xml"),
    Format("markup.word", ".docx", _ZIP),
    Format("markup.markdown", ".md .markdown"),
    Format("markup.tei", ".xml .tei", rf"{XML_ROOT}(?:TEI|TEI\.2|teiCorpus)[\s>]"),
    Format("markup.webpage", ".html .htm .xhtml", rf"{XML_ROOT}(?:!DOCTYPE )?html\b"),
    Format("speech.elan", ".eaf", rf"{XML_ROOT}ANNOTATION_DOCUMENT", "texts"),
    Format("speech.praat", ".textgrid", r'\s*(?:File type ?= ?)?"(?:ooText|Praat chrono)', "texts"),
    Format("speech.praat", ".textgrid", rb"ooBinaryFile.TextGrid", "texts"),
    Format("sheets.json_lines", ".jsonl .ndjson", r'[\s\[]*\{\s*"[^"\n]*"\s*:', "texts"),
    Format("speech.subtitles", ".vtt", r"\s*WEBVTT", "texts"),
    Format("speech.subtitles", ".srt", _CUE, "texts"),
    Format("treebank", ".conllu .conll", _CONLLU, "texts"),
    Format("sheets.texts", ".csv .tsv", _HEADER, "texts"),
    Format("codes", ".codes .codes.xz", holds="codes"),
]
_BY_SUFFIX = {suffix: format for format in FORMATS for suffix in format.suffixes.split()}
SUFFIXES = frozenset(_BY_SUFFIX)

_SAVE_AS_DOCX = "Open it in your word processor and save it as .docx."
_ADVICE = {
    **dict.fromkeys([".doc", ".docm", ".odt", ".rtf", ".pages", ".wpd", ".gdoc"], _SAVE_AS_DOCX),
    **dict.fromkeys([".zip", ".rar", ".7z", ".tar", ".gz", ".bz2", ".xz"], "Unpack it first."),
    **dict.fromkeys([".mobi", ".azw", ".azw3", ".fb2"], "Convert it to .epub (calibre does it)."),
    **dict.fromkeys([".jpg", ".jpeg", ".png", ".tif", ".tiff", ".djvu"], "Run OCR on it first."),
    **dict.fromkeys([".numbers", ".xlsm", ".xlsb", ".gsheet"], "Save it as .xlsx or .csv."),
    **dict.fromkeys([".ass", ".ssa", ".sbv", ".sub", ".ttml"], "Convert it to .srt."),
    **dict.fromkeys([".cha", ".trs", ".exb"], "Import it into ELAN, and save it as .eaf."),
    **dict.fromkeys([".wav", ".mp3", ".flac", ".m4a", ".mp4"], "Use its transcription."),
    ".json": 'If it lists objects with a "text" each, rename it to end in .jsonl.',
    "": "If it is plain text, add .txt to its name.",
}
_ANY_FORMAT = (
    "Save prose as .txt, .md, .docx, .epub, .html, .pdf or TEI .xml, and a corpus as .csv, .xlsx, "
    ".jsonl, .conllu, .TextGrid, .eaf, .srt or .vtt."
)
UNREADABLE = {
    b"\xd0\xcf\x11\xe0": "protected by a password, or in an old format of Word or Excel. "
    "Save it as .docx or .xlsx, without a password.",
    b"{\\rtf": f"rich text (RTF), in spite of its name. {_SAVE_AS_DOCX}",
}


def named_format(path: str | os.PathLike[str]) -> Format:
    """The format that a file's suffix names."""
    file = PurePath(path).name.lower()
    for suffix, format in _BY_SUFFIX.items():
        if file.endswith(suffix):
            return format
    suffix = PurePath(file).suffix
    advice = _ADVICE.get(suffix, _ANY_FORMAT)
    kind = f"{suffix} files" if suffix else "files without an extension"
    raise InputError(f"{path}: {kind} cannot be read. {advice}")


def holds_many(path: str | os.PathLike[str]) -> bool:
    """Whether a file with this suffix holds several named texts."""
    return _BY_SUFFIX.get(PurePath(path).suffix.lower(), FORMATS[0]).holds == "texts"


def recognise(content: bytes | str) -> Format | None:
    """The binary format of these bytes, or the text format of this text, if it has a signature."""
    for format in FORMATS:
        signature = format.signature
        if isinstance(signature, type(content)) and re.match(signature, content, re.I | re.S):  # type: ignore[arg-type]
            return format
    return None
