from hypothesis import given, settings
from hypothesis import strategies as st

from rhythmforest.coding.chunks import ChunkCache, Chunks

# Long words that share their first 16 letters, and rare characters that share a byte.
WORDS = st.tuples(
    st.sampled_from(["", "a" * 14]), st.text("ab\x00\x01\x94é—λж😀 \n\xa0\u3000", max_size=4)
)


@settings(max_examples=40)
@given(st.lists(WORDS.map("".join), min_size=8))
def test_chunks_and_their_numbers_are_those_of_split(words):
    text, numbers = " ".join(["sim", *words] * 300), {}
    chunks = Chunks(text)
    assert [text[a:b] for a, b in zip(chunks.starts, chunks.stops, strict=True)] == text.split()
    cache = ChunkCache(lambda chunk: numbers.setdefault(chunk, len(numbers)))
    for _ in range(2):
        found = cache.numbers(chunks, range(len(chunks)))
        assert found.tolist() == [numbers[chunk] for chunk in text.split()]
