from dataclasses import replace
from statistics import fmean

import pytest

from rhythmforest.stats.placement.placer import Placer
from tests.writing import Text, corpus


def first(places, level):
    return next(place for place in places if place.level == level)


def test_held_out_authors_of_like_groups_are_placed_at_chance(group):
    def study():
        texts = group("A", 5, 30, style=0.3) + group("B", 15, 30, style=0.3)
        return Placer(corpus(texts)).trial("group", None)

    trials = [study() for _ in range(40)]
    assert 0.42 < fmean(trial.accuracy for trial in trials) < 0.58
    assert sum(trial.above_chance for trial in trials) <= 4


def test_a_held_out_text_finds_neither_itself_nor_its_other_version(group):
    texts = [
        replace(text, author=str(i // 2), columns={"pair": i})
        for i, text in enumerate(group("A", 40))
    ]
    versions = [replace(text, text_id=text.text_id + " again") for text in texts]
    trial = Placer(corpus(texts + versions)).trial("author", None)
    assert (trial.cases, trial.chance) == (80, 1 / 20)
    assert trial.accuracy < 0.2


@pytest.fixture
def stylists(codes):
    """Four authors of three texts each. Author i makes a share i/3 of 21 into 201."""
    texts = [Text(f"{i}.{j}", "A", str(i), codes(1000, i / 3)) for i in range(4) for j in range(3)]
    return texts, Placer(corpus(texts))


def test_authors_with_a_style_are_recognised_and_a_known_text_finds_itself(stylists):
    texts, placer = stylists
    assert placer.trial("author", None).accuracy == 1
    places = placer.place(texts[7].symbols, "pt")
    assert first(places, "author").unit == "2"
    assert first(places, "author").probability is None
    assert first(places, "text").text_id == "2.1"


def test_a_text_in_a_language_that_the_corpus_lacks_is_not_placed(stylists):
    texts, placer = stylists
    assert placer.place(texts[7].symbols, "en") == []


@pytest.mark.parametrize("length", [12, 100, 700])
def test_new_short_texts_are_right_as_often_as_their_probabilities_say(group, codes, length):
    placer = Placer(corpus(group("A", 12, 500) + group("B", 12, 500, longer=0.5)))
    groups = ["A", "B"] * 100
    texts = [codes(45, 0.5 * (name == "B"))[:length] for name in groups]
    places = [first(placer.place(text, "pt"), "group") for text in texts]
    right = fmean(place.group == name for place, name in zip(places, groups, strict=True))
    assert fmean(place.probability for place in places) == pytest.approx(right, abs=0.1)


@pytest.mark.parametrize("known", [["2104"], ["2104", "3034"], ["3" * 900] * 4])
def test_a_corpus_without_variation_places_nothing(known, codes):
    texts = [Text(str(i), "AB"[i % 2], "", text) for i, text in enumerate(known)]
    assert Placer(corpus(texts)).place(codes(), "pt") == []
