"""How large a difference a sample would have shown."""

from dataclasses import replace

import numpy as np

from rhythmforest.inference.design import Design
from rhythmforest.inference.effect import spreads, understatement
from rhythmforest.stats.shuffles import LEVEL, generator
from rhythmforest.stats.units import frequencies
from rhythmforest.inference.windows import TRIPLES

POWER = 0.8
STUDIES = 300
SHUFFLES = 299
BISECTIONS = 7


def detectable_effect(design: Design, guarded: bool) -> float | None:
    """The true effect that the test of two groups finds four times in five.

    Each simulated study deals the units, rid of the observed difference, into new groups, moves
    one group in a direction in which units really vary, and is tested by permutation.
    """
    shuffles = replace(design.shuffles, permutations=SHUFFLES)
    contrast = design.contrasts[:, 0]
    weight = contrast @ contrast
    residuals = shuffles.centred(frequencies(TRIPLES.count(design.units)))
    unevenness = max(understatement(shuffles, contrast**2, spreads(design, residuals)), 1)
    residuals -= np.outer(contrast, contrast @ residuals / weight)
    freedom = len(design.units) - len(shuffles.spans)
    residuals *= np.sqrt(unevenness * freedom / (freedom - 1))

    dealings = shuffles.centred((np.concatenate(list(shuffles.chunks())) == 0).T * 1.0).T
    noise = dealings @ residuals / weight  # the difference of means under each dealing
    chance = np.abs(noise).sum(axis=1).mean() / 2
    if chance < 1e-12:
        return 0.0
    rng = generator(shuffles.seed, 1, 1)
    directions = rng.standard_normal((STUDIES, len(residuals))) @ residuals
    directions /= np.abs(directions).sum(axis=1, keepdims=True) / 2
    studies = 1 + np.arange(STUDIES) % (len(dealings) - 1)
    overlaps = dealings[studies] @ dealings.T / weight  # how much of the move a shuffle keeps

    # For each study, the least effect that it finds: between 0.25 and 64 times chance.
    low, high = np.full(STUDIES, chance / 4), np.full(STUDIES, chance * 64)
    moved = np.empty_like(noise)
    for study in range(STUDIES):
        move = np.outer(overlaps[study], directions[study])
        for _ in range(BISECTIONS):
            middle = np.sqrt(low[study] * high[study])
            np.add(noise, np.multiply(move, middle, out=moved), out=moved)
            effects = np.abs(moved, out=moved).sum(axis=1)
            reaching = np.count_nonzero(effects >= effects[studies[study]] * (1 - 1e-9))
            (high if reaching <= LEVEL * len(effects) + 1e-9 else low)[study] = middle
    effect = float(np.quantile(np.sqrt(low * high), POWER))
    if guarded:
        effect += float(abs(contrast @ TRIPLES.length_bias(design.units)) / weight)
    return float(f"{effect:.3g}") if effect < min(1, chance * 60) else None
