distances:
  row: unit and each other one, or its nearest 5 if there are over 200
  optional: true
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
  row: unit, if there are at least three
  optional: true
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
  optional: true
  columns:
    axis: text, x or y
    end: text, low or high
    context: text, the triple of symbols that pulls furthest that way
author_contexts:
  row: author and each of the three rates that set them furthest from their group
  optional: true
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
