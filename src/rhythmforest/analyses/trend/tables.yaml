trend:
  row: group, after a row for all groups, for the year and each column in `trends`
  main_only: true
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
