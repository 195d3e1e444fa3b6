"""Comparing groups of coded texts, with the author as the unit of evidence."""

from rhythmforest.inference.authors import author_tables
from rhythmforest.inference.comparison import Comparison, compare, comparison_tables
from rhythmforest.inference.consistency import consistency_tables
from rhythmforest.inference.equal_n import tree_tables
from rhythmforest.inference.methods import method_tables
from rhythmforest.inference.sensitivity import sensitivity_tables
from rhythmforest.inference.tables import COLUMNS, Tables
from rhythmforest.inference.talk import TALK_SIZES, talk_tables
from rhythmforest.inference.texts import FitSettings, Text
from rhythmforest.inference.words import WordCounts, word_tables

__all__ = [
    "COLUMNS",
    "TALK_SIZES",
    "Comparison",
    "FitSettings",
    "Tables",
    "Text",
    "WordCounts",
    "author_tables",
    "compare",
    "comparison_tables",
    "consistency_tables",
    "method_tables",
    "sensitivity_tables",
    "talk_tables",
    "tree_tables",
    "word_tables",
]
