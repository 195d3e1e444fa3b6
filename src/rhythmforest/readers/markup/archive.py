"""The zip archive inside a Word file, an EPUB book or a workbook."""

import lzma
import posixpath
import unicodedata
import zlib
from io import BytesIO
from urllib.parse import unquote
from zipfile import BadZipFile, ZipFile, ZipInfo

from rhythmforest.errors import InputError
from rhythmforest.readers.limits import check_size, decode
from rhythmforest.readers.markup.tree import Element, parse_xml

_FAULTS = (BadZipFile, EOFError, OSError, RuntimeError, ValueError, zlib.error, lzma.LZMAError)


class Archive:
    """A zip archive's parts by name, in any letter case. Only those read count to the limit."""

    def __init__(self, data: bytes, name: object) -> None:
        self.name = name
        try:
            self._zip = ZipFile(BytesIO(data))
        except _FAULTS:
            raise self.damaged("cut short") from None
        self.parts = {_key(_real_name(part)): part for part in self._zip.infolist()}
        self._unpacked = 0

    def __contains__(self, path: str) -> bool:
        return _key(path) in self.parts

    def reserve(self, paths: list[str]) -> None:
        """Refuse at once if these parts would pass the limit."""
        sizes = (self.parts[_key(path)].file_size for path in paths if path in self)
        check_size(self._unpacked + sum(sizes), self.name)

    def data(self, path: str) -> bytes:
        """A part's content."""
        if path not in self:
            raise self.damaged(f"{path} is missing from it")
        self.reserve([path])
        part = self.parts[_key(path)]
        self._unpacked += part.file_size
        if part.flag_bits & 1:
            raise InputError(f"{self.name}: protected by a password. Save a copy without one.")
        try:
            with self._zip.open(part) as file:
                # Asking for the stated size keeps a false one from filling the memory.
                return file.read(part.file_size + 1)
        except _FAULTS:
            raise self.damaged(f"{path} cannot be unpacked") from None

    def text(self, path: str) -> str:
        """A part's content, decoded."""
        return decode(self.data(path), f"{self.name}: {path}")

    def xml(self, path: str) -> Element:
        """The root element of a part."""
        return parse_xml(self.text(path), f"{self.name}: {path}")

    def damaged(self, how: str) -> InputError:
        """The error for this archive, saying how it is damaged."""
        return InputError(f"{self.name}: a damaged file ({how}). Copy, download or save it again.")


def resolve(base: str, link: str) -> str:
    """The part to which a link in the part `base` points."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(base), unquote(link))).lstrip("/")


def _real_name(part: ZipInfo) -> str:
    """A part's name. Some zip programs store it in UTF-8 without saying so."""
    try:
        return part.filename.encode("cp437").decode()
    except UnicodeError:
        return part.filename


def _key(path: str) -> str:
    return unicodedata.normalize("NFC", unquote(path)).replace("\\", "/").casefold()
