tables:
  distances:
    row: unit and each other one, or its nearest 5 if there are over 200
    columns:
      group: text
      unit: text
      other_group: text
      other_unit: text
      rank: count
      distance: number, 0 if noise could explain it
      squared: number, its unbiased square, which may be negative
      uncorrected: number
  map:
    row: unit (the 2,000 longest, shared among the groups), if there are at least three
    columns:
      group: text
      unit: text
      texts: count
      n: count
      year: number
      x: number
      y: number
      noise: number, how far its size alone may move it
      x_share: number, of the variance
      y_share: number
  map_axes:
    row: end of an axis of the map
    columns:
      axis: text, x or y
      end: text, low or high
      context: text, the triple of symbols that pulls furthest that way
  author_contexts:
    row: author and each of the three rates that set them furthest from their group
    columns:
      group: text
      unit: text
      rank: count
      context: text
      symbol: text
      rate: number, on run-on codes
      others: count
      others_mean: number
      deviations: number, standard deviations from that mean

  placements:
    row: sample and candidate (every group, and the three nearest authors and texts)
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
      probability: number, of a group, if the sample belongs to one of them
      text_id: text
  placement_accuracy:
    row: level and length of held-out excerpt (empty for whole texts)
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
