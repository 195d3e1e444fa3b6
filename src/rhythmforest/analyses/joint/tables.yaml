joint:
  row: pair of groups, and context of up to two syllables in run-on codes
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
