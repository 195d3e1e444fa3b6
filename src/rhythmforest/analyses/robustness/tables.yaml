robustness:
  row: other way of testing, and pair of groups
  optional: true
  columns:
    setting: text, standard, sentence_ends (kept), depth, recoding, or subset (the recoded texts, as they were)
    value: text
    group_a: text
    group_b: text
    units_a: count
    units_b: count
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
    p_adjusted: number
    agrees: flag, with the standard verdict
