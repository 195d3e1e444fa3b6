import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rhythmforest import InputError
from rhythmforest.concordance.matches import matches
from rhythmforest.concordance.measures import MEASURES, SUMS, measure_sums
from rhythmforest.concordance.search import ContextQuery, SearchedText, query_for
from rhythmforest.model import RHYTHM, as_sequences, count_contexts
from tests.concordance import naive
from tests.concordance.corpora import coder
from tests.model.tables import dense

PATTERNS = [
    *("0", "00", "210", "14", "43", "[13]3", "0+", "20*1", "(2|3)[01]*?4", "(.)\\1", "0{2,}"),
    *("^3", r"\A2", "4$", r".\Z", "^.+$", "[^0]3", r"4\D", r"4\s?", r"4\W*[23]", r"4[^1]*", "4\\n"),
    *("(?<=1)3", "(?<!4)3", "(?<![0-4])2", "4(?![23])", "(?=21)", r"\b.", "(?<=4)", "(?#x)3"),
]


def searched(codes):
    return SearchedText("t", as_sequences(codes)[0])


@given(naive.cut_codes)
def test_a_search_equals_trying_each_place_of_each_sentence(codes):
    text = searched(codes)
    for pattern in PATTERNS:
        query, expected = query_for(pattern), naive.matches(pattern, codes)
        found = [(m.sentence, m.symbols.start, m.symbols.stop) for m in matches(query, text)]
        assert (found, query.count(text)) == (expected, len(expected)), pattern


@given(naive.cut_codes)
def test_a_measure_counts_just_the_matches_of_its_pattern(codes):
    text = searched(codes)
    sums = dict(zip(SUMS, measure_sums([text.symbols])[0], strict=True))
    for name, measure in MEASURES.items():
        counts_its_cases = measure.is_share or name == "clash_vs_chance"
        expected = sums[measure.numerator if counts_its_cases else measure.denominator]
        assert query_for(measure.examples).count(text) == expected, name


@given(naive.whole_codes, st.integers(1, 3))
def test_a_context_is_counted_as_the_forest_counts_it(codes, depth):
    text = searched(codes)
    windows = dense(count_contexts([text.symbols], depth))
    for size in range(1, depth + 1):
        by_context = windows.reshape(-1, 5**size, 5).sum(axis=(0, 2))
        for context in filter(RHYTHM.admits, (RHYTHM.decode(n, size) for n in range(5**size))):
            assert ContextQuery(context, depth).count(text) == by_context[RHYTHM.encode(context)]


@given(naive.whole_codes)
def test_a_run_on_context_passes_over_sentence_ends(codes):
    for context in ("3", "12", "021"):
        found = list(matches(ContextQuery(context, 3, run_on=True), searched(codes)))
        assert len(found) == len(re.findall(f"(?={context})", codes.replace("4", "")))
        assert all(match.codes.replace("4", "") == context for match in found)


@pytest.mark.parametrize(("context", "run_on"), [("", False), ("2.", False), ("43", True)])
def test_a_context_is_digits(context, run_on):
    with pytest.raises(InputError, match="is not a context"):
        ContextQuery(context, 3, run_on)


def test_a_word_whose_vowel_went_with_the_dialogue_does_not_take_the_sentence_end():
    coded = coder("verse").code(
        "Luísa dizia: «É tarde, meu amigo.» Depois saiu.", passage="narration"
    )
    text = SearchedText.of("t", coded.symbols, coded)
    assert [match.codes for match in matches(query_for("dizia", words=True), text)] == ["21"]


@given(naive.cut_codes)
def test_a_site_counts_the_syllables_to_the_nearest_stress_in_its_sentence(whole):
    text, sentences = searched(whole), list(re.finditer("[0-3]*4|[0-3]+", whole))
    starts = np.cumsum([0, *(len(found[0]) for found in sentences)])
    for pattern in ("0", "21", "3", "[13]0*4", "4", "^."):
        for match in matches(query_for(pattern), text):
            codes, start = sentences[match.sentence - 1][0], starts[match.sentence - 1]
            before = re.search("[13]([02]*)$", codes[: match.symbols.start - start])
            after = re.match("([02]*)[13]", codes[match.symbols.stop - start :])
            assert (match.before, match.after) == tuple(f and len(f[1]) for f in (before, after))


NAMED = (
    "Silva chegou. O Sr. Silva viu D. Pedro II pagar R$ 25,50 ao PSD da Grã-Bretanha: — Não! "
    "Rosa deu a rosa a Rosa. Kowalsky ouviu o CD. A CASA CAIU HOJE. Depois fez 25 anos e dois dias."
)


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        ("<name>", ["Silva", "Silva", "Pedro", "PSD", "Grã-Bretanha", "Rosa", "Kowalsky", "CD"]),
        ("<number>", ["II", "R$ 25,50", "25"]),
        ("<number> anos|casa", ["CASA", "25 anos"]),
        ("pedro <number>", ["Pedro II"]),
        (r"(?P<name>senhor) <name> \w+", ["Sr. Silva viu"]),
        ("^<name>", ["Silva", "Kowalsky"]),
    ],
)
def test_a_pattern_may_ask_for_names_and_numbers(pattern, expected):
    coded = coder(None).code(NAMED)
    text = SearchedText.of("t", coded.symbols, coded)
    words, spans = text.words, query_for(pattern, words=True).spans(text)
    assert [NAMED[words.starts[a] : words.stops[b - 1]] for a, b in spans] == expected
    for a, b in spans:  # each written word is taken whole
        assert words.starts[a - 1] != words.starts[a]
        assert words.starts[b - 1] != words.starts[b]
