tables:
  what_if:
    row: rewriting and pair of groups; past 12 groups, all of them together
    columns:
      name: text
      group_a: text
      group_b: text
      changed_a: count, spoken words that were dropped or replaced
      changed_b: count
      words_a: count, spoken words before the rewriting
      words_b: count
      effect: number
      effect_low: number
      effect_high: number
      chance: number
      p_value: number
      p_adjusted: number
      verdict: text
      length_difference: number, in syllables per prosodic word, with its 95% interval
      length_low: number
      length_high: number
      effect_before: number, of the same texts as they were written, like the next six
      effect_low_before: number
      effect_high_before: number
      verdict_before: text
      length_difference_before: number
      length_low_before: number
      length_high_before: number
      share_removed: number, of the distance above chance; empty unless the groups differed
      texts_left_out: count, for want of their words
