methods:
  row: group and method
  optional: true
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
  optional: true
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
