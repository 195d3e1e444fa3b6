"""Which spans of a text are left out, and which passages of the rest are dialogue.

Everything here works on characters, before any word is read, and knows no language:
each language describes itself in `languages/<code>/data/passages.yaml`.
"""

from rhythmforest.coding.passages.cues import cue_files
from rhythmforest.coding.passages.dialogue import PASSAGES, find_dialogue, kept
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
