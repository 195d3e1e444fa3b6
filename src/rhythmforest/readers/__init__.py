"""From a file to its texts: prose or codes, with metadata. `formats.py` lists the readers.

Readers remove markup and whatever the file marks as not being the text. Cleaning the characters
is the coder's job, so that it is the same for every format.
"""

from rhythmforest.readers.codes import format_codes
from rhythmforest.readers.document import CodedFile, Document
from rhythmforest.readers.files import check_file, read_bytes, read_documents, read_file
from rhythmforest.readers.formats import SUFFIXES, holds_many
from rhythmforest.readers.limits import MAX_BYTES, decode
from rhythmforest.readers.paragraphs import plain_paragraphs
from rhythmforest.readers.sheets.columns import (
    COLUMN_ALIASES,
    column_name,
    is_missing,
    parse_numbers,
    with_renamed,
)
from rhythmforest.readers.sheets.rows import SheetRow, read_sheet
