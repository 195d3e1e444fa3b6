import re

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from snakemake.io import PeriodicityDetector

from rhythmforest.study.names import similar_pairs, slugs, usual_spellings


@pytest.mark.parametrize(
    ("first", "second", "similar"),
    [
        ("Eça de Queiroz", "Eça de Queirós", True),
        ("Queiroz", "Eça de Queirós", True),
        ("Alencar", "José de Alencar", True),
        ("Assis, Machado de", "Machado de Assis", True),
        ("J. de Alencar", "José de Alencar", True),
        ("Júlio Dinis", "Júlio Ribeiro", False),
        ("Raul Brandão", "Raul Pompeia", False),
        ("Autor 1", "Autor 2", False),
        ("Autor XIX A", "Autor XIX B", False),
        ("Autor XIX A", "Autor XX A", False),
    ],
)
def test_similar_names(first, second, similar):
    assert bool(list(similar_pairs([first, second]))) == similar


def test_the_reference_spelling_wins_and_else_the_most_careful():
    usual = usual_spellings(
        ["eca de queiros", "JOSE", "José", "jose"], preferred=["Eça de Queirós"]
    )
    assert usual == {
        "eca de queiros": "Eça de Queirós",
        "JOSE": "José",
        "José": "José",
        "jose": "José",
    }


@given(st.sets(st.text() | st.sampled_from(["a b", "A-B", "á.b", "taken"]), max_size=8))
@example({"take " + "0" * 20, "ha " * 30})
def test_slugs_are_safe_and_distinct(names):
    made = slugs({name: name for name in names}, taken=["taken"]).values()
    assert len({*made, "taken"}) == len(names) + 1
    assert all(re.fullmatch("[a-z0-9][a-z0-9-]*", slug) for slug in made)
    assert not any(map(PeriodicityDetector().is_periodic, made))
