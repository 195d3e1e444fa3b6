import pytest

from rhythmforest import InputError
from rhythmforest.concordance.values import OwnMeasure, parse_measures

FIELDS = {"count": "o meu", "of": "meu"}


@pytest.mark.parametrize(
    "setting",
    [
        {"article": FIELDS | {"words": True}},
        {"article": FIELDS | {"words": "yes"}},
        {"article": FIELDS | {"over": "words"}},
        {"article": FIELDS},
        [{"name": "article"} | FIELDS],
        [{"article": FIELDS}],
        {"name": "article"} | FIELDS,
    ],
)
def test_every_spelling_gives_the_same_measure(setting):
    assert parse_measures(setting) == [OwnMeasure("article", "o meu", "meu", True)]


def test_a_lone_pattern_is_counted_per_syllable_or_per_word():
    assert parse_measures({"dactyl": r"[13]0{2}\d", "adverb": r"\w+mente"}) == [
        OwnMeasure("dactyl", r"[13]0{2}\d", "[0-3]", False),
        OwnMeasure("adverb", r"\w+mente", r"\S+", True),
    ]
    assert parse_measures(None) == parse_measures({}) == parse_measures([]) == []


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ({"x": {"count": 8}}, "x: put the pattern of “count” in quotation marks"),
        ({"x": {"count": "3", "of": [13]}}, "“of” in quotation marks"),
        ({"x": {"cont": "3"}}, "“cont” is not one of"),
        ({"x": {"of": "3"}}, "no pattern to count"),
        ({"x": {"count": "(3"}}, "x: The pattern “\\(3” is not"),
        ({"x": {"count": "meu", "words": False}}, "codes are the digits"),
        ({"x": {"count": "3", "words": "maybe"}}, "true or false"),
        ({"clash": "33"}, "has this name"),
        ({"syllables": "33"}, "has this name"),
        ({"x_count": "33", "x": "3"}, "has this name"),
        ([{"x": "3"}, {"x": "2"}], "has this name"),
        ([{"count": "3"}], "no name"),
        ("33", "does not define a measure"),
        ({f"m{n}": "3" for n in range(51)}, "at most 50"),
    ],
)
def test_a_bad_measure_is_refused_with_its_cause(setting, cause):
    with pytest.raises(InputError, match=cause):
        parse_measures(setting)
