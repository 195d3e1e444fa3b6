"""Studies whose groups really differ: by nature, or by a change planted in one of them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial

import numpy as np

from benchmarks.support.comparing_data import (
    Rng,
    Writer,
    deal,
    distance,
    mean_frequencies,
    moved,
    novelists,
    rewritten,
    tilted,
    writers_in,
)
from rhythmforest.model import RHYTHM, Floats
from rhythmforest.stats.counting import frequencies
from rhythmforest.stats.shuffles import generator

Change = Callable[[Writer], Writer]
Kind = Callable[[float, Rng], Change]  # from the distance wanted to a change of about that size
Groups = Callable[[Rng], list[list[Writer]]]


@cache
def rewriting(old: str, new: str, share: float, writer: Writer) -> Writer:
    return rewritten(writer, old, new, share, generator(len(writer.symbols), old))


@cache
def effect_of(old: str, new: str, share: float) -> float:
    return distance([rewriting(old, new, share, writer) for writer in novelists()], novelists())


def rewrite(old: str, new: str, effect: float, _: Rng) -> Change:
    """If `old` is too rare for so large an effect, all of it is rewritten."""
    return partial(rewriting, old, new, min(0.1 * effect / effect_of(old, new, 0.1), 1))


def move(direction: Floats, effect: float) -> Change:
    return partial(moved, move=direction * effect / (np.abs(direction).sum() / 2))


def tilt(odds: Floats, effect: float) -> Change:
    """Change the next symbol's odds, by triple."""
    mean = mean_frequencies(novelists())
    return move(tilted(mean, odds / 100) - tilted(mean, 0 * odds), effect)


def one_cell(effect: float, _: Rng) -> Change:
    return tilt(np.eye(125)[RHYTHM.encode("103")], effect)


def like_authors(effect: float, rng: Rng) -> Change:
    a, b = deal(rng, novelists(), 2)[0]
    return move(frequencies(a.counts["run_on"]) - frequencies(b.counts["run_on"]), effect)


KINDS: dict[str, Kind] = {
    "21 made 201": partial(rewrite, "21", "201"),
    "3 made 21": partial(rewrite, "3", "21"),
    "one cell": partial(rewrite, "103", "1021"),
    "the odds of one cell": one_cell,
    "every cell": lambda effect, rng: tilt(rng.standard_normal(125), effect),
    "like the authors' own": like_authors,
}


def planted(kind: Kind, effect: float, changed: int, others: int) -> Groups:
    def groups(rng: Rng) -> list[list[Writer]]:
        a, b = deal(rng, novelists(), changed, others)
        return [[*map(kind(effect, rng), a)], b]

    return groups


def drawn(a: Sequence[Writer], b: Sequence[Writer], count_a: int, count_b: int) -> Groups:
    """So many of each, at random and without their strata."""
    pools = [[replace(writer, stratum="") for writer in pool] for pool in (a, b)]
    return lambda rng: deal(rng, pools[0], count_a) + deal(rng, pools[1], count_b)


def translated(count: int) -> Groups:
    def groups(rng: Rng) -> list[list[Writer]]:
        ep, bp = (writers_in("translations", group) for group in ("EP", "BP"))
        chosen = rng.permutation(len(ep))[:count]
        return [[versions[story] for story in chosen] for versions in (ep, bp)]

    return groups


def early() -> list[Writer]:
    return writers_in("history", "Classical")


def historians() -> list[Writer]:
    """The Portuguese historians of the 19th century, from Herculano on, without two memoirists."""
    late = [writer for writer in writers_in("history", "Modern EP") if writer.year >= 1839]
    return [writer for writer in late if not 1845 <= writer.year <= 1865]


def newspapers(count_ep: int, count_bp: int) -> Groups:
    return drawn(writers_in("newspapers", "EP"), writers_in("newspapers", "BP"), count_ep, count_bp)


def with_known_power() -> dict[str, tuple[Groups, float]]:
    """Each design, with how often the statistic found it in the trial that chose it."""

    def made_210(_: float, __: Rng) -> Change:
        return partial(rewriting, "300", "210", 0.4)

    longer, novels = KINDS["21 made 201"], writers_in("novels", "EP")
    return {
        "5 early authors against 6 late historians": (drawn(early(), historians(), 5, 6), 1),
        "8 against 4": (drawn(early(), historians(), 8, 4), 1),
        "4 historians against 12 novelists": (drawn(historians(), novels, 4, 12), 0.9),
        "200 extracts of Público against 200 of Folha": (newspapers(200, 200), 0.81),
        "100 against 400": (newspapers(100, 400), 0.74),
        "10 translated pairs": (translated(10), 0.66),
        "20 translated pairs": (translated(20), 0.98),
        "17 of 35 novelists: 21 made 201 (1%)": (planted(longer, 0.01, 17, 18), 0.94),
        "  one cell (0.9%)": (planted(KINDS["one cell"], 0.009, 17, 18), 0.96),
        "  like the authors' own (2.5%)": (planted(like_authors, 0.025, 17, 18), 0.77),
        "  two in five 300 made 210": (planted(made_210, 0, 17, 18), 0.83),
        "  every cell (0.8%)": (planted(KINDS["every cell"], 0.008, 17, 18), 0.64),
        "5 of 11 novelists: 21 made 201 (3%)": (planted(longer, 0.03, 5, 6), 0.44),
        "5 of 35 novelists: 21 made 201 (2%)": (planted(longer, 0.02, 5, 30), 0.58),
    }
