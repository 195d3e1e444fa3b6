"""Finding the text that a spreadsheet's cell names."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import PurePosixPath

from rhythmforest.errors import InputError
from rhythmforest.study.names import composed, fold, suggestion
from rhythmforest.study.texts import Source


class TextLookup:
    """A text answers to its id, its title, and any end of its path, with or without suffix."""

    def __init__(self, sources: Iterable[Source]) -> None:
        self._exact: dict[str, set[str]] = defaultdict(set)
        self._loose: dict[str, set[str]] = defaultdict(set)
        self._files = {}
        for source in sources:
            self._files[source.text_id] = (
                source.text_id if source.kind == "reference" else source.file
            )
            for name in _names_of(source):
                self._exact[name].add(source.text_id)
                self._loose[fold(name)].add(source.text_id)

    def text_id(self, cell: str) -> str:
        name = re.sub("^.*/(?=resources/)", "", composed(cell).replace("\\", "/"))
        matches = sorted(self._exact.get(name) or self._loose[fold(name)])
        if not matches:
            raise InputError(
                f"no text is called “{cell}”.{suggestion(name, self._exact)} "
                "Correct the name, or delete the row."
            )
        if len(matches) > 1:
            options = " or ".join(self._files[match] for match in matches[:4])
            raise InputError(f"“{cell}” could be {options}. Write one of these in full.")
        return matches[0]


def _names_of(source: Source) -> list[str]:
    if source.kind == "reference":
        return [source.text_id, source.title]
    path = PurePosixPath(source.file)
    ends = ["/".join(path.parts[start:]) for start in range(len(path.parts))]
    return [source.text_id, source.title, *ends, *(end.removesuffix(path.suffix) for end in ends)]
