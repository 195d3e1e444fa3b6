"""The Portuguese data files."""

from rhythmforest.coding.language_data import language_data

DATA = language_data("pt")
CLASSES = DATA.word_classes()
GRAMMAR = CLASSES["grammar"]
