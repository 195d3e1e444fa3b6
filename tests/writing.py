"""Made-up codes and texts, as fixtures."""

from dataclasses import dataclass, field

import numpy as np
import pytest

from rhythmforest.loading.gathering import counted, described
from rhythmforest.loading.rows import Notes, corpus_of, text_row
from rhythmforest.model import as_sequences
from rhythmforest.study.corpora import catalogue_of
from rhythmforest.study.settings import settings_from
from rhythmforest.study.sources import Listing

# Prosodic words, and about how often Portuguese uses each.
WORDS = {"3": 12, "30": 14, "300": 1, "21": 14, "210": 26, "201": 8, "2010": 15, "20010": 10}


def write(rng, sentences=100, longer=0.0, style=0.0):
    """Admissible codes. `longer` turns that share of 21 into 201; `style` varies the weights."""
    weights = np.array(list(WORDS.values()), float) * np.exp(
        style * rng.standard_normal(len(WORDS))
    )
    weights[[3, 5]] += np.array([-1, 1]) * longer * weights[3]
    words = rng.choice(list(WORDS), sentences * 8, p=weights / weights.sum())
    ends = np.where(rng.random(len(words)) < 1 / 8, "4", "")
    ends[-1] = "4"
    return np.frombuffer("".join(np.char.add(words, ends)).encode(), np.uint8) - 48


@dataclass(frozen=True, eq=False)
class Text:
    """A made-up text. `group` is its variety, and `columns` any other metadata, such as year."""

    text_id: str
    group: str
    author: str
    symbols: object  # an array, or a string of digits
    columns: dict = field(default_factory=dict)
    kind: str = "own"


def corpus(texts, name="", **settings):
    """The corpus that a study with these settings makes of the texts, without screening them."""
    listings, rows = [], []
    for text in texts:
        columns = {"variety": text.group, "author": text.author} | text.columns
        columns = {column: str(cell) for column, cell in columns.items() if cell not in ("", None)}
        listings.append(Listing(text.text_id, text.text_id, text.kind, text.text_id, columns))
        header = {"language": columns.get("text_language", "pt")}
        notes = Notes(columns.get("format", "codes"))
        rows.append(text_row(text.text_id, header, notes, as_sequences(text.symbols)[0]))
    catalogue = catalogue_of(name, [], listings, settings_from({"test": settings}))
    return described([counted(corpus_of(rows))], catalogue.describe(catalogue.listings))


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture
def codes(rng):
    return lambda *args, **keywords: write(rng, *args, **keywords)


@pytest.fixture
def group(rng):
    """`count` texts by as many authors, called A0, A1, … in group A."""

    def make(name, count, sentences=100, longer=0.0, style=0.0, **metadata):
        return [
            Text(f"{name}{i}", name, f"{name}{i}", write(rng, sentences, longer, style), metadata)
            for i in range(count)
        ]

    return make
