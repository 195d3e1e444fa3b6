tables:
  trend:
    row: group, after a row for all groups, for the year and each column in `trends`
    columns:
      group: text
      units: count
      first_year: count
      last_year: count
      effect: number, per century of a date, or per unit of another column
      effect_low: number, of its 95% interval
      effect_high: number
      chance: number
      chance_95: number
      p_value: number
      p_broad: number, of the broad view alone
      p_narrow: number, of the narrow view alone
      smallest_p: number
      permutations: count
      exact: flag
      verdict: text
      p_adjusted: number
      confounded_with: text
      column: text
      length_slope: number, of the syllables per prosodic word, in the same unit
      varieties: text, those that took part, if the groups are periods and others did not
  change_points:
    row: date at which the texts may have changed
    columns:
      date: number, of the first of the later units
      posterior: number, if there was one change
      credible: flag, among the likeliest dates that hold 95% of the posterior
      previous_date: number, of the last of the earlier units
      units_before: count
      units_after: count
      log_odds: number, of one change at any date against none; read it with p_value
      p_value: number, of the same
      column: text, that holds the dates

  nearness:
    row: two later groups, if the groups are three periods or more
    columns:
      earliest: text, the period that they are set against
      group_a: text
      group_b: text
      distance_a: number
      distance_b: number
      difference: number, B's distance minus A's, with its 95% interval from `low` to `high`
      low: number
      high: number
      nearer: text, empty unless the interval excludes 0
