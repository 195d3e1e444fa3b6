"""How small a planted change the test finds, beside the total variation of release 0.1.0."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from statistics import fmean, geometric_mean

import numpy as np
import pandas as pd
from rhythmforest.analyses.comparison.power import detectable_effect
from rhythmforest.analyses.joint.compute import compute as compute_joint
from rhythmforest.analyses.joint.figures import PROBABLE
from rhythmforest.analyses.trend.change_point import change_points
from rhythmforest.stats.texts import Text

from benchmarks.support.comparing_data import (
    Rng,
    articles,
    by_group,
    deal,
    labelled,
    mean_frequencies,
    moved,
    novelists,
    rewritten,
    tilted,
)
from benchmarks.support.measure import Figure
from rhythmforest.model import RHYTHM, Floats
from rhythmforest.stats.corpus import Corpus
from rhythmforest.stats.design import Design
from rhythmforest.stats.shuffles import generator, p_value_of, significant
from rhythmforest.stats.units import all_units, frequencies
from rhythmforest.stats.verdict import effects, run_test

STUDIES = 200
POWER = 0.8
STEP = 2**0.5  # between the effects tried; the one needed is interpolated

Change = Callable[[Text], Text]
Kind = Callable[[float, Rng], Change]  # from the effect wanted to a change of about that effect
Test = Callable[[Design], float]


def ours(design: Design) -> float:
    return run_test(design).p_value


def released(design: Design) -> float:
    """Total variation on all triples. The release's guard could only raise this p-value."""
    measure = effects(design, np.array([unit.triples for unit in design.units]))
    return p_value_of(np.concatenate([measure(batch) for batch in design.shuffled()]))


@cache
def rewriting(old: str, new: str, share: float, text: Text) -> Text:
    changed = rewritten(text, old, new, share, generator(text.n, old))
    return replace(changed, codes=text.codes)  # only the counts are kept


@cache
def effect_of(old: str, new: str, share: float) -> float:
    changed = [rewriting(old, new, share, text) for text in novelists()]
    return np.abs(mean_frequencies(changed) - mean_frequencies(novelists())).sum() / 2


def rewrite(old: str, new: str, effect: float, _: Rng) -> Change:
    share = 0.1 * effect / effect_of(old, new, 0.1)
    if share > 1:
        raise ValueError(f"{old} is too rare for an effect of {effect}")
    return partial(rewriting, old, new, share)


def move(run_on: Floats, with_ends: Floats, effect: float) -> Change:
    scale = effect / (np.abs(run_on).sum() / 2)
    return partial(moved, run_on=scale * run_on, with_ends=scale * with_ends)


def tilt(odds: Floats, effect: float) -> Change:
    """Change the next symbol's odds, by triple."""
    tables = zip(*((text.run_on_triples, text.triples) for text in novelists()), strict=True)
    means = [frequencies(table).mean(axis=0) for table in tables]
    run_on, with_ends = (tilted(mean, odds / 100) - tilted(mean, 0 * odds) for mean in means)
    return move(run_on, with_ends, effect)


def like_authors(effect: float, rng: Rng, texts: Sequence[Text] = ()) -> Change:
    a, b = deal(rng, texts or novelists(), 2)[0]
    run_on = frequencies(a.run_on_triples) - frequencies(b.run_on_triples)
    return move(run_on, frequencies(a.triples) - frequencies(b.triples), effect)


KINDS: dict[str, Kind] = {
    "21 made 201": partial(rewrite, "21", "201"),
    "3 made 21": partial(rewrite, "3", "21"),
    "a depth-2 cell, 3 made 21 after 10": partial(rewrite, "103", "1021"),
    "a depth-3 cell, 21 made 201 after 10": partial(rewrite, "1021", "10201"),
    "every cell": lambda effect, rng: tilt(rng.standard_normal(125), effect),
    "a move like the authors' own": like_authors,
}


