from dataclasses import replace
from statistics import fmean

from rhythmforest.analyses.comparison.power import detectable_effect

from rhythmforest.stats.design import Design
from rhythmforest.stats.units import frequencies, group_units
from rhythmforest.stats.verdict import run_test


def design_of(texts):
    return Design.of(list(group_units(texts).values()), 199, 0)


def test_the_detectable_effect_has_about_80_percent_power(group, rng):
    population = group("A", 100, 200, style=0.1)
    shares = frequencies([text.run_on_triples for text in population])

    def study(effect):
        chosen = rng.permutation(100)
        direction = shares[chosen[-1]] - shares[chosen[-2]]
        move = direction * effect / (abs(direction).sum() / 2)
        moved = ((shares[i] + move * (k % 2)).clip(0) for k, i in enumerate(chosen[:30]))
        return design_of(
            replace(
                population[k], group="AB"[k % 2], run_on_triples=(row * 4500).round().astype(int)
            )
            for k, row in enumerate(moved)
        )

    def power(size):
        return fmean(run_test(study(size)).p_value <= 0.05 for _ in range(60))

    effect = fmean(detectable_effect(study(0)) for _ in range(4))
    assert power(0.7 * effect) < 0.7 <= power(effect)


def test_an_observed_difference_does_not_inflate_it(group):
    alike, apart = (
        detectable_effect(design_of(group("A", 20, longer=longer) + group("B", 20)))
        for longer in (0, 1)
    )
    assert 0.75 < apart / alike < 1.25
