# The report's wording. {braces} are filled in; of two forms, the first is for a count of one.
number: {decimal: ".", thousands: ","}

word:
  and: and
  more: "{count} more"
  root: any past
  "yes": "yes"
  "no": "no"
  authors: ["{count} author", "{count} authors"]
  texts: ["{count} text", "{count} texts"]
  units: ["{count} author or unattributed text", "{count} authors or unattributed texts"]

symbol: {"0": weak, "1": strong, "2": "[weak", "3": "[strong", "4": END}

page:
  title: "Rhythm in written Portuguese: {groups}"
  footer: Made with rhythmforest {version}. Every figure and finding here is computed from this study's texts.
  swipe: Swipe sideways to see all of a figure or table.
  first_rows: The first {count} rows of {total}.

key:
  intro: Each syllable is one symbol. A prosodic word is a stressed word with the unstressed words that lean on it; in glosses, [ marks where one begins.
  symbol_0: unstressed, inside a prosodic word
  symbol_1: stressed, inside a prosodic word
  symbol_2: unstressed, first in a prosodic word
  symbol_3: stressed, first in a prosodic word
  symbol_4: the end of a sentence
  context: "“O menino | já | comeu | o doce.” is 2010 3 21 210 4. A context is the last few symbols, oldest first."

answer:
  heading: The answer
  different: The texts of {groups} differ in rhythm.
  not_all_alike: The texts of {groups} are not all alike in rhythm.
  no_difference: No difference in rhythm was found between {groups}.
  too_few_units: There is too little evidence to compare {groups}.
  one_group: "This study has one group, {groups}, so there is nothing to compare."
  one_group_detail: The report describes its rhythm. To test for a difference, add a second folder under resources/texts/, or choose another column with group_by.
  confounded: The groups also differ in {traits}, which could hide or mimic a difference in rhythm.
  confounded_difference: But they also differ in {traits}, and this study cannot tell that apart from rhythm.
  overall: Over all the groups together ({units}), the test gives p = {p}.
  overall_too_few: With {units} in all, no test of the groups together could succeed.
  more_pairs: The table has all {count} pairs.
  effect: "{a} ({units_a}) and {b} ({units_b}) lie {effect} apart: that share of one group's three-symbol patterns would have to change to match the other's. Groups drawn by chance lie {chance} apart on average, and up to {chance_95} in 19 draws of 20."
  effect_again: "{a} ({units_a}) and {b} ({units_b}) lie {effect} apart; chance gives {chance}, and seldom over {chance_95}."
  pair_different: Chance is an unlikely explanation (p = {p}).
  pair_no_difference: Chance may explain the difference (p = {p}).
  pair_too_few: "With {units_a} in {a} and {units_b} in {b}, no test could tell a difference from chance, whatever the texts were like. Each author counts once, however much they wrote; a test needs about four on each side, and more within strata or with more groups."
  adjusted: ", adjusted for the number of pairs"
  guarded: The groups' texts are unevenly long or varied, so this is the more cautious of two tests.
  detectable: "That does not show that they are the same: this sample would have revealed a difference of {detectable} about four times in five, and may miss a smaller one."
  undetectable: "That does not show that they are the same: this sample could miss even a large difference."
  vocabulary: The codes follow the words, so a difference may also come from vocabulary or sentence length.
  robust: The verdict is the same in all {checks} variants of the test.
  fragile: "Treat the verdict with care: it changes in {count} of {checks} variants of the test ({names})."
  trend_different:
    - The patterns change with the authors' dates, from {first} to {last}, by {effect} a century, where chance gives {chance} (p = {p}).
    - Within the groups, the patterns change with the authors' dates, by {effect} a century, where chance gives {chance} (p = {p}).
  trend_no_difference:
    - No change with the authors' dates, from {first} to {last}, was found (p = {p}).
    - Within the groups, no change with the authors' dates was found (p = {p}).
  trend_confounded: But the later authors also differ from the earlier in {traits}, and this study cannot tell that apart from rhythm.
  trend_caution: Vocabulary, punctuation and editions change with time too, and all reach the codes.
  survives_shuffling: The difference remains when the words of each sentence are shuffled, so it lies in the vocabulary or in sentence length, and not only in the order of the words.
  no_stratum: "No stratum holds both {a} ({units_a}) and {b} ({units_b}), so there is nothing to compare within strata. Add texts that the strata share, or empty strata in config/config.yaml."
  pairs_too_few: No pair of groups has enough evidence for a test of its own. Each author counts once, however much they wrote; use fewer groups, or add authors.
  no_pairs: The groups are so small that even a large difference could have been missed.
  notices: To check
  report: "The report is at:"

notice:
  similar_authors: "{names} count as two authors. If they are one person, give them one name."
  no_author:
    - "One text has no author, so it counts as a separate unit of evidence: {names}."
    - "{count} texts have no author, so each counts as a separate unit of evidence. If some share a writer, the test will overstate what they show: {names}."
  no_group:
    - "One text has no value in the column that defines the groups, and is not compared: {names}."
    - "{count} texts have no value in the column that defines the groups, and are not compared: {names}."
  several_groups: "Authors with texts in several groups are compared with themselves: {names}."
  several_varieties: "These names stand under more than one variety, and count as an author of each: {names}. To compare writers with themselves, define the groups in a column of texts.csv and name it in group_by."
  short_units: "These have very little text. They weigh as much as the others, which blunts the test, and under three symbols are left out of it: {names}."
  unread_sheet: "Not read: {names}. Only resources/texts.csv and config/words.csv are; save the sheet as CSV under that name."
  misplaced: "Not read: {names}. Texts go in resources/texts/<variety>/<author>/."
  left_out: "Left out by resources/texts.csv: {names}."
  overlap: "{names} share many passages, which count twice. If they are editions or parts of one work, keep one."
  unknown_coder: "These coded files do not say which coder made them, and another coder's habits can pass for rhythm: {names}."
  overrides: "Entries of config/words.csv, and how often each applied: {names}."
  more: And {count} more, in notices.csv.

trees:
  heading: Trees at equal size
  intro: A context tree shows how far back one must look to predict the next symbol. Trees grow with the amount of text, so they can be compared only on samples of one size.
  drawn:
    - This is the best tree in one sample of {n} symbols per group.
    - Each tree here is the one that was most often best in {count} samples of {n} symbols, drawn as whole sentences and evenly from the authors.
  same: The groups have the same tree.
  unlike: The trees are not identical. That alone is no evidence of two rhythms, since a branch near the threshold comes and goes from sample to sample; see its support.
  first_groups: The figures show the first {count} groups; the tables have all.
  some_short: Groups with too little text for this size are not shown.
  support: Every branch and its support
  none: These texts are too short to draw such samples.

forest:
  heading: The forest
  intro: The forest gives a probability to every tree of depth up to {depth}. These are the most probable trees for all of each variety's text.
  sizes: They are fitted at each variety's own n, so a difference between them says nothing about the varieties.
  best_tree: The best tree of {name}, drawn
  named: The trees that you named
  talk_heading: Beside the 2005 talk
  talk: Galves, Lacerda and Leonardi reported one tree for EP at n = 148,887 and one for BP at n = 619,282. Here is their analysis (depth 3, c = 500) for each group at both sizes, with the tree that won most samples.
  talk_trees: The winning trees' contexts
  talk_why: The figures need not agree. The talk's texts and trees are not available, its coder was another, and it gave one sample where the winner changes from sample to sample. Its two trees were also fitted at different sizes, which is enough to make them differ.

contexts:
  heading: Where they differ most
  none: None of the {tested} pairs of a context and a next symbol differs by more than chance would give among so many. These come closest; they are leads, not findings.
  some:
    - Of {tested} pairs of a context and a next symbol, one differs by more than chance would give among so many.
    - Of {tested} pairs of a context and a next symbol, {count} differ by more than chance would give among so many.
  lead_only: The main test, fixed in advance, found no difference, so take this as a lead to test on other texts.
  words: "Main words:"
  with_words: Stressed syllables are bold and the pattern is underlined. Beside each word is its part of the difference, in percentage points.
  without_words: Stressed syllables are bold and the pattern is underlined. Naming the words behind a difference needs both groups' raw texts; for the novels, run rhythmforest fetch.
  untested: The groups have too few authors to tell any context's difference from chance.
  one_group: With one group there is nothing to compare. Each variety's page shows its contexts.

authors:
  heading: The authors
  equal_n:
    - At the size that they share (n = {n}), all the authors have the same best tree.
    - At the size that they share (n = {n}), the authors have {count} different best trees.
  no_map: A map needs at least three authors.
  table: Each name leads to the author's own tree and texts. Click a heading to sort.
  placing_heading: Can a text be placed by its rhythm?
  placing: Each author was held out and given to the nearest group, and each text to the nearest author. Unless this beats guessing, the placement of a new text means nothing.
  samples: These samples are coded and placed against the groups, but are in no fit or test. Each one's page shows its coding word by word.

trust:
  heading: How far to trust it
  confounds_heading: What else sets the groups apart
  confounds: Whatever goes with the groups can pass for rhythm. The table has each group's commonest or median value.
  settings_heading: Other settings
  robustness: The test, repeated in other ways. It looks at a symbol and the two before it; a depth of 3 to 5 looks further back. The estimator and the prior shape only the trees; they do not enter the test.
  sensitivity_summary: The trees under other estimators, priors and depths
  sensitivity: Each row is the tree that won most samples at equal size. The last two columns count branchings found in only one of two trees.
  coder_heading: The coder's accounts
  coder: Numbers and abbreviations are spelled out, old spellings restored, unusual words guessed, and what cannot be spoken skipped. Each text's page gives examples.
  no_accounts: Some texts came as codes, so the groups have no full account of their words.
  overrides: Your own entries in config/words.csv.
  disagreements_summary: Words on which pyphen disagrees
  disagreements: pyphen, a hyphenator, is a second opinion, and mostly the one at fault. Stress counts from the last syllable. Correct a word in config/words.csv.
  methods_heading: The single-tree methods
  methods: One sample of each group, all of one size, under the methods that choose a single tree.
  stability_summary: Which method is steadier?
  stability: How often the tree changes when the sentences are resampled, or a few spurious strings are put in.
  consistency_summary: Does the forest find a known tree?

corpus:
  heading: Corpus and methods
  texts: [The text, "The {count} texts"]
  credits: Editions, credits and licences
  methods: Methods, for a paper
  tables: All tables

fit:
  own_n: This tree is fitted to all the text there is. More text gives a larger tree, so do not compare it with one fitted at another n.
  texts: Texts
  forest: The most probable trees
  equal_n: At the size shared by the authors, where trees can be compared, this one was most often best.
  nearest: Nearest in rhythm
  contexts: What follows each context
  transitions: The probability of each next symbol in the best tree. A dot means that it never followed.

text:
  sample: Sample, in no fit or test
  opening: How it begins
  excerpt: Under each word are its syllables as spoken, the stressed one in bold, and their codes. A line joins each prosodic word.
  shipped: Only this novel's codes are here. Run rhythmforest fetch to see its words beside them.
  coded: This text came as codes.
  account: The coder's account
  dropped: "Words left out as not being the text:"
  placement: Where it falls
  placed: The nearest groups and authors, with how often such a placement is right for held-out excerpts of this length. Where that is no better than guessing, the order means nothing.

caption:
  chance_title: The difference beside chance.
  chance: Grey shows the differences that arise when authors are dealt to the groups at random. The line is the real groups' difference.
  trees_title: The best trees at equal size.
  trees: Each step to the right looks one symbol further back.
  trees_marks: Heavy coloured branches are not in every tree. A percentage is the share of resamplings of that group's authors in which the branching appears; in brackets, for one that this tree lacks.
  fit_title: The best tree of {name}.
  fit: Each step to the right looks one symbol further back. A bar shows the probabilities of the next symbol.
  weights_title: How the weights move.
  weights: Each row is a tree that takes the lead as one sample is read. Its band's height is its probability, from 0 to 1, under the prior of the whole sample.
  growth_title: The tree's size against the sample's.
  growth: The best tree's mean number of leaves, with the range over samples.
  contexts_title: The contexts with the strongest evidence.
  contexts: "Left: how likely the next symbol is, one dot per author (or unattributed text), measured from the midpoint of the groups' means, which are the black ticks. Right: {a} minus {b}, with 95% intervals that hold for all contexts at once; a filled dot excludes zero."
  author-map_title: A map of the authors.
  author-map: Authors who lie close together use three-symbol patterns alike. Distances are corrected for the amount of text and flattened to two dimensions, in percentage points.
  dates_title: The authors by date.
  dates: Each author's place on the map's first axis, against the mean year of their texts.
  consistency_title: The true tree's probability.
  consistency: Codes were simulated from a known tree, a pruned form of one variety's, and fitted again under each estimator. Lines are means over simulations.

figure:
  fit: n = {n}, probability {p}
  equal_n: ["{count} leaf, n = {n}", "{count} leaves, n = {n}"]
  observed: observed, {effect}
  effect: Difference between the groups (%)
  shuffles: Shuffles (%)
  rates: From the midpoint (percentage points)
  difference: "{a} − {b} (points)"
  read: Symbols read
  tree_leaves: Tree, by its leaves
  n: Symbols in the sample
  true_tree: Probability of the true tree
  first_axis: First axis ({share} of the variance)
  second_axis: Second axis ({share})
  year: Year
  place: First axis of the map

methods:
  corpus: ["The corpus is one text of {symbols} symbols.", "The corpus has {count} texts and {symbols} symbols."]
  coding: Following Galves et al. (2012), each syllable was coded for stress and for its place in the prosodic word, and each sentence end was marked (profile {profile}, coding {fingerprint}); syllables and stress came from {syllabifier}.
  supplied: [One text was supplied already coded., "{count} texts were supplied already coded."]
  restored: [Spelling from before 1911 was restored in one text., "Spelling from before 1911 was restored in {count} texts."]
  corrected: [One word was corrected by a word list., "{count} words were corrected by a word list."]
  forest: A probabilistic forest (Galves, Lacerda & Leonardi 2005) was computed exactly over {trees} of depth at most {depth}, with {estimator} and {prior}.
  trees_rhythm: all trees of admissible contexts
  trees_all: all context trees
  prior_galves2005: a prior factor of 1/({c} n) for each leaf
  prior_bct: the prior of Bayesian Context Trees
  grouped: Groups were defined by {group_by}.
  test: Groups were compared by the total variation between their mean frequencies of symbol triples, with {unit} as the equally weighted unit, in a test of {permutations} random permutations.
  exact: Groups were compared by the total variation between their mean frequencies of symbol triples, with {unit} as the equally weighted unit, in an exact test of all {permutations} permutations.
  unit_authors: the author
  unit_texts: the text
  unit_units: the author (or the text, where none is known)
  strata: Units were permuted within each value of {strata}.
  guarded: Where the groups' units were unevenly noisy, the larger p-value of this test and of one that allows for that is reported.
  adjusted: Differences by context were adjusted for multiple comparisons by permutation.
  equal_n: Trees were compared at n = {n}, over {draws} subsamples of whole sentences balanced over units.
  trend: Change with time was tested by permuting the authors' dates within groups, with the total variation of the linear slope of the triple frequencies as the statistic.
  software: The analysis used rhythmforest {version} ({libraries}) with seed {seed}.

syllabifier: {rules: spelling rules, pyphen: the hyphenator pyphen}
estimator:
  kt: the Krichevsky–Trofimov estimator
  galves2005: the closed formula of that talk
  ml: the sequential maximum-likelihood estimator
  laplace: Laplace's estimator
verdict: {different: different, no_difference: no difference found, too_few_units: too little evidence}
level: {group: group, author: author}
change: {resampling: resampling, spurious: spurious strings}
method:
  forest: Forest
  bct: Bayesian Context Trees
  bic: BIC
  smc: Smallest Maximizer Criterion
  context: Context algorithm
setting:
  standard: the study's own
  estimator: estimator
  prior_c: prior c
  depth: depth
  no_sentence_ends: without sentence ends
  recoding: recoded
  subset: the recoded texts, as first coded
trait:
  source: source
  format: file format
  year: period
  length: amount of text
  sentence_length: sentence length
  restored_share: share of restored words
  guessed_share: share of guessed words
dropped:
  headings: headings
  notes: notes
  page numbers: page numbers
  running heads: running heads
  boilerplate: boilerplate
  other: other marked matter

column:
  above_chance: Beats guessing
  accuracy: Right
  adds: Also splits
  applied: Times applied
  author: Author
  authors: Authors
  cases: Cases
  chance: By chance
  change: Disturbance
  changed: Tree changed
  context: Context
  contexts: Contexts
  count: Count
  credit: Edition
  depth: Depth limit
  detectable: Detectable
  distance: Distance
  distinct_trees: Different winners
  effect: Difference
  estimator: Estimator
  examples: Examples
  first_year: From
  flagged: Confounded
  format: Format
  from_forest: Branchings unlike the forest's
  from_others: Unlike other groups
  from_standard: Unlike the study's own
  gloss: In words
  group: Group
  group_a: Group
  group_b: Against
  guess_rate: By guessing
  guessed: Guessed
  in_tree: In the tree
  kind: Treatment
  lacks: Does not split
  last_year: To
  leaves: Leaves
  level: Placed by
  licence: Licence
  longest: Longest context
  mean_posterior: Mean probability
  method: Method
  n: n
  name: Name
  nodes_changed: Branchings changed
  old_spelling: Old spelling
  other_group: Group
  other_unit: Name
  p_adjusted: Adjusted p
  p_value: p
  posterior: Probability
  posterior_when_best: Probability when best
  published: In the talk
  pyphen_stress: pyphen's stress
  pyphen_syllables: pyphen's syllables
  rank: Rank
  reading: Read as
  restored: Restored
  sentence_length: Words a sentence
  sentences: Sentences
  setting: Setting
  share: Samples won
  skipped: Skipped
  source: Source
  spelled_out: Spelled out
  split_share: In samples of sentences
  stress: Stress
  support: In resamplings of authors
  syllables: Syllables
  symbol: Next symbol
  symbols: Symbols
  texts: Texts
  title: Title
  trait: Trait
  unit: Name
  value: Value
  value_a: First group
  value_b: Second group
  variety: Variety
  verdict: Verdict
  word: Word
  words: Words
  written: Written
  year: Year
