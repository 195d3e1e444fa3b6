"""Which spans of a text are left out, and which passages of the rest are dialogue.

Everything here works on characters, before any word is read, and knows no language:
each language describes itself in `languages/<code>/data/passages.yaml`.
"""

from rhythmforest.coding.passages.cues import cue_files
from rhythmforest.coding.passages.dialogue import PASSAGES, find_dialogue, kept
from rhythmforest.coding.passages.omissions import find_omitted
from rhythmforest.coding.passages.spans import Omitted

__all__ = ["PASSAGES", "Omitted", "cue_files", "find_dialogue", "find_omitted", "kept"]
