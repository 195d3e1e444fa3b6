tables:
  comparisons:
    row: pair of groups; past 12 groups, each group and `<rest>`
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
      effect_low: number, of its 95% interval
      effect_high: number
      chance: number, the mean effect of the shuffles
      chance_95: number, the effect that 95% of them stay within
      p_value: number
      p_broad: number, of the broad view alone
      p_narrow: number, of the narrow view alone
      smallest_p: number, the least that these units could give
      permutations: count
      exact: flag, the shuffles are all that there are
      verdict: text
      p_adjusted: number, for the number of pairs; the verdict follows it
      confounded_with: text, the flagged traits
      unit_kind: text, author, text, pair, or unit if mixed
      p_order: number, of the test of word order; not adjusted for the number of pairs
      clash_difference: number, in clashes beyond chance, as a share of the junctions between prosodic words
      clash_low: number, of its 95% interval
      clash_high: number
      tested_a: count, the units that took part in the test
      tested_b: count
      without_author: count, of those units
  overall:
    row: study of three or more groups
    columns:
      groups: count
      units: count
      effect: number
      effect_low: number, of its 95% interval
      effect_high: number
      chance: number
      chance_95: number
      p_value: number
      p_broad: number, of the broad view alone
      p_narrow: number, of the narrow view alone
      smallest_p: number
      permutations: count
      exact: flag
      verdict: text
      distinct_units: count, with an author or pair in several groups taken once
      unit_kind: text
      without_author: count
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
      p_adjusted: number, empty if no test can be made
      differs: flag, only under the verdict `different`
      rank: count, 1 is the strongest evidence
  unit_rates:
    row: unit (at most 6,000, shared among the groups), context and next symbol, on run-on codes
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
      notable: flag, the groups are far enough apart in it to matter

  joint:
    row: pair of groups (past 12 groups, the 12 clearest and the rest), and context of up to two syllables in run-on codes
    columns:
      group_a: text
      group_b: text
      context: text
      p_leaf: number
      p_differs: number, that it is a leaf and its law differs; read it with p_value
      p_value: number, the share of shuffles in which any context's p_differs is as large
      in_tree: flag, it is a leaf of the best tree
      count: count
  joint_evidence:
    row: pair of groups
    columns:
      group_a: text
      group_b: text
      log_bayes_factor: number, for "some context differs"; read it with p_value
      p_value: number
      permutations: count

  robustness:
    row: other way of testing, and pair of groups
    columns:
      setting: text, standard, sentence_ends (kept), depth, less_restored (without `value` texts), recoding, or subset (the recoded texts, as they were)
      value: text
      group_a: text
      group_b: text
      units_a: count
      units_b: count
      effect: number
      chance: number
      chance_95: number
      p_value: number
      p_broad: number, of the broad view alone
      p_narrow: number, of the narrow view alone
      smallest_p: number
      permutations: count
      exact: flag
      verdict: text
      p_adjusted: number
      agrees: flag, with the standard verdict

  scale:
    row: group, and two of its five largest strata or its dialogue and narration
    columns:
      between: text, strata or passages
      group: text
      a: text
      b: text
      units_a: count
      units_b: count
      effect: number
      chance: number

  summary:
    row: corpus and pair of groups
    per: study
    columns:
      corpus: text, the main one is called main
      group_a: text
      group_b: text
      effect: number
      effect_low: number
      effect_high: number
      length_difference: number, in syllables per prosodic word
      length_low: number, of the interval in `measures`, which holds for all measures at once
      length_high: number
      p_adjusted: number
      verdict: text
      p_order: number
