"""Everything in a text that is not prose of its language."""

from rhythmforest.coding.passages.figures import find_numbering, find_tables
from rhythmforest.coding.passages.foreign import find_foreign
from rhythmforest.coding.passages.headings import find_headings
from rhythmforest.coding.passages.spans import Omitted, Tidied, without_overlaps
from rhythmforest.coding.passages.speakers import find_speakers


def find_omitted(text: str, language: str, known: frozenset[str] = frozenset()) -> list[Omitted]:
    """The spans to leave out, in order. They start and stop at white space.

    `known` holds the language's words in lower case, if there is such a list.
    Raises InputError if the text is in another language.
    """
    tidied = Tidied(text)
    text, matter = tidied.text, []
    if "\n" in text.strip():  # a single line is coded whatever it looks like
        matter = [
            *find_tables(text, language),
            *find_headings(text, language),
            *find_numbering(text),
            *find_speakers(text, language),
        ]
    spans = without_overlaps(matter + find_foreign(text, language, known))
    return [Omitted(*tidied.original(start, stop), kind) for start, stop, kind in spans]
