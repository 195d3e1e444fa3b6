"""The verdict for every pair of groups, with its distance, word order, rates and confounds."""

import numpy as np

from rhythmforest.model import RHYTHM, Array, Floats, Ints
from rhythmforest.stats.confounds import defining_traits, find_confounds, flagged_traits
from rhythmforest.stats.corpus import METADATA, Corpus
from rhythmforest.stats.design import REST, Design, pair_designs
from rhythmforest.stats.differences import mean_differences
from rhythmforest.stats.units import Units, units_of
from rhythmforest.stats.verdict import DIFFERENT, compare_groups, overall_design
from rhythmforest.stats.welch import p_values, welch_sums
from rhythmforest.tables import Row, Rows, Tables, as_rows

HISTOGRAM_BINS = 40
STEADY_JUNCTIONS = 5000  # with far fewer, a unit's word order is mostly sampling noise
MOST_RATED = 6000  # units in the table `unit_rates`, shared equally among the groups


def compare(corpus: Corpus, seed: int, permutations: int) -> Tables:
    """Test whether the groups differ, and in what."""
    units, defining = units_of(corpus), defining_traits(corpus)
    overall, outcomes = compare_groups(units, permutations, seed)
    pairs = {
        (a, b): {"group_a": a, "group_b": b, **_sizes(units, a, b), **outcome.cells()}
        for (a, b), outcome in outcomes.items()
    }
    tables: dict[str, list[Row]] = {"differences": [], "null": [], "confounds": []}
    for a, b, design in pair_designs(units, permutations, seed):
        outcome, confounds = outcomes[a, b], find_confounds(design, defining)
        pairs[a, b] |= _tested_sizes(design) | {"confounded_with": flagged_traits(confounds)}
        pairs[a, b] |= word_order(design) if design.is_testable else {}
        found = {
            "differences": rate_differences(design, outcome.verdict == DIFFERENT),
            "null": _histogram(outcome.effects) if design.is_testable else [],
            "confounds": [vars(each) | {"flagged": each.flagged} for each in confounds],
        }
        for name, rows in found.items():
            tables[name] += [{"group_a": a, "group_b": b} | row for row in rows]
    has_several = len({name for pair in outcomes for name in pair}) > 2
    return {
        **tables,
        "comparisons": list(pairs.values()),
        "overall": [_overall_sizes(units) | overall.cells()] if has_several else [],
        "unit_rates": unit_rates(units),
    }


def _overall_sizes(units: Units) -> Row:
    whole = overall_design(units, 99, 0)
    tested = whole.units if whole else units
    return {
        "groups": len(set(tested["group"].tolist())),
        "units": len(tested),
        "distinct_units": len(set(tested["witness"].tolist())),
        "unit_kind": tested.kind,
        "without_author": _without_author(tested),
    }


def _sizes(units: Units, a: str, b: str) -> Row:
    """A pair's numbers of units and symbols, before any is left out of the test."""
    in_a = units["group"] == a
    in_b = ~in_a if b == REST else units["group"] == b
    both = units.take(in_a | in_b)
    return {
        "units_a": in_a.sum(),
        "units_b": in_b.sum(),
        "symbols_a": units["size"][in_a].sum(),
        "symbols_b": units["size"][in_b].sum(),
        "unit_kind": both.kind,
        "strata": len(np.unique(both["stratum"])),
        **dict.fromkeys(("tested_a", "tested_b", "units_permuted", "paired", "without_author"), 0),
    }


def _without_author(units: Units) -> int:
    return int(np.count_nonzero(units[METADATA + "author"] == ""))


def _tested_sizes(design: Design) -> Row:
    """A pair's numbers of units that took part in the test."""
    in_a, count = (design.comparable * int(n) for n in (design.in_a.sum(), len(design.units)))
    sizes = {"tested_a": in_a, "tested_b": count - in_a, "units_permuted": count}
    return sizes | {"paired": design.paired, "without_author": _without_author(design.units)}


