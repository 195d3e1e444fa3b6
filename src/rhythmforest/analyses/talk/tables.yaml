talk:
  row: group, size, estimator and each of the five most frequent winners
  optional: true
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
