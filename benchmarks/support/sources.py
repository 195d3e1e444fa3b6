"""Long sequences with small and large context trees, for timing the model."""

import lzma
import re
from collections.abc import Callable
from functools import partial

import numpy as np

from benchmarks.support.measure import CHECKOUT, DATA
from rhythmforest.model import Symbols, as_sequences, read_alphabet, simulate

LENGTH = 10_000_000


def publico_resampled() -> Symbols:
    """220,000 sentences drawn with replacement. The repeats make the best tree very large."""
    published = (DATA / "newspapers" / "publico.txt").read_text("latin-1")
    sentences = re.findall("[0-3]+4", re.sub("[^0-4]", "", published))
    drawn = np.random.default_rng(0).integers(len(sentences), size=220_000)
    return np.resize(as_sequences("".join(sentences[i] for i in drawn))[0], LENGTH)


def novels() -> Symbols:
    """The novels fall a little short of the length, so their beginning comes round again."""
    files = sorted(CHECKOUT.glob("resources/corpus/codes/*.codes.xz"))
    texts = (lzma.decompress(path.read_bytes()).decode() for path in files)
    return np.resize(as_sequences(re.sub("#.*", "", "".join(texts)))[0], LENGTH)


def simulated(size: int, leaves: int, depth: int) -> Symbols:
    """From a tree grown by splitting leaves at random, with uniformly random laws."""
    rng, letters = np.random.default_rng(0), read_alphabet(size).letters
    contexts = [""]
    while len(contexts) < leaves:
        if len(contexts[chosen := int(rng.integers(len(contexts)))]) < depth:
            parent = contexts.pop(chosen)
            contexts += [letter + parent for letter in letters]
    laws = rng.dirichlet(np.ones(size), len(contexts))
    fit = {
        "format_version": 2,
        "settings": {"alphabet": letters},
        "trees": [{"contexts": contexts}],
        "transitions": [
            {"context": context, "symbol": letter, "probability": probability}
            for context, law in zip(contexts, laws.tolist(), strict=True)
            for letter, probability in zip(letters, law, strict=True)
        ],
    }
    return simulate(fit, LENGTH)


# Each source's number of letters (None for rhythm codes), and what makes its symbols.
SOURCES: dict[str, tuple[int | None, Callable[[], Symbols]]] = {
    "Público resampled": (None, publico_resampled),
    "novels": (None, novels),
    "2 letters, small tree": (2, partial(simulated, 2, 6, 3)),
    "2 letters, large tree": (2, partial(simulated, 2, 10_000, 15)),
    "4 letters, small tree": (4, partial(simulated, 4, 13, 3)),
    "4 letters, large tree": (4, partial(simulated, 4, 10_000, 8)),
    "20 letters, small tree": (20, partial(simulated, 20, 39, 2)),
    "20 letters, large tree": (20, partial(simulated, 20, 5_000, 3)),
}