def word_order(design: Design) -> Row:
    """Whether the groups order their prosodic words differently, given the words that they use.

    A unit's residuals are its junctions less those of its words in random order, as shares. A short
    unit's are pulled towards the common ones, or a few short texts would differ by their noise.
    """
    observed, expected = design.units["junctions"].transpose(1, 0, 2)
    excess, totals = observed - expected, observed.sum(axis=1, keepdims=True)
    shares, common = excess / np.maximum(totals, 1), excess.sum(axis=0) / max(totals.sum(), 1)
    residuals = (shares - common) * np.sqrt(totals / (totals + STEADY_JUNCTIONS))
    design = design.affordable()
    (clashes,) = mean_differences(design, shares[:, :1])
    (sums,) = design.under_shuffles(residuals.shape[1], welch_sums(design, residuals))
    return {
        "p_order": p_values(sums[0], design.smallest_p)[0],
        **{f"clash_{name}": clashes[name] for name in ("difference", "low", "high")},
    }


def rate_differences(design: Design, groups_differ: bool) -> list[Row]:
    """A row for each rate. None `differs` unless the groups do. Untested, it lies from −1 to 1."""
    triples, rates, totals = _rates(design.units["run_on"])
    common = np.nanmean(rates, axis=0)
    rows = mean_differences(design, rates, common * (1 - common) / np.maximum(totals, 1))
    contexts, symbols = _spelled(triples)
    return [
        row
        | {"context": contexts[row["column"]], "symbol": symbols[row["column"]]}
        | {"low": np.fmax(row["low"], -1), "high": np.fmin(row["high"], 1)}
        | {"differs": row["differs"] and groups_differ}
        for row in rows
    ]


def unit_rates(units: Units) -> Rows:
    """How often each symbol follows each two in each unit; of very many, in a selection."""
    groups = (own.at_most(MOST_RATED // len(units.by_group)) for own in units.by_group.values())
    units = units.take([number for own in groups for number in own["number"].tolist()])
    triples, rates, totals = _rates(units["run_on"])
    (rows, columns), (contexts, symbols) = np.nonzero(totals), _spelled(triples)
    return {
        "group": units["group"][rows],
        "unit": units["name"][rows],
        "context": contexts[columns],
        "symbol": symbols[columns],
        "probability": rates[rows, columns].round(8),
        "context_count": totals[rows, columns],
    }


def _rates(counts: Array) -> tuple[Ints, Floats, Ints]:
    """The triples whose last symbol is neither forced nor forbidden, with the units' rates.

    A rate is NaN if the unit lacks the context. Third comes how often it has the context.
    """
    table = counts.reshape(-1, RHYTHM.size**2, RHYTHM.size)
    seen = table.any(axis=0)
    triples = np.flatnonzero(seen & (seen.sum(axis=1, keepdims=True) > 1))
    totals = table.sum(axis=2)[:, triples // RHYTHM.size]
    return triples, counts[:, triples] / np.where(totals, totals, np.nan), totals


def _spelled(triples: Ints) -> tuple[Array, Ints]:
    contexts = [RHYTHM.decode(triple, 3)[:2] for triple in triples.tolist()]
    return np.array(contexts, object), triples % RHYTHM.size


def _histogram(effects: Floats) -> list[Row]:
    top = max(float(f"{effects.max(initial=0) * 1.01:.3g}"), 1e-6)
    counts, edges = np.histogram(effects, HISTOGRAM_BINS, (0, top))
    bars = {"low": edges[:-1], "high": edges[1:], "share": counts / max(len(effects), 1)}
    return as_rows(bars) if len(effects) else []


def summarise(
    corpus_names: list[str], comparisons: list[list[Row]], measures: list[list[Row]]
) -> Tables:
    """Every corpus's pairs of groups in one table, each with its difference in word length."""
    rows = []
    for name, pairs, differences in zip(corpus_names, comparisons, measures, strict=True):
        found = {(row["group_a"], row["group_b"], row["measure"]): row for row in differences}
        for pair in pairs:
            length = found.get((pair["group_a"], pair["group_b"], "word_length"), {})
            cells = {f"length_{key}": length.get(key) for key in ("difference", "low", "high")}
            rows.append(pair | cells | {"corpus": name or "main"})
    return {"summary": rows}
