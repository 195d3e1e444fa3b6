from collections import Counter

from hypothesis import given
from hypothesis import strategies as st
from rhythmforest.stats.texts import Text

from rhythmforest.model import RHYTHM
from rhythmforest.stats.units import all_units, looped_counts

WORD = st.sampled_from(["3", "34", "30", "3004", "21", "214", "2010", "200104"])


@given(st.lists(WORD, min_size=3, max_size=5).map("".join))
def test_looped_counts_are_those_of_the_syllables_in_a_ring(written):
    ring = written.replace("4", "")
    expected = Counter((ring * 2)[start : start + 3] for start in range(len(ring)))
    (counts,) = looped_counts(all_units([Text.of("text", "A", "", written)]))
    assert {RHYTHM.decode(t, 3): n for t, n in enumerate(counts.tolist()) if n} == expected


def test_a_text_cut_inside_a_word_is_not_looped():
    assert not Text.of("", "", "", "2103020").seams
    assert not Text.of("", "", "", "10302104").seams
