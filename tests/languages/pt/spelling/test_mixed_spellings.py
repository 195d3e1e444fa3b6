from itertools import pairwise, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rhythmforest.coding import Coder
from rhythmforest.languages.pt.spelling.recognising import _CHANGE, _best_division

# Restoring would make dúvida of the verb, and would guess at the unlisted words.
MODERN = (
    "Ele publicou a história há anos, e ninguém duvida de que ela é difícil. "
    "A crítica evidencia o espírito do século, e a família dele também o influencia. "
)
OLD = (
    "Elle sahiu da pharmacia com o espirito cheio de mysterio, e ninguem o viu. "
    "O Sr. Lima fallava d'aquella historia no theatro, e a familia delle ouvia a musica. "
    "Era impossivel que ella não soffresse com aquelle silencio da egreja. "
)


@pytest.mark.parametrize(
    "parts",
    [
        [MODERN * 200, OLD],
        [OLD, MODERN * 200],
        [MODERN * 200, OLD, MODERN * 200],
        [MODERN, OLD * 40],
        [OLD * 20, MODERN * 2, OLD * 20, MODERN * 50],
    ],
    ids=["old last", "old first", "old within", "modern introduction", "alternating"],
)
def test_each_part_is_coded_as_it_would_be_alone(coder, codes, said, parts):
    text = "".join(parts)
    assert codes(text) == "".join(map(codes, parts))
    assert codes(text.replace(" ", "\n")) == codes(text)
    assert said(text) == " | ".join(map(said, parts))
    whole, alone = coder.code(text), list(map(coder.code, parts))
    assert whole.account.old_spelling
    assert whole.account.restored == sum(part.account.restored for part in alone)
    assert whole.word_counts().total() == whole.account.words
    assert coder.override_keys([text]) >= {"pharmacia", "farmácia", "duvida"}


def test_the_wrong_spelling_would_show(codes):
    assert codes(MODERN) != codes(MODERN, Coder(old_spelling="always"))
    assert codes(OLD) != codes(OLD, Coder(old_spelling="never"))


@pytest.mark.parametrize(
    "slips",
    ["O espirito, a historia e a familia ficaram sem musica. ", "Escrevia pharmacia assim. " * 30],
)
def test_a_few_old_forms_are_no_passage(coder, slips):
    assert not coder.code(MODERN * 50 + slips + MODERN * 50).account.old_spelling


@settings(derandomize=True, max_examples=50)
@given(st.lists(st.integers(-15, 15), max_size=8))
def test_the_division_is_the_best_of_all(weights):
    def worth(is_old):
        gain = sum(weight for weight, old in zip(weights, is_old, strict=True) if old)
        return gain - _CHANGE * sum(a != b for a, b in pairwise(is_old))

    best = max(map(worth, product([False, True], repeat=len(weights))))
    assert worth(_best_division(weights)) == best
