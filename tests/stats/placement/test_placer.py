from dataclasses import replace
from statistics import fmean

import pytest
from rhythmforest.stats.texts import Text

from rhythmforest.stats.placement.placer import Placer


def first(places, level):
    return next(place for place in places if place.level == level)


def test_held_out_authors_of_like_groups_are_placed_at_chance(group):
    def study():
        texts = group("A", 5, 30, style=0.3) + group("B", 15, 30, style=0.3)
        return Placer(texts).trial("group", None)

    trials = [study() for _ in range(40)]
    assert 0.42 < fmean(trial.accuracy for trial in trials) < 0.58
    assert sum(trial.above_chance for trial in trials) <= 4


def test_a_held_out_text_finds_neither_itself_nor_its_other_version(group):
    texts = [replace(t, author=str(i // 2), pair=str(i)) for i, t in enumerate(group("A", 40))]
    versions = [replace(text, text_id=text.text_id + " again") for text in texts]
    trial = Placer(texts + versions).trial("author", None)
    assert (trial.cases, trial.chance) == (80, 1 / 20)
    assert trial.accuracy < 0.2


@pytest.fixture
def stylists(codes):
    """Four authors of three texts each. Author i makes a share i/3 of 21 into 201."""
    texts = [
        Text.of(f"{i}.{j}", "A", str(i), [codes(1000, i / 3)]) for i in range(4) for j in range(3)
    ]
    return texts, Placer(texts)


def test_authors_with_a_style_are_recognised_and_a_known_text_finds_itself(stylists):
    texts, placer = stylists
    assert placer.trial("author", None).accuracy == 1
    places = placer.place(texts[7].sequences)
    assert first(places, "author").unit == "2"
    assert 0.8 < first(places, "author").probability < 0.99  # twelve cases cannot show more
    assert first(places, "text").text_id == "2.1"


@pytest.mark.parametrize("length", [12, 100, 700])
def test_new_short_texts_are_right_as_often_as_their_probabilities_say(stylists, codes, length):
    _, placer = stylists
    authors = [0, 1, 2, 3] * 50
    places = [first(placer.place([codes(45, i / 3)[:length]]), "author") for i in authors]
    right = fmean(place.unit == str(i) for place, i in zip(places, authors, strict=True))
    assert fmean(place.probability for place in places) == pytest.approx(right, abs=0.1)


@pytest.mark.parametrize("known", [[], ["2104"], ["2104", "3034"], ["3" * 900] * 4])
def test_a_corpus_without_variation_places_nothing(known, codes):
    texts = [Text.of(str(i), "AB"[i % 2], "", [text]) for i, text in enumerate(known)]
    assert Placer(texts).place([codes()]) == []
