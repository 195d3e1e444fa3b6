from collections import Counter

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from rhythmforest.model import RHYTHM, as_sequences
from rhythmforest.stats.sampling.blocks import Blocks

sequences = st.lists(st.text("01234", max_size=40), min_size=1, max_size=5).filter(any)


@given(sequences, st.integers(1, 30), st.integers(0, 4))
def test_each_block_counts_the_windows_that_end_in_it(texts, size, depth):
    blocks = Blocks([as_sequences([text, ""])[0] for text in texts], size)
    windows = blocks.windows(depth)
    read = [0] * len(texts)
    for row, number, length in zip(
        blocks.count(depth, windows), blocks.sequence, blocks.lengths, strict=True
    ):
        text, start = texts[number], read[number]
        read[number] += length
        expected = Counter(text[i - depth : i + 1] for i in range(max(start, depth), read[number]))
        found = {RHYTHM.decode(w, depth + 1): c for w, c in zip(windows, row, strict=True) if c}
        assert found == expected
        assert read[number] == len(text) or text[read[number] - 1] == "4"
    assert read == list(map(len, texts))


def test_codes_without_sentence_ends_are_cut_anyway():
    assert Blocks([np.full(100_000, 3, np.uint8)], 1000).lengths.max() == 1000
