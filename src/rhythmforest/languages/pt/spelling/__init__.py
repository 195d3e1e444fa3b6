"""Spellings other than today's."""
