"""A language's data files. They can be read without importing its rules."""

from collections import defaultdict
from functools import cache
from pathlib import Path

from rhythmforest.errors import InputError
from rhythmforest.yaml_files import parse_yaml

_FOLDER = Path(__file__).parents[1] / "languages"
LANGUAGES = tuple(sorted(path.parent.name for path in _FOLDER.glob("*/language.yaml")))
DEFAULT_LANGUAGE = "pt"

WordClasses = dict[str, frozenset[str]]


class LanguageData:
    """The folder languages/<code>/. Tables are tab-separated, with `#` before comments."""

    def __init__(self, folder: Path) -> None:
        about = parse_yaml((folder / "language.yaml").read_bytes(), folder)
        self.folder, self.code = folder, folder.name
        self.name: str = about["name"]
        self.default_profile: str = about["default_profile"]
        self.hyphenation: str = about["hyphenation"]
        self.profiles = {path.stem: path for path in sorted(folder.glob("profiles/*.yaml"))}

    def lines(self, name: str) -> list[str]:
        """The entries of a file in data/; none if the language has no such file."""
        return _entries(self.folder / "data" / name)

    def rows(self, table: str) -> list[list[str]]:
        """The cells of each row of data/<table>.tsv."""
        return [line.split("\t") for line in self.lines(f"{table}.tsv")]

    def pairs(self, table: str) -> dict[str, str]:
        """A table's second column, by its first."""
        return {row[0]: row[1] for row in self.rows(table)}

    def word_classes(self, table: str = "classes") -> WordClasses:
        """Each class's words, from rows of a name and some words. An unlisted class is empty."""
        classes: WordClasses = defaultdict(frozenset)
        for name, words in self.rows(table):
            classes[name] = classes[name].union(words.split())
        return classes

    def content(self, *others: Path) -> str:
        """Every entry of every table and list, and of `others`, without comments and blanks."""
        paths = [*sorted(self.folder.glob("data/*.t[sx][vt]")), *others]
        return "\n".join("\n".join([path.name, *_entries(path)]) for path in paths)


def _entries(path: Path) -> list[str]:
    lines = path.read_text(encoding="utf-8-sig").splitlines() if path.exists() else []
    return [line for line in map(str.strip, lines) if line and line[0] != "#"]


@cache
def language_data(code: str) -> LanguageData:
    """The data files of the language with this code, such as "pt"."""
    if code not in LANGUAGES:
        raise InputError(f"the text language is {code!r}. Choose from {', '.join(LANGUAGES)}.")
    return LanguageData(_FOLDER / code)
