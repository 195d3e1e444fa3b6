equal_n:
  row: winning tree, five for a group and one for an author. Whoever is too short for `n` is missing
  optional: true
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
  optional: true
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
  optional: true
  columns:
    group: text
    n: count
    draws: count
    leaves: number, the best tree's mean
    fewest: count
    most: count
weights:
  row: group, leading tree and step through one sample
  optional: true
  columns:
    group: text
    n: count
    i: count, symbols read
    tree: count, numbered as they take the lead
    contexts: text
    leaves: count
    posterior: number
