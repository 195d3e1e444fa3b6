"""Do the trees and the verdict survive other settings and other codings?"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from rhythmforest.inference.pairs import compare_groups
from rhythmforest.inference.sampling import Pool, Tally
from rhythmforest.inference.sizes import DRAWS, affordable, common_size
from rhythmforest.inference.tables import Row, Tables, row
from rhythmforest.inference.texts import STANDARD, FitSettings, Text
from rhythmforest.stats.units import Unit, group_units
from rhythmforest.inference.windows import TRIPLES, Windows, hold_sentence_end
from rhythmforest.inference.winners import winners
from rhythmforest.model import ESTIMATORS, Counts, tree_distance

PRIOR_CS = (1, 50, 500, 5000)
DEPTHS = (3, 4, 5)
LONG_WINDOW_PERMUTATIONS = 1999

Groups = Mapping[str, Sequence[Unit]]
Variant = tuple[str, str]  # setting, value


def sensitivity_tables(
    texts: Sequence[Text],
    recodings: Mapping[str, Sequence[Text]] | None = None,
    *,
    settings: FitSettings = STANDARD,
    seed: int = 0,
    permutations: int = 9999,
) -> Tables:
    """A recoding may hold only some of the texts. It is then set beside those same texts in the
    study's coding, as the setting "subset".
    """
    groups = group_units(texts)
    settings = replace(settings, top=1)
    trees = _trees(groups, common_size(groups), settings, seed)
    tests = _tests(groups, ("standard", ""), TRIPLES, permutations, seed)
    tree_rows = [
        found for each in trees.values() for found in _tree_rows(each, trees["standard", ""])
    ]
    others = _tests(
        groups, ("no_sentence_ends", ""), Windows(sentence_ends=False), permutations, seed
    )
    fewer = min(permutations, LONG_WINDOW_PERMUTATIONS)
    for depth in DEPTHS:
        others += _tests(groups, ("depth", str(depth)), Windows(depth + 1), fewer, seed)
    test_rows = _test_rows([*tests, *others], tests)
    for name, recoded in sorted((recodings or {}).items()):
        found = _recoding_tables(name, texts, recoded, settings, permutations, seed)
        tree_rows += found["sensitivity"]
        test_rows += found["robustness"]
    return {"sensitivity": tree_rows, "robustness": test_rows}


def _recoding_tables(
    name: str,
    texts: Sequence[Text],
    recoded: Sequence[Text],
    settings: FitSettings,
    permutations: int,
    seed: int,
) -> Tables:
    ids = {text.text_id for text in recoded}
    same = [text for text in texts if text.text_id in ids]
    before, after = group_units(same), group_units(recoded)
    n, compared = common_size(before)
    supplied = [g for g in compared if sum(unit.n for unit in after.get(g, ())) >= n]
    trees, tests = [], []
    for setting, groups in (("subset", before), ("recoding", after)):
        variant = (setting, name)
        trees.append(_trees(groups, (n, supplied), settings, seed, only=variant).get(variant, []))
        tests.append(_tests(groups, variant, TRIPLES, permutations, seed))
    shown = slice(int(len(same) == len(texts)), None)
    return {
        "sensitivity": [found for each in trees[shown] for found in _tree_rows(each, trees[0])],
        "robustness": [found for each in tests[shown] for found in _test_rows(each, tests[0])],
    }


def _variants(standard: FitSettings) -> Iterator[tuple[Variant, FitSettings]]:
    yield ("standard", ""), standard
    for estimator in ESTIMATORS:
        yield ("estimator", estimator), replace(standard, estimator=estimator)
    for c in PRIOR_CS if standard.prior == "galves2005" else ():
        yield ("prior_c", str(c)), replace(standard, prior_c=c)
    for depth in DEPTHS:
        yield ("depth", str(depth)), replace(standard, depth=depth)
    yield ("no_sentence_ends", ""), standard


def _trees(
    groups: Groups,
    size: tuple[int, list[str]],
    standard: FitSettings,
    seed: int,
    only: Variant | None = None,
) -> dict[Variant, list[Row]]:
    """Each group's most frequent winner under each variant, all on the same draws."""
    n, compared = size
    variants = dict([(only, standard)] if only else _variants(standard))
    trees: dict[Variant, list[Row]] = {variant: [] for variant in variants}
    for name in compared:
        pool = Pool(groups[name])
        draws = pool.draws(n, affordable(DRAWS, standard.depth, n), seed)
        depths = {settings.depth for settings in variants.values()}
        samples = {depth: list(map(Tally(pool, depth), draws)) for depth in depths}
        usual = winners([standard.fit(counts) for counts in samples[standard.depth]])[0]
        for (setting, value), settings in variants.items():
            tree, drawn = usual, samples[settings.depth]
            if setting == "no_sentence_ends":
                tree = winners([settings.fit(_within_sentences(counts)) for counts in drawn])[0]
            elif settings != standard:
                tree = winners([settings.fit(counts) for counts in drawn])[0]
            trees[setting, value].append(
                {"setting": setting, "value": value, "group": name, **tree}
            )
    return trees


def _within_sentences(counts: Counts) -> Counts:
    kept = ~hold_sentence_end(counts.windows, counts.depth + 1)
    return replace(counts, windows=counts.windows[kept], counts=counts.counts[kept])


def _tree_rows(trees: Sequence[Row], standard: Sequence[Row]) -> list[Row]:
    return [
        row(
            "sensitivity",
            **tree,
            from_standard=tree_distance(tree["contexts"], usual["contexts"]),
            from_others=max(
                (tree_distance(tree["contexts"], t["contexts"]) for t in trees if t is not tree),
                default=None,
            ),
        )
        for tree, usual in zip(trees, standard, strict=True)
    ]


def _tests(
    groups: Groups, variant: Variant, windows: Windows, permutations: int, seed: int
) -> list[Row]:
    _, pairs = compare_groups(groups, permutations, seed, windows)
    return [{"setting": variant[0], "value": variant[1], **pair.cells} for pair in pairs]


def _test_rows(tests: Sequence[Row], standard: Sequence[Row]) -> list[Row]:
    usual = {(test["group_a"], test["group_b"]): test["verdict"] for test in standard}
    return [
        row("robustness", **t, agrees=t["verdict"] == usual.get((t["group_a"], t["group_b"])))
        for t in tests
    ]
