headline:
  different: Written texts of {groups} differ in their stress patterns.
  different_several: Written texts of {groups} are not all alike in their stress patterns.
  no_difference: No difference in stress patterns was found between {groups}.
  too_few_units: There is too little evidence to compare {groups}.
  too_few_units_in: There is too little evidence in {corpus} to compare {groups}.
  different_in: Written texts of {groups} differ in their stress patterns, in {different}.
  different_in_several: Written texts of {groups} are not all alike in their stress patterns, in {different}.
  no_difference_in: No difference in stress patterns was found between {groups}, in {no_difference}.
  different_and_no_difference_in: Written texts of {groups} differ in their stress patterns in {different}. No difference was found in {no_difference}.
  different_and_no_difference_in_several: Written texts of {groups} are not all alike in their stress patterns in {different}. No difference was found in {no_difference}.
  one_group: "There is one group, {groups}, so there is nothing to compare."
  coding: The groups were not coded by the same coder, which alone can make or hide a difference.

answer:
  heading: The answer
  terms: The distance between two groups is the share of three-syllable patterns that would have to change to make them alike. Even groups drawn by chance lie a little apart. p is how often they seem as different as the real ones; 0.05 or less counts as a finding.
  sizes: "{units_a} in {a}, {units_b} in {b}"
  within: ", compared within each “{column}”"
  versions: [versions of one text, "versions of {count} texts"]
  in_both: [", one of them in both", ", {count} of them in both"]
  pair: "{a} and {b}"
  different: the texts differ (p = {p}). The distance is {effect}; chance gives {chance}.
  no_difference: no difference was found (p = {p}). The distance is {effect}; chance gives {chance}.
  too_few_units: no test could tell a difference from chance, whatever the texts were like. Each author counts once, however much they wrote. A test needs about four on each side, or six pairs, and more with strata or further groups.
  no_stratum: no stratum holds both groups, so there is nothing to compare within strata. Add texts that share a stratum, or empty the setting strata.
  adjusted: ", adjusted for the number of pairs"
  small_distance: So small a distance is telling only because it lies in patterns that otherwise vary little.
  large_distance: The distance is large, but the groups' own variety or unequal lengths could account for it.
  detectable: A true distance under {detectable} could have been missed.
  undetectable: Even a large difference could have been missed.
  shapes: Shuffling the words keeps {kept} of the difference, so it lies in their shapes (length and stress), hardly in their order.
  mixed: Shuffling the words keeps {kept} of the difference, so most of it lies in their shapes (length and stress).
  order: Shuffling the words keeps only {kept} of the difference, so much of it lies in their order.
  confounded: The groups also differ in {traits}, which could hide or mimic a difference.
  confounded_difference: But the groups also differ in {traits}, which could be the cause.
  overall_different: the {groups} groups ({units}) are not all alike (p = {p}).
  overall_no_difference: no difference was found among the {groups} groups ({units}; p = {p}).
  overall_too_few_units: with {units} in all, no test of the groups together could succeed.
  pairs_too_few: No two groups have enough evidence for a test of their own, and even a large difference could be missed. Each author counts once; use fewer groups, or add authors.
  more_pairs: These are the clearest of {count} pairs of groups.
  one_group: the report describes the one group's stress patterns. To test for a difference, add a second group of texts, or choose another column with the setting group_by.

largest:
  heading: The largest differences
  of: ", in {corpus}"
  none_different: The groups differ as a whole, but chance could explain any one of these.
  none_no_difference: These are the clearest, but chance may explain them all.
  rates: "After {syllables} ({context}), next comes {symbol} in {rate_a} of cases in {a}, and {rate_b} in {b}."
  chance: Chance may explain this one.

trust:
  heading: How far to trust it
  writing: These are written texts, so nothing here shows how anyone speaks. Sentence ends are left out of the test, since editors choose them.
  two: two sources
  several: a few sources
  one_corpus: One corpus compares just {sources} of texts, whatever its p. Before crediting a difference to the groups themselves, look for it in a second, independent corpus.
  sources: Each corpus compares just {sources}, such as newspapers or teams of translators, whatever its p. Only a difference that recurs across corpora says something of the groups themselves.

test:
  heading: The test
  how: The test weighs each pattern by how much it varies between authors, so p does not follow the distance alone. It leaves out sentence ends.
  strata: Texts are compared only with others of the same “{column}”.
  left_out:
    - One author or text has no counterpart in the other group, and takes no part.
    - "{count} authors or texts have no counterpart in the other group, and take no part."

contexts:
  heading: Context by context
  intro: A rate is how often one kind of syllable follows a context of two syllables, averaged over a group's authors or texts. The adjusted p allows for having looked at all the rates.
  none: None of the {tested} rates differs by more than chance allows.
  some:
    - One of the {tested} rates differs by more than chance allows.
    - "{count} of the {tested} rates differ by more than chance allows. One context's rates add up to 100%, so they often differ together."
  untested: There is too little evidence to test the {tested} rates.
  lead_only: Since the test as a whole found no difference, take that as a lead for new texts, and not as a finding.
  all: [The one rate, "All {count} rates, with examples"]

confounds:
  heading: What else goes with the groups
  intro: If one group's texts all come from one edition, period or file format, a study cannot tell that from the group. The table gives each group's commonest or middle value, with the amount of text in symbols. Only what is known of the texts can be checked.
  some: the groups also differ in {traits}.
  none: none of the recorded traits goes with the groups.

methods:
  test: >-
    Groups were compared with all sentence ends deleted. One forest of depth 2 (c = 500) was fitted
    to all units without their labels, each unit varying round a common law by a beta-binomial
    model. The units' residuals were tested by Hotelling's statistic ({hotelling1931}) with a shrunk
    covariance ({ledoit2004}), plain and with the units evened in scatter, and also studentised
    where groups were unequal; the largest permutation p-value is reported. The distance is the
    total variation between the groups' mean frequencies of syllable triples.
  design: In {corpus} the unit was {unit}, and {shuffles} were used{within}.
  unit_author: the author
  unit_text: the text
  unit_pair: each version of a paired text
  unit_unit: the author or, failing that, the text
  exact: all {count} labellings
  drawn: "{count} random permutations"
  within: ", within {limits}"
  strata: the strata of “{column}”
  authors: authors who were in several groups
  pairs: pairs
  overall: Its groups were first tested together, and pairs of them were then adjusted by Holm's method in Shaffer's form ({source}).
  contexts: Single rates were tested, with simultaneous 95% intervals, by the max-T method ({westfall1993}).
  order: The share of a difference due to word shapes is the projection on it of the difference expected with each unit's prosodic words in random order.

figure:
  chance: The distance, beside those that chance gives.
  chance_caption: Grey shows the distances between groups drawn at random from the same authors or texts. The line is the real groups'.
  distance: Distance (% of patterns)
  shuffles: Share of random groupings (%)
  observed: "real: {effect}"
  contexts: The contexts in which {a} and {b} differ most.
  contexts_caption: First, a dot for each author or text, or for a hundred of them. Then the difference of the means, with a 95% interval that holds for all rates at once; a filled dot differs beyond chance.
  rates: Rate, from the middle of the two means (percentage points)
  difference: "{a} minus {b} (percentage points)"

column:
  chance: Chance gives
  effect: Distance
  flagged: Goes with the groups
  pair: Groups
  pattern: Context → next
  trait: Trait
  value_a: First group
  value_b: Second group

stratum: {section: section}
