settings:
  heading: The trees under other settings
  intro: "A tree depends on choices that the texts do not make: how its fit is estimated, the price c of a leaf, and how far back it may look. The samples of equal size were fitted under {count} settings, the study's own included."
  alike: The groups have the same tree under {count} of them.
  each: The tree under each setting
  columns: Each row is the tree that was best in most samples. The last two columns count the branchings found in only one of two trees.

setting:
  standard: the study's own
  estimator: estimator {value}
  prior_c: c = {value}
  depth: depth {value}
  no_sentence_ends: without sentence ends
  recoding: "recoded: {value}"
  subset: the texts of “{value}”, not recoded

column:
  variant: Setting
  share: Samples won
  from_standard: Unlike the study's own
  from_others: Unlike other groups
