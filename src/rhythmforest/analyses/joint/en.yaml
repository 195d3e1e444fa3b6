joint:
  heading: One tree for both groups
  intro: The tree's tips are the contexts that help to predict the next syllable.
  some:
    - In {corpus}, the groups continue differently after one of the {leaves}.
    - In {corpus}, the groups continue differently after {count} of the {leaves}.
  none_different: In {corpus} the groups differ, but no single context stands out.
  none_no_difference: In {corpus}, none is shown to differ between the groups.
  face_value: Each context gets a probability of differing, and the whole tree a Bayes factor, which weighs “some context differs” against “none does”. Both can overstate, so read each with its p. The verdict is the test's, above.
  for: The Bayes factor is {factor} to 1 for a difference (p = {p}).
  against: The Bayes factor is {factor} to 1 against a difference (p = {p}).
  over_a_million: over a million
  table: Every context of the tree, with examples
  methods: In the joint forest of two groups, each context's law was either shared or separate; its Bayes factor and each context's posterior probability of differing were calibrated by up to {count} permutations, the latter against the largest over all contexts.

figure:
  joint-tree: The joint tree.
  joint-tree_caption: Each step to the right looks one syllable further back. A context is red if it differs with a probability of 95% or more, and beyond chance (p).
  title: "{a} and {b}"

column:
  p_differs: Probability of differing
