"""From a file to its prose or its codes, one format a module.

Readers remove markup and what is marked as not being the text. They keep characters and line
breaks as they are: cleaning those is the coder's job, and so the same for every format.
"""

from rhythmforest.readers.codes import CodedFile, format_codes
from rhythmforest.readers.decoding import decode
from rhythmforest.readers.document import Document
from rhythmforest.readers.files import SUFFIXES, check_file, read_bytes, read_file
from rhythmforest.readers.limits import MAX_BYTES
from rhythmforest.readers.sheets import Row, read_sheet

__all__ = [
    "MAX_BYTES",
    "SUFFIXES",
    "CodedFile",
    "Document",
    "Row",
    "check_file",
    "decode",
    "format_codes",
    "read_bytes",
    "read_file",
    "read_sheet",
]
