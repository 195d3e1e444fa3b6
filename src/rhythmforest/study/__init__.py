"""A study: its settings, its corpora and their texts, and the files in its folder."""
