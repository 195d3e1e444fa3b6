"""The analyses' steps, run on made-up corpora without a study."""

import inspect
from collections import Counter

import numpy as np
import pandas as pd

from rhythmforest.api import loader_for, table_texts
from rhythmforest.loading.gathering import counted
from rhythmforest.stats.sampling.forests import FitSettings
from rhythmforest.tables import declared_tables
from tests.writing import corpus

USUAL = {
    "seed": 0,
    "permutations": 199,
    "fitting": FitSettings(),
    "measures": {},
    "passages": "all",
    "date_column": "year",
    **dict.fromkeys(("corrections", "unstressed_words", "trend_columns", "recoded"), ()),
    **dict.fromkeys(
        ("comparisons", "recodings", "shipped_phrases", "shipped_counts", "others", "further"), ()
    ),
}


def computed(step, texts, /, **arguments):
    """A step's tables as DataFrames, for a corpus or a list of made-up texts."""
    given = USUAL | arguments | {"corpus": corpus(texts) if isinstance(texts, list) else texts}
    tables = step(**{name: given[name] for name in inspect.signature(step).parameters})
    return {name: declared_tables()[name].frame(rows) for name, rows in tables.items()}


def records(frame):
    """A table's rows as a step would read them from its file."""
    return frame.astype(object).where(frame.notna(), None).to_dict("records")


def worded(rows, **settings):
    """The corpus of these rows of id, variety, author, and text or codes, with its words."""
    table = pd.DataFrame(rows, columns=["text_id", "variety", "author", "text"])
    is_coded = table["text"].str.isdigit()
    table = table.assign(codes=table["text"].where(is_coded), text=table["text"].mask(is_coded))
    loader = loader_for(**settings)
    object.__setattr__(loader, "tell", lambda notice: None)
    return counted(loader.load([table_texts(table, "texts")], admissible=False))


def spelled(text):
    """A made-up text's codes as digits."""
    return "".join(map(str, text.symbols))


def triples(text):
    """A made-up text's runs of three syllables, without sentence ends."""
    run_on = spelled(text).replace("4", "")
    return [run_on[start : start + 3] for start in range(len(run_on) - 2)]


def rate(text, triple):
    """How often a triple's last symbol follows its first two; None if those never occur."""
    after = [each[2] for each in triples(text) if each[:2] == triple[:2]]
    return after.count(triple[2]) / len(after) if after else None


def shares(texts):
    """Each text's frequencies of triples, shape (texts, 125)."""
    counts = [Counter(int(each, 5) for each in triples(text)) for text in texts]
    return np.array([[own[code] / own.total() for code in range(125)] for own in counts])


def distance(a, b):
    """The total variation between two lists of texts."""
    return np.abs(shares(a).mean(axis=0) - shares(b).mean(axis=0)).sum() / 2
