import pytest
from rhythmforest.study.duplicates import passages
from rhythmforest.study.evidence import Evidence, Piece, Witness
from rhythmforest.study.headers import mixed_codings

from rhythmforest import code_text
from rhythmforest.study.codings import Coding
from tests.studies import prose

NOVEL, OTHER = prose(1, sentences=200), prose(2, sentences=200)
EXCERPT = NOVEL[2000:6000]
NOW = Coding().header()
RELEASED = NOW | {"coder": "rhythmforest, coding version 1", "fingerprint": "1"}


def screened(*texts, is_large=False):
    """Each text is its prose, group, unit and pair."""
    witnesses = {str(n): Witness(f"text {n}", *text[1:], False) for n, text in enumerate(texts)}
    pieces = [Piece(name, 0, {}) for name in witnesses]
    hashes = [passages(code_text(text[0])) for text in texts]
    return Evidence(witnesses, NOW, is_large).screen(pieces, hashes)


@pytest.mark.parametrize(
    ("second", "outcome"),
    [
        ((OTHER, "EP", "Rui", ""), "nothing"),
        ((NOVEL, "EP", "Ana", ""), "refused"),
        ((NOVEL, "BP", "Eva", ""), "refused"),
        ((NOVEL, "BP", "Eva", "story"), "nothing"),
        ((EXCERPT, "EP", "Ana", ""), "pointed out"),
        ((EXCERPT, "BP", "Eva", ""), "pointed out"),
        ((EXCERPT, "EP", "Rui", ""), "refused"),
        ((EXCERPT, "EP", "", ""), "refused"),
    ],
)
def test_what_would_count_twice_is_refused(second, outcome):
    found = screened((NOVEL, "EP", "Ana", "story"), second)
    assert (len(found.faults), len(found.overlapping), found.dropped) == (
        outcome == "refused",
        outcome == "pointed out",
        set(),
    )


def test_a_large_corpus_keeps_one_copy_in_each_group_and_the_longest_version():
    texts = [(EXCERPT, "EP"), (NOVEL, "BP"), (NOVEL, "EP"), (NOVEL, "BP"), (NOVEL, "EP")]
    found = screened(*((*text, "", "") for text in texts), is_large=True)
    assert (found.faults, found.dropped) == ([], {0, 3, 4})


@pytest.mark.parametrize(
    ("header", "cause"),
    [
        ({}, None),
        (RELEASED, None),
        (RELEASED | {"syllabifier": "pyphen"}, "other settings"),
        (NOW | {"fingerprint": "0"}, "other settings"),
        ({"profile": "prosodic"}, "the profile prosodic"),
    ],
)
def test_one_fit_never_mixes_two_conventions(header, cause):
    for headers in ({"raw": NOW, "coded": header}, {"coded": header, "raw": NOW}):
        messages = mixed_codings(headers, NOW)
        assert [m.startswith("coded: ") and cause in m for m in messages] == [True] * bool(cause)


def test_codes_without_a_header_are_not_prosodic():
    prosodic = Coding("prosodic").header()
    (message,) = mixed_codings({"raw": prosodic, "bare": {}}, prosodic)
    assert message.startswith("bare: holds codes of the profile galves2012")
    assert mixed_codings({"bare": {}}, prosodic) == []
