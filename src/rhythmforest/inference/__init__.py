"""Comparing groups of coded texts, with the author as the unit of evidence."""

from rhythmforest.inference.comparison import Comparison, compare, comparison_tables
from rhythmforest.inference.tables import COLUMNS, Tables
from rhythmforest.inference.texts import FitSettings, Text

__all__ = [
    "COLUMNS",
    "Comparison",
    "FitSettings",
    "Tables",
    "Text",
    "compare",
    "comparison_tables",
]
