trend:
  row: group, after a row for all groups, for the year and each column in `trends`
  optional: true
  columns:
    group: text
    units: count
    first_year: count
    last_year: count
    effect: number, per century, or per unit of another column
    chance: number
    chance_95: number
    p_value: number
    guarded: flag
    p_unguarded: number
    smallest_p: number
    permutations: count
    exact: flag
    verdict: text
    p_adjusted: number
    confounded_with: text
    column: text
change_points:
  row: date at which the texts may have changed
  optional: true
  columns:
    date: number, of the first of the later units
    posterior: number, if there was one change
    credible: flag, among the likeliest dates that hold 95% of the posterior
    previous_date: number, of the last of the earlier units
    units_before: count
    units_after: count
    log_odds: number, of one change at any date against none; read it with p_value
    p_value: number, of the same
