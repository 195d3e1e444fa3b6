forests:
  row: forest
  columns:
    level: text
    group: text
    n: count
    rank: count
    posterior: number
    leaves: count
    contexts: text
    variety: text
    log_evidence: number
    adds: text
    lacks: text
named_trees:
  row: named tree
  columns:
    level: text
    variety: text
    group: text
    n: count
    name: text
    posterior: number
    contexts: text
