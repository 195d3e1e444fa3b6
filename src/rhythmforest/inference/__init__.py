"""Comparing groups of coded texts, with the author as the unit of evidence."""

from rhythmforest.inference.tables import COLUMNS, Tables
from rhythmforest.inference.texts import FitSettings, Text

__all__ = ["COLUMNS", "FitSettings", "Tables", "Text"]
