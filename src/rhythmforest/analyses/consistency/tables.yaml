consistency:
  row: estimator and length of simulation
  optional: true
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
