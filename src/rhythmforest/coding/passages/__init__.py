"""Which parts of a text are its prose, and which of those are dialogue.

Everything here works on characters, before any word is read, and knows no language:
each language describes itself in `languages/<code>/data/passages.yaml`.
"""

from rhythmforest.coding.passages.cues import cue_files
from rhythmforest.coding.passages.dialogue import find_dialogue
from rhythmforest.coding.passages.omissions import find_omitted
from rhythmforest.coding.passages.selection import PASSAGES, kept
from rhythmforest.coding.passages.spans import Omitted

__all__ = [
    "PASSAGES",
    "Omitted",
    "cue_files",
    "find_dialogue",
    "find_omitted",
    "kept",
]
