"""The measures and the search, written out from their definitions."""

import math
import re
from itertools import pairwise

from hypothesis import strategies as st

_word = st.sampled_from(
    [start + "0" * after for start in ("3", "21", "201", "20001") for after in range(4)]
)
_sentence = st.lists(_word, min_size=1, max_size=7).map(lambda words: "".join(words) + "4")
whole_codes = st.lists(_sentence, max_size=5).map("".join)
# Users' codes may begin and end anywhere.
cut_codes = st.tuples(whole_codes, st.integers(0, 3), st.integers(0, 3)).map(
    lambda drawn: drawn[0][drawn[1] : len(drawn[0]) - drawn[2]]
)


def mean(values):
    values = list(values)
    return sum(values) / len(values) if values else math.nan


def measures(*texts):
    sentences = [sentence for codes in texts for sentence in codes.split("4") if sentence]
    words = [word for sentence in sentences for word in re.findall("[23][01]*", sentence)]
    after = [len(word) - 1 - max(map(word.find, "13")) for word in words if set(word) & set("13")]
    runs = [[len(run) for run in re.split("[13]", sentence)[1:-1]] for sentence in sentences]
    intervals = [interval for run in runs for interval in run]
    expected = 0
    for sentence in sentences:
        own = re.findall("[23][01]*", sentence)
        # In a random order, each of the m(m-1) ordered pairs is adjacent with probability 1/m.
        for i, a in enumerate(own):
            for j, b in enumerate(own):
                expected += (i != j and a[-1] in "13" and b[0] == "3") / len(own)

    def over(numerator, denominator):
        return numerator / denominator if denominator else math.nan

    return {
        "word_length": over(sum(map(len, sentences)), len(words)),
        "final_stress": over(after.count(0), len(words)),
        "penultimate_stress": over(after.count(1), len(words)),
        "earlier_stress": over(sum(n > 1 for n in after), len(words)),
        "initial_stress": mean(word[0] == "3" for word in words),
        "interval": mean(intervals),
        "clash": mean(n == 0 for n in intervals),
        "lapse": mean(n >= 3 for n in intervals),
        "npvi": 100 * mean(2 * abs(a - b) / (a + b + 2) for run in runs for a, b in pairwise(run)),
        "clash_vs_chance": over(intervals.count(0), expected),
        "words_per_sentence": over(len(words), len(sentences)),
    }


def matches(pattern, codes):
    """Sentence number, start and stop of a match at each place, one sentence at a time."""
    return [
        (number, sentence.start() + found.start(), sentence.start() + found.end())
        for number, sentence in enumerate(re.finditer("[0-3]*4|[0-3]+", codes), 1)
        for place in range(len(sentence[0]))
        if (found := re.compile(pattern).match(sentence[0], place))
    ]
