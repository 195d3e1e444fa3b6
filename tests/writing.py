"""Made-up codes and texts, as fixtures."""

import numpy as np
import pytest
from rhythmforest.stats.texts import Text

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
            Text.of(
                f"{name}{i}",
                name,
                f"{name}{i}",
                [write(rng, sentences, longer, style)],
                **metadata,
            )
            for i in range(count)
        ]

    return make
