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
