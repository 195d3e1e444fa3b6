tables:
  forests:
    row: fit and one of its best trees
    columns:
      level: text, variety or author
      group: text
      n: count
      rank: count
      posterior: number
      leaves: count
      contexts: text
      variety: text
      log_evidence: number
      adds: text, splits that the best tree lacks
      lacks: text
  named_trees:
    row: fit and tree that the user named
    columns:
      level: text
      variety: text
      group: text
      n: count
      name: text
      posterior: number
      contexts: text
  transitions:
    row: fit, context of its best tree, and next symbol
    columns:
      level: text
      variety: text
      group: text
      context: text
      symbol: count
      count: count
      probability: number
  nodes:
    row: fit and context
    columns:
      level: text
      variety: text
      group: text
      context: text
      count: count
      p_node: number, that it is in the tree
      p_leaf: number
      p_split: number
