"""The tables that inference gives. docs/comparing.md explains every column.

Cells are plain str, int, float, bool or None (not known, or does not apply), never NaN. A tree is
its contexts joined by spaces, so the root alone is "". A unit is an author, or a text without one.
"""

from typing import Any

Row = dict[str, Any]
Tables = dict[str, list[Row]]

_PAIR = ("group_a", "group_b")
_TEST = (
    "effect",  # total variation between the groups' mean frequencies of triples
    "chance",  # its mean when the units are shuffled
    "chance_95",  # what 95% of shuffles stay within
    "p_value",
    "guarded",  # the units are unevenly noisy, so p_value is the larger of two tests'
    "p_unguarded",
    "smallest_p",  # the least p_value that these units could give
    "permutations",
    "exact",  # every shuffle was enumerated
    "verdict",  # different | no_difference | too_few_units
)
_TREE = (
    "n",
    "draws",
    "contexts",
    "leaves",
    "share",  # of the draws in which this tree is the best
    "posterior",  # its mean probability over all draws
)

COLUMNS: dict[str, tuple[str, ...]] = {
    # One row if there are three or more groups.
    "overall": ("groups", "units", *_TEST),
    # A row per pair of groups, so empty only with one group.
    "comparisons": (
        *_PAIR,
        "units_a",
        "units_b",
        "units_permuted",  # fewer than both together if a stratum holds one group only
        "paired",  # authors with texts in both groups
        "strata",
        "symbols_a",
        "symbols_b",
        *_TEST,
        "p_adjusted",  # for the number of pairs; the verdict follows this
        "detectable",  # the effect found with 80% power; None with too few units
        "confounded_with",  # flagged traits, joined by ", "
    ),
    # By context and symbol. With too few units the interval is -1 to 1.
    "differences": (
        *_PAIR,
        "context",
        "symbol",
        "units_a",  # that show the context
        "units_b",
        "mean_a",
        "mean_b",
        "difference",
        "low",  # 95% for all of the pair's rows at once; excludes 0 just when `differs`
        "high",
        "p_adjusted",
        "differs",
        "rank",  # 1 = strongest evidence
    ),
    "unit_rates": ("group", "unit", "context", "symbol", "probability", "context_count"),
    # A histogram of the effect under shuffling.
    "null": (*_PAIR, "low", "high", "share"),
    # A row per pair and trait that varies. Year, length and sentence length are always tried.
    "confounds": (
        *_PAIR,
        "trait",
        "kind",  # category | number
        "value_a",  # the commonest category, or the median
        "value_b",
        "units_a",  # for which the trait is known
        "units_b",
        "strength",  # 0 (unrelated to the groups) to 1
        "p_value",
        "separated",  # the groups do not overlap at all
        "flagged",
    ),
    # First all groups together (group ""), comparing dates within groups only; then, if several
    # have dates, each group. Empty if no group has two units of different dates.
    "trend": (
        "group",
        "units",
        "first_year",
        "last_year",
        *_TEST,  # the effect is total variation per century; different = changed
        "p_adjusted",
        "confounded_with",  # flagged traits of the later authors against the earlier
    ),
    # Level group: the five most frequent winners. Level author: the most frequent one.
    # A group or author that is missing was too short for the common n.
    "equal_n": ("level", "group", "unit", "units", "rank", *_TREE),
    # Every group has a row for each node that any draw of any group splits.
    "support": (
        "group",
        "context",
        "n",
        "units",
        "in_tree",  # split in the group's tree of rank 1 in equal_n
        "share",  # of the draws of sentences that split it
        "support",  # of the resamples of authors that split it; None with one unit
        "resamples",
    ),
    "growth": ("group", "n", "draws", "leaves", "fewest", "most"),  # leaves: the mean
    # The talk's weights along one equal-n sample; trees are numbered as they take the lead.
    "weights": ("group", "n", "i", "tree", "contexts", "leaves", "posterior"),
    # The five most frequent winners. Empty if no group has 148,887 symbols.
    "talk": (
        "group",
        "estimator",
        "rank",
        *_TREE,
        "posterior_when_best",  # the figure to set beside the talk's
        "distinct_trees",  # that won a draw
    ),
    # From each unit to all others, or to its nearest 5 if there are over 200.
    "distances": (
        "group",
        "unit",
        "other_group",
        "other_unit",
        "rank",  # 1 = nearest
        "distance",  # corrected for size, 0 if size could explain it; on about the effect's scale
        "squared",  # the unbiased estimate of its square, which may be below 0
        "uncorrected",
    ),
    # Empty with fewer than three units.
    "map": (
        "group",
        "unit",
        "texts",
        "n",
        "year",
        "x",
        "y",
        "noise",  # how far the unit's size alone may move it on the map
        "x_share",  # of the variance
        "y_share",
    ),
    # Each sample against all groups, and the three nearest units (level author).
    "placements": (
        "sample",
        "n",
        "level",
        "rank",
        "group",
        "unit",
        "distance",  # includes the sample's own noise, so compare it within one sample only
        "accuracy",  # of such placements, on held-out excerpts of about this length
        "chance",
        "above_chance",
    ),
    # Level group needs two groups of two units; level author, an author with two texts.
    "placement_accuracy": (
        "level",
        "n",  # of the held-out excerpts; None for whole authors or texts
        "cases",
        "candidates",
        "accuracy",
        "low",
        "high",
        "chance",
        "above_chance",
    ),
    # A recoding of only some texts is compared with "subset": the same texts, not recoded.
    "sensitivity": (
        "setting",  # standard | estimator | prior_c | depth | no_sentence_ends | recoding | subset
        "value",
        "group",
        *_TREE,
        "from_standard",  # nodes split in only one of this tree and the group's standard one
        "from_others",  # the same, to the farthest other group under this setting
    ),
    "robustness": (
        "setting",  # standard | no_sentence_ends | depth (windows of depth + 1) | recoding | subset
        "value",
        *_PAIR,
        "units_a",
        "units_b",
        *_TEST,
        "p_adjusted",
        "agrees",  # with the standard verdict
    ),
    "methods": (
        "group",
        "method",  # forest | bct | bic | smc (if there are enough sentences) | context
        "n",
        "depth",  # the limit; None for no limit
        "contexts",
        "leaves",
        "longest",
        "posterior",
        "from_forest",  # nodes split in only one of this tree and the forest's
    ),
    "stability": (
        "group",
        "method",  # forest | context
        "depth",  # the limit; Context is run with the forest's, and with None
        "change",  # resampling | spurious
        "n",
        "draws",
        "leaves",  # the mean
        "changed",  # share of the draws in which the tree changed
        "distance",  # mean number of nodes gained or lost
    ),
    "consistency": (
        "estimator",
        "n",
        "draws",
        "posterior",  # of the true tree: the mean over draws, the least and the most
        "low",
        "high",
        "share",  # of the draws in which the true tree is the best
        "leaves",  # of the best tree, the mean
        "true_leaves",
    ),
    # For each context that differs, and the five strongest in any case: the ten main words.
    "words": (
        *_PAIR,
        "context",
        "symbol",
        "rank",
        "word",
        "contribution",  # over all words, these sum to `difference`
        "difference",  # among the texts whose words are known
        "count_a",
        "count_b",
        "units",  # that use the word here; a character's name has one
    ),
}


def row(table: str, **cells: Any) -> Row:
    """A row in the table's column order, of plain values.

    Floats keep ten digits, fewer than the order of a matrix product's sums can change.
    """
    return {column: _plain(cells[column]) for column in COLUMNS[table]}


def _plain(value: Any) -> Any:
    if hasattr(value, "item"):
        value = value.item()
    return float(f"{round(value, 12):.10g}") + 0.0 if isinstance(value, float) else value
