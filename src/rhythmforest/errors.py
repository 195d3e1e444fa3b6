"""The one error that users are meant to see."""

import os


class InputError(ValueError):
    """Bad input. The message says where, what, and what to do; it is shown without a traceback."""


def refuse_path(text: object) -> None:
    """Refuse a file's name given in place of its text, which would be coded as a sentence."""
    names_a_file = isinstance(text, str) and "." in text[-10:] and os.path.isfile(text)  # noqa: PTH113
    if names_a_file or isinstance(text, os.PathLike):
        raise InputError(f"{text} is a path. Read it first, with read_texts.")
