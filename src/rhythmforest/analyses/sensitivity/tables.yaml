sensitivity:
  row: group and changed setting
  optional: true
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
