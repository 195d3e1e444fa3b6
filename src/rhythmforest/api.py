"""The package's functions that join a reader to the coder."""

from pathlib import Path

from rhythmforest import coding
from rhythmforest.errors import InputError
from rhythmforest.model import Symbols
from rhythmforest.readers import plain_paragraphs


def code_text(
    text: str, profile: str | Path | coding.Profile | None = None, language: str = "pt"
) -> Symbols:
    """The symbols 0 to 4 of a text, as those of a plain file; none if it has no words.

    >>> code_text("O menino já comeu o doce.")
    array([2, 0, 1, 0, 3, 2, 1, 2, 1, 0, 4], dtype=uint8)
    """
    if not isinstance(text, str):
        raise InputError(
            f"code_text takes the text itself, as a string, not {type(text).__name__}. "
            "To read a file, call read_texts(path) first."
        )
    return coding.code_text(plain_paragraphs(text), profile, language)
