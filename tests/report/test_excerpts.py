import pytest

from rhythmforest.coding import Coder
from rhythmforest.model import admissible_strings
from rhythmforest.report.excerpts import Phrasebook
from tests.studies import SAMPLE


def phrasebook(*texts):
    return Phrasebook(list(Coder().explain(text)) for text in texts)


@pytest.mark.parametrize(
    ("context", "phrase"),
    [("300", "disse-lhe"), ("121", "comeu o doce"), ("43", "o doce . disse-lhe")],
)
def test_a_phrase_is_whole_prosodic_words(context, phrase):
    (words,) = phrasebook("O menino comeu o doce. Disse-lhe.").phrases(context)
    assert " ".join("".join(part.letters for part in word) for word in words) == phrase


def test_the_marked_syllables_are_the_context():
    book = phrasebook(SAMPLE.read_text(encoding="utf-8"))
    found = [
        (context, words) for context in admissible_strings(3) for words in book.phrases(context)
    ]
    assert len(found) > 60
    for context, words in found:
        assert "".join(part.code for word in words for part in word if part.marked) == context


def test_no_phrase_spans_two_texts():
    assert phrasebook("Chegou.", "Sim.").phrases("43") == []
