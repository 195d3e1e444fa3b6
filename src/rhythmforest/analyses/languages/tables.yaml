tables:
  language_distances:
    row: pair of EP, BP, English and Spanish, if stories are paired across all four
    columns:
      group_a: text
      group_b: text
      stories: count
      distance: number
  language_nearness:
    row: yardstick, English or Spanish
    columns:
      yardstick: text
      stories: count
      distance_ep: number
      distance_bp: number
      difference: number, BP's distance minus EP's, with its 95% interval from `low` to `high`
      low: number
      high: number
      nearer: text, empty unless the interval excludes 0
  language_map:
    row: language's mean (no `story`), then each version of a story
    columns:
      group: text
      story: text
      x: number
      y: number
      x_share: number
      y_share: number
  language_axes:
    row: end of an axis of that map
    columns:
      axis: text
      end: text
      context: text
