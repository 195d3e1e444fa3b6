comparisons:
  row: pair of groups
  columns:
    group_a: text
    group_b: text
    units_a: count
    units_b: count
    units_permuted: count, those in strata that hold both groups
    paired: count, pairs, and authors who are in both groups
    strata: count
    symbols_a: count
    symbols_b: count
    effect: number
    chance: number, the mean effect of the shuffles
    chance_95: number, the effect that 95% of them stay within
    p_value: number
    guarded: flag, a weighted test gave the larger p-value
    p_unguarded: number, of the plain test alone
    smallest_p: number, the least that these units could give
    permutations: count
    exact: flag, the shuffles are all that there are
    verdict: text
    p_adjusted: number, for the number of pairs; the verdict follows it
    detectable: number
    confounded_with: text, the flagged traits
    unit_kind: text, author, text, pair, or unit if mixed
    kept_by_shuffling: number, the share of the difference that lies in the words' shapes, not their order
overall:
  row: study of three or more groups
  columns:
    groups: count
    units: count
    effect: number
    chance: number
    chance_95: number
    p_value: number
    guarded: flag
    p_unguarded: number
    smallest_p: number
    permutations: count
    exact: flag
    verdict: text
    distinct_units: count, with an author or pair in several groups taken once
    unit_kind: text
differences:
  row: pair of groups, context and next symbol, on run-on codes
  columns:
    group_a: text
    group_b: text
    context: text
    symbol: count
    units_a: count, that have the context
    units_b: count
    mean_a: number
    mean_b: number
    difference: number
    low: number, of a 95% interval that holds for all of the pair's rows at once
    high: number
    p_adjusted: number
    differs: flag
    rank: count, 1 is the strongest evidence
unit_rates:
  row: unit, context and next symbol, on run-on codes
  columns:
    group: text
    unit: text
    context: text
    symbol: count
    probability: number
    context_count: count
"null":
  row: pair of groups and bar of a histogram
  columns:
    group_a: text
    group_b: text
    low: number
    high: number
    share: number, of the shuffles, with an effect from low to high
confounds:
  row: pair of groups and trait that varies
  columns:
    group_a: text
    group_b: text
    trait: text
    kind: text, category or number
    value_a: text, the commonest category, or the median
    value_b: text
    units_a: count
    units_b: count
    strength: number, Cramér's V, or the correlation of ranks
    p_value: number
    separated: flag, the groups do not overlap
    flagged: flag
