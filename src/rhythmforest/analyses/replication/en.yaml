replication:
  found: The difference{between} seen in {source} recurs in {found}.
  missed: The difference{between} seen in {source} is not confirmed in {missed}.
  found_missed: The difference{between} seen in {source} recurs in {found}, but is not confirmed in {missed}.
  between: " between {a} and {b}"
  heading: Does the difference recur?
  intro: >-
    One corpus says which patterns are commoner in which group. That recipe is then applied,
    unchanged, to another corpus, to see whether it separates the same groups there, the same way
    round. This is tried even where the first corpus's own difference was too weak to count. A “no”
    may only mean too few authors.
  methods: For replication, each corpus's difference of mean standardised residuals gave a direction, on which the units of each other corpus were projected and tested by one-sided permutation, with Holm's adjustment for the directions tried.

column:
  corpus: Tried on
  direction_from: Difference seen in
  pair: Groups
  replicates: Recurs
