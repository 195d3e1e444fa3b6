placements:
  row: sample and candidate (every group, and the three nearest authors and texts)
  optional: true
  columns:
    sample: text
    n: count
    level: text, group, author or text
    rank: count
    group: text
    unit: text
    distance: number, in the discriminants' space; compare it within one sample and level
    accuracy: number, on held-out excerpts of about this length
    chance: number
    above_chance: flag
    probability: number, if the sample belongs to one of the candidates
    text_id: text
placement_accuracy:
  row: level and length of held-out excerpt (empty for whole texts)
  optional: true
  columns:
    level: text
    n: count
    cases: count, texts held out
    candidates: count
    accuracy: number, with its 95% interval from `low` to `high`
    low: number
    high: number
    chance: number
    above_chance: flag
