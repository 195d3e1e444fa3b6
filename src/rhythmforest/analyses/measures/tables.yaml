tables:
  features:
    row: text
    more: a column for each measure; `<name>_count` and `<name>_of` for your own; the other metadata
    columns:
      text_id: text
      group: text
      variety: text
      author: text
      title: text
      year: count
      syllables: count
      prosodic_words: count
  unit_measures:
    row: unit, with its texts pooled
    more: a column for each measure
    columns:
      group: text
      unit: text
      year: number
  group_measures:
    row: group and measure
    columns:
      group: text
      measure: text
      units: count
      mean: number
      sd: number, between units
  measures:
    row: pair of groups and measure
    columns:
      group_a: text
      group_b: text
      measure: text
      units_a: count
      units_b: count
      mean_a: number, allowing for the strata
      mean_b: number
      difference: number
      low: number, of a 95% interval that holds for all the measures at once
      high: number
      p_adjusted: number, over all the measures of this pair; empty if no test can be made
      differs: flag
      rank: count
  distinctive_measures:
    row: author and one of their three most unusual measures
    columns:
      group: text
      author: text
      measure: text
      value: number
      others: number, the mean of the group's other authors
      deviations: number, from that mean, in their standard deviations
  own_measures:
    row: measure of your own
    columns:
      measure: text
      count: text
      of: text
      words: flag
      texts_left_out: count, for want of their words
