trend:
  heading: A steady change?
  intro: This asks whether the stress patterns drift in one direction. An author counts once, at the mean of their texts' dates or values. The distance is the share of three-syllable patterns that changes, and p is how often shuffled dates or values seem to drift as much.
  within: Authors are compared only within their own group, so that a later group does not pass for a change.
  dates: the date, from {first} to {last}
  date: the date
  column: “{column}”
  different: In {corpus}, the stress patterns change with {over} (p = {p}).
  no_difference: In {corpus}, no steady change was found with {over} (p = {p}).
  only: Taken alone, {groups} does show one.
  confounded: But that goes with {traits}, which could be the cause.
  all: All
  per_century: Distance a century
  per_unit: Distance for each unit of “{column}”
  caution: Vocabulary and editions change with time too, and both reach the codes. A rise followed by a fall is missed. Each group's own p is adjusted for the number of groups.
  methods: In {corpus}, linear trends in {columns} were tested by the same statistic, permuting within groups and strata.

change:
  heading: A change at one date?
  intro: Each date divides the authors into earlier and later, with at least three a side, and the joint forest weighs how much the two differ.
  found: The patterns differ before and after some date (p = {p}). If they changed just once, it was probably between {first} and {last}; a gradual change looks much the same.
  not_found: No such change was found (p = {p}). Some date always comes out likeliest, even by chance, so the figure is no evidence of one.
  methods: A single change point was weighed by the joint forest at each date, and tested by permuting the dates.

figure:
  change-point: If there was one change, when?
  change-point_caption: The probability that each date is the first after the change. The filled dots hold 95% of it.
  date: Date of the first later author
  posterior: Probability, supposing a change (%)
  found: A change was found (p = {p})
  not_found: No change was found (p = {p})

column:
  chance: Chance gives
  units: Authors or texts
