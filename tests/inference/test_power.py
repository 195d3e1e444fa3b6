from dataclasses import replace
from statistics import fmean

from rhythmforest.inference.design import Design
from rhythmforest.inference.effect import effect_test
from rhythmforest.inference.power import detectable_effect
from rhythmforest.stats.units import frequencies, group_units


def design(texts):
    return Design.of(list(group_units(texts).values()), 399, 0)


def test_the_detectable_effect_has_80_percent_power_and_a_smaller_one_has_not(group, rng):
    population = group("A", 200, 60, style=0.1)
    shares = frequencies([text.triples for text in population])

    def study(effect):
        chosen = rng.permutation(200)
        direction = shares[chosen[-1]] - shares[chosen[-2]]
        move = direction * effect / (abs(direction).sum() / 2)
        return design(
            replace(
                population[i],
                group="AB"[k % 2],
                triples=((shares[i] + move * (k % 2) + 0.1) * 1e6).astype(int),
            )
            for k, i in enumerate(chosen[:20])
        )

    # The tenth added to each of the 125 frequencies shrinks every effect by 13.5.
    effect = 13.5 * fmean(detectable_effect(study(0), guarded=False) for _ in range(6))

    def power(size):
        return fmean(effect_test(study(size)).cells()["p_value"] <= 0.05 for _ in range(150))

    assert power(0.75 * effect) < 0.8 <= power(effect)


def test_an_observed_difference_does_not_inflate_it(group):
    alike, apart = (
        detectable_effect(design(group("A", 20, longer=longer) + group("B", 20)), guarded=False)
        for longer in (0, 1)
    )
    assert 0.8 < apart / alike < 1.2
