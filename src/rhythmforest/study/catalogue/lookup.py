"""Finding the texts that a spreadsheet's cell names."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import PurePosixPath

from rhythmforest.errors import InputError
from rhythmforest.readers.folding import fold
from rhythmforest.study.names import suggestion, tidy_name
from rhythmforest.study.sources import Listing

_MOST_SUGGESTED = 2000  # names among which a near one is sought, which is slow


class UnknownText(InputError):
    """A cell names a text that is not there."""


class TextLookup:
    """Finds texts by name: a text by its id or title, and a file by any end of its path."""

    def __init__(self, texts: Iterable[Listing]) -> None:
        self._exact: dict[str, set[str]] = defaultdict(set)
        self._loose: dict[str, set[str]] = defaultdict(set)
        # By the full name of a file or a text, and then by the name within the file, or "" for all.
        self._texts: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for text in texts:
            for full_name, names in _names_of(text):
                if full_name not in self._texts:
                    for name in names:
                        self._exact[name].add(full_name)
                        self._loose[fold(name)].add(full_name)
                for within in {"", text.name}:
                    self._texts[full_name][within].append(text.text_id)

    def text_ids(self, cell: str, within: str = "") -> list[str]:
        """One text, or those of a file of many: all, or the one whose id there is `within`."""
        name = re.sub("^.*/(?=resources/)", "", tidy_name(cell).replace("\\", "/"))
        matches = sorted(self._exact.get(name) or self._loose[fold(name)])
        if not matches:
            hint = suggestion(name, islice(self._exact, _MOST_SUGGESTED))
            raise UnknownText(
                f"no text is called “{cell}”.{hint} Correct the name, or delete the row."
            )
        if len(matches) > 1:
            options = " or ".join(matches[:4])
            raise InputError(f"“{cell}” could be {options}. Write one of these in full.")
        texts = self._texts[matches[0]]
        if len(texts) > 1 and within not in texts:
            raise UnknownText(f"{matches[0]} has no text “{within}”. Correct the id.")
        return texts.get(within, texts[""])


def _names_of(text: Listing) -> Iterator[tuple[str, Iterable[str]]]:
    """The full name of the text and of its file, each with the other names that it answers to."""
    if text.name or text.kind == "reference":
        yield text.whole_id, filter(None, (text.whole_id, text.name, text.value("title")))
    if text.kind != "reference":
        yield text.file, _file_names(text)


def _file_names(text: Listing) -> Iterator[str]:
    yield from (text.source_id,) if text.name else (text.source_id, text.value("title"))
    path = PurePosixPath(text.file)
    for start in range(len(path.parts)):
        end = "/".join(path.parts[start:])
        yield from (end, end.removesuffix(path.suffix))
