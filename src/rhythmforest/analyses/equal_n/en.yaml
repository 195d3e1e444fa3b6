trees:
  heading: Trees at equal size
  drawn: Trees can be compared only on equal amounts of text. So {count} samples of {n} symbols were drawn from each group, in whole sentences and evenly from its {units}. The tree shown is the one that was best most often.
  same: The groups have the same tree.
  unlike: The trees are not identical. That alone is no evidence of two rhythms, since a weak branch comes and goes from sample to sample.
  first_groups: The figures show the first {count} groups; the tables have all.
  some_short: Groups with too little text for this size are not shown.
  alone: "The tree of {name} alone:"
  every_branch: Every branching, and how often it appears

branch:
  heading: What the differing branches say
  intro: Here a “word” is a prosodic word. In the phrases, stressed syllables are bold and the context is underlined.
  split: "After {words} ({syllables}), the tree of {splitting} looks one symbol further back: what came just before helps to predict what comes next. The tree of {others} does not."
  root: In the tree of {splitting}, the last symbol helps to predict the next. In that of {others}, it does not.
  support: When the {units} are drawn again at random, this branching appears in {shares}.
  share: "{share} of the samples of {name}"
  cases: The cases that it tells apart

sizes:
  heading: More text gives a larger tree
  intro: A branch is kept only when there is enough text to show that it helps. So two trees fitted to different amounts of text differ even if the rhythm is the same.

authors:
  heading: Their trees at equal size
  trees:
    - On samples of one size ({n} symbols), all {total} {units} have the same best tree. So little text shows only what they have in common.
    - On samples of one size ({n} symbols), the {total} {units} have {count} different best trees, and {most} of them share the commonest. On so little text, a branch may come and go by chance.
  own: The tree at the size that all authors share
  shared:
    - On samples of {n} symbols, where trees can be compared, this one was best most often. No other author has it.
    - On samples of {n} symbols, where trees can be compared, this one was best most often. {count} authors have it.

figure:
  equal-n-trees: The best trees at equal size.
  equal-n-trees_caption: "Each step to the right looks one symbol further back. Beside each context are its syllables: TA is stressed, ta unstressed, | starts a prosodic word and ‖ ends a sentence. {marks}"
  marks: Heavy coloured branches are not in every tree. A percentage says how often the branching appears when that group's {units} are drawn again at random; it is in brackets where this tree lacks it.
  facts: ["{count} leaf, {n} symbols", "{count} leaves, {n} symbols"]
  growth: The tree's size against the sample's.
  growth_caption: A line is the best tree's mean number of leaves, or contexts. Its band runs from the fewest to the most over the samples.
  size: Symbols in the sample
  leaves: Leaves of the best tree
  weights: How the forest changes as it reads.
  weights_caption: One sample is read from its start, as in the 2005 talk. Each row is a tree that takes the lead for a while. The band's height is its probability, from 0 to 1, under the prior of the whole sample.
  read: Symbols read
  tree: ["{count} leaf", "{count} leaves"]

methods:
  trees: The groups' trees were compared at n = {n}, over {count} samples of whole sentences balanced over each group's units.
  support: A branch's support is its frequency in {count} bootstrap resamples of {units}.

column:
  share: Samples won
  posterior: Mean probability
  in_tree: In the tree
  split_share: In samples
  support: In redrawn groups
