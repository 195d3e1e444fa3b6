from dataclasses import replace

import numpy as np
import pytest
from rhythmforest.stats.texts import Codes, Text

from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.units import frequencies
from tests.analyses.computing import computing

compute = computing("scale")


def rows(texts):
    return compute(Corpus("", texts), 0)["scale"].to_dict("records")


def distance(a, b):
    means = [frequencies([text.run_on_triples for text in side]).mean(axis=0) for side in (a, b)]
    return np.abs(means[0] - means[1]).sum() / 2


def test_strata_are_compared_within_each_group(group):
    news, sport = group("N", 6, stratum="news"), group("S", 5, longer=0.9, stratum="sport")
    texts = [replace(text, group="A") for text in news + sport + group("F", 4, stratum="few")]
    (found,) = rows(texts + group("B", 6, stratum="sport"))
    assert [found[key] for key in ("between", "group", "a", "b")] == [
        "strata",
        "A",
        "news",
        "sport",
    ]
    assert found["effect"] == pytest.approx(distance(news, sport))
    assert found["chance"] < found["effect"] / 2


def test_dialogue_is_compared_with_the_same_authors_narration(group):
    spoken, told = group("A", 6, longer=0.9), group("A", 6)
    texts = []
    for speech, narration in zip(spoken, told, strict=True):
        symbols = np.concatenate([*speech.sequences, *narration.sequences])
        codes = Codes((symbols,), np.packbits(np.arange(len(symbols)) < speech.n))
        texts.append(replace(Text.of(speech.text_id, "A", "", symbols), codes=lambda c=codes: c))
    (found,) = rows(texts)
    assert (found["a"], found["b"], found["units_a"]) == ("dialogue", "narration", 6)
    assert found["effect"] == pytest.approx(distance(spoken, told))


def test_without_strata_or_known_dialogue_there_is_no_scale(group):
    assert not rows(group("A", 6) + group("B", 6))