def studies(change: Callable[[Rng], Change], texts: Sequence[Text]) -> Iterator[list[Text]]:
    """Half of the texts are changed."""
    for seed in range(STUDIES):
        rng = generator(seed, "power")
        a, b = deal(rng, texts, len(texts) // 2, len(texts) - len(texts) // 2)
        yield labelled([*map(change(rng), a)], b)


def power(test: Test, change: Callable[[Rng], Change], texts: Sequence[Text]) -> float:
    designs = (by_group(study, seed) for seed, study in enumerate(studies(change, texts)))
    return fmean(significant(test(design)) for design in designs)


def effect_needed(test: Test, kind: Kind, start: float) -> float:
    found = cache(lambda step: power(test, partial(kind, start * STEP**step), novelists()))
    step = 0
    while found(step) >= POWER:
        step -= 1
    while found(step + 1) < POWER:
        step += 1
    return start * STEP ** (step + (POWER - found(step)) / (found(step + 1) - found(step)))


def power_at_detectable(name: str, texts: Sequence[Text]) -> Iterator[Figure]:
    """The move is the difference of two texts that are not in the study."""
    found, wanted = [], []
    for seed in range(STUDIES):
        rng = generator(seed, "detectable")
        apart, a, b = deal(rng, texts, 2, len(texts) // 2 - 1, len(texts) // 2 - 1)
        wanted.append(detectable_effect(by_group(labelled(a, b), seed)))
        change = like_authors(wanted[-1], rng, apart)
        found.append(significant(ours(by_group(labelled([*map(change, a)], b), seed))))
    yield Figure(f"{name}: the mean detectable effect", fmean(wanted))
    yield Figure("  power at it", fmean(found), at_least=0.72)


def one_context() -> Iterator[Figure]:
    odds = np.zeros(125)
    odds[RHYTHM.encode("103")] = 1
    first, marked, others = [], [], []
    for study in studies(lambda _: tilt(odds, 0.02), novelists()):
        table = pd.DataFrame(compute_joint(Corpus("", study), 0, 199)["joint"]).set_index("context")
        marks = table["in_tree"] & (table["p_differs"] >= PROBABLE) & (table["p_value"] <= 0.05)
        first.append(table["p_differs"].idxmax() == "10")
        marked.append(marks["10"])
        others.append(marks.drop("10").any())
    yield Figure("an effect of 2% in one context: it ranks first in the joint tree", fmean(first))
    yield Figure("  it is marked", fmean(marked))
    yield Figure("  some other context is marked", fmean(others))


def change_point() -> Iterator[Figure]:
    exact, found = [], []
    for seed, study in enumerate(studies(partial(KINDS["21 made 201"], 0.03), novelists())):
        dates = {unit: int(unit.name) + 100 * (unit.group == "B") for unit in all_units(study)}
        dates = {replace(unit, group=""): date for unit, date in dates.items()}
        design = Design.along(dates, 99, seed)
        rows = change_points(design, np.array([dates[unit] for unit in design.units]))
        exact.append(max(rows, key=lambda row: row["posterior"])["date"] == 100)
        found.append(significant(rows[0]["p_value"]))
    yield Figure("an effect of 3% from one date on: a change point is found", fmean(found))
    yield Figure("  the likeliest date is the true one", fmean(exact))


def run() -> Iterator[Figure]:
    def made_210(_: Rng) -> Change:
        return partial(rewriting, "300", "210", 0.4)

    name = "two in five 300 made 210 in half of the novelists"
    yield Figure(f"{name}: found", power(ours, made_210, novelists()), at_least=0.9)
    yield Figure("  by the release's statistic", power(released, made_210, novelists()))
    yield Figure("  its effect", effect_of("300", "210", 0.4))
    ratios = []
    for name, kind in KINDS.items():
        needed = effect_needed(ours, kind, 0.01), effect_needed(released, kind, 0.04)
        ratios.append(needed[0] / needed[1])
        yield Figure(f"{name}: the effect needed for 80% power", needed[0])
        yield Figure("  by the release's statistic", needed[1])
    yield Figure("ours over the release's, geometric mean", geometric_mean(ratios), at_most=0.5)
    yield from power_at_detectable("32 novelists", novelists())
    yield from power_at_detectable("38 articles", articles("publico"))
    yield from one_context()
    yield from change_point()
