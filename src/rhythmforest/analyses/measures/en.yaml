measure:
  word_length: syllables per prosodic word
  final_stress: prosodic words stressed on the last syllable
  penultimate_stress: prosodic words stressed on the last but one
  earlier_stress: prosodic words stressed earlier
  initial_stress: prosodic words that begin stressed
  interval: unstressed syllables between stresses
  clash: gaps between stresses with no syllable (clashes)
  lapse: gaps between stresses with three or more syllables
  npvi: unevenness of the stresses (nPVI, 0 to 200)
  clash_vs_chance: adjacent stresses, as a multiple of chance
  words_per_sentence: prosodic words per sentence
front:
  heading: Measures of rhythm
  intro: Standard measures were compared too, such as word length and the spacing of stresses.
  untested: "Some standard measures of rhythm, for {group}:"
  none: In {corpus}, none was found to differ.
  too_few: In {corpus}, there is too little to test them.
  differ:
    - "In {corpus}, one measure differs: {contrast}."
    - "In {corpus}, {count} measures differ, most clearly {contrast}."
  own: "In {corpus}, no measure of your own was found to differ; the nearest is {contrast}."
  own_differs: "In {corpus}, a measure of your own differs: {contrast}."
  own_needs_words: Your own measure needs the texts' words, not only their codes; for the reference corpora, run rhythmforest fetch.
  contrast: "{measure} ({a} {mean_a}, {b} {mean_b})"
measures:
  intro: Every standard measure comes from the codes. An author's texts are pooled, and a group's value is the mean over its authors, or over its texts where those are the units. The measures overlap, since longer words also put stresses further apart.
  examples: To see the sentences behind a measure, run rhythmforest explore and pick it by name.
  in_corpus: In {corpus}
  pairs: Each pair of groups
  table: The p-values are adjusted for testing all the measures; one of 0.05 or less shows a difference. The 95% intervals hold for all of them at once. Differences between percentages are in percentage points.
  each_pair: Each pair of groups is tested by itself, so among many pairs a few will differ by chance.
  interval: "{low} to {high}"
  without_words:
    - "{name} is a measure over words, so it leaves out one text that is here only as codes. For the words of a reference corpus, run rhythmforest fetch; for a .codes file, add the text itself."
    - "{name} is a measure over words, so it leaves out {count} texts that are here only as codes. For the words of a reference corpus, run rhythmforest fetch; for a .codes file, add the text itself."
term:
  interval: A gap, or interval, is the number of unstressed syllables between two stresses of one sentence. A gap of none is a clash, and one of three or more a lapse. Both are given as shares of all gaps.
  npvi: The normalised pairwise variability index (nPVI) compares each distance between stresses, in syllables, with the next. It is 0 if the stresses are evenly spaced.
  chance: Chance is the number of clashes expected if each sentence's prosodic words stood in random order.
  own: "{name} is your own measure: the matches of {pattern} as a share of those of {of}."
author:
  heading: What sets this author apart
  intro: "The measures in which this author lies furthest from the others:"
  typical: "No measure lies far from those of the other authors. The furthest:"
  measure: "{measure}: {value}, against {others} for the other authors of {group} ({deviations} standard deviations)."
  note: A standard deviation is the usual distance of one author from the others' mean. These are the most extreme of many measures, so they describe and do not test.
methods:
  measures: "{count} measures of word shape, stress spacing and sentence length were computed from the codes, with each unit's texts pooled."
  own: [One further measure was defined by patterns., "{count} further measures were defined by patterns."]
  test: The groups' means were compared by permuting the units in the same way, with p-values and 95% intervals adjusted over all measures by the largest |t|.
figure:
  measures: The measures, by group.
  measures_caption: Each dot is an author or a text (at most 60 of each group), and the bar is the mean of them all.
column:
  measure: Measure
  group_a: Group A
  group_b: Group B
  mean_a: In A
  mean_b: In B
  difference: A − B
  interval: 95% interval
  p_adjusted: Adjusted p
