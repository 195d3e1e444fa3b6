"""The linguistic knowledge in `data/`: tab-separated tables, with `#` before comments."""

from functools import cache
from pathlib import Path

DATA = Path(__file__).with_name("data")


def lines(name: str) -> list[str]:
    text = (DATA / name).read_text(encoding="utf-8")
    return [entry for line in text.splitlines() if (entry := line.strip()) and entry[0] != "#"]


@cache
def rows(table: str) -> list[list[str]]:
    return [line.split("\t") for line in lines(f"{table}.tsv")]


def pairs(table: str) -> dict[str, str]:
    return {row[0]: row[1] for row in rows(table)}


@cache
def word_classes(table: str = "classes") -> dict[str, frozenset[str]]:
    """A table whose rows are a name and some words; rows of one name add up."""
    classes: dict[str, frozenset[str]] = {}
    for name, words in rows(table):
        classes[name] = classes.get(name, frozenset()).union(words.split())
    return classes


@cache
def word_class(name: str) -> frozenset[str]:
    return word_classes()[name]


def content() -> str:
    """Every entry of every table and list, without comments and layout."""
    names = sorted(path.name for path in DATA.iterdir() if path.suffix in {".tsv", ".txt"})
    return "\n".join("\n".join([name, *lines(name)]) for name in names)
