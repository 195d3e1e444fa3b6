tables:
  equal_n:
    row: winning tree, five for a group and one for an author. Whoever is too short for `n` is missing
    columns:
      level: text, group or author
      group: text
      unit: text
      units: count
      rank: count
      n: count
      draws: count
      contexts: text
      leaves: count
      share: number, of the draws that the tree wins
      posterior: number, its mean probability over all draws
  support:
    row: group and node that any draw splits
    columns:
      group: text
      context: text
      n: count
      units: count
      in_tree: flag, split in the group's winning tree
      share: number, of the draws of sentences that split it
      support: number, the same for resamples of units
      resamples: count
  growth:
    row: group and sample size
    columns:
      group: text
      n: count
      draws: count
      leaves: number, the best tree's mean
      fewest: count
      most: count
  weights:
    row: group, leading tree and step through one sample
    columns:
      group: text
      n: count
      i: count, symbols read
      tree: count, numbered as they take the lead
      contexts: text
      leaves: count
      posterior: number

  sensitivity:
    row: group and changed setting
    columns:
      setting: text, standard, estimator, prior_c, depth, no_sentence_ends, recoding or subset
      value: text
      group: text
      n: count
      draws: count
      contexts: text
      leaves: count
      share: number
      posterior: number
      from_standard: count, nodes split in only one of this tree and the standard one
      from_others: count, the same, to the farthest other group

  methods:
    row: group and method
    per: study
    columns:
      group: text
      method: text, forest, bct, bic, smc or context
      n: count
      depth: count, the limit, if any
      contexts: text
      leaves: count
      longest: count
      posterior: number
      from_forest: count, nodes split in only one of this tree and the forest's
  stability:
    row: group, method, depth limit and disturbance
    per: study
    columns:
      group: text
      method: text
      depth: count
      change: text, resampling or spurious
      n: count
      draws: count
      leaves: number
      changed: number, share of the draws in which the tree changed
      distance: number, mean number of nodes gained or lost

  consistency:
    row: estimator and length of simulation
    per: study
    columns:
      estimator: text
      n: count
      draws: count
      posterior: number, the true tree's mean, from `low` to `high`
      low: number
      high: number
      share: number, of the draws that the true tree wins
      leaves: number
      true_leaves: count

  talk:
    row: group, size, estimator and each of the five most frequent winners
    per: study
    columns:
      group: text
      estimator: text
      rank: count
      n: count
      draws: count
      contexts: text
      leaves: count
      share: number
      posterior: number
      posterior_when_best: number, the figure to set beside the talk's
      distinct_trees: count, that won a draw
