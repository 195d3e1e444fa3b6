# The frame's wording. {braces} are filled in; of two forms, the first is for a count of one.
number: {decimal: ".", thousands: ","}

word:
  and: and
  more: "{count} more"
  "yes": "yes"
  "no": "no"
  authors: ["{count} author", "{count} authors"]
  model_written: "{title} (model-written)"
  texts: ["{count} text", "{count} texts"]
  pairs: ["{count} pair", "{count} pairs"]
  units: ["{count} author or unattributed text", "{count} authors or unattributed texts"]

group: {EP: European Portuguese (EP), BP: Brazilian Portuguese (BP), Spanish: Spanish, English: English}
short: {Spanish: Spanish, English: English}

corpus:
  only: the study's texts
  main: the main corpus
  further: the corpus “{name}”
  novels: the novels
  translations: the translations
  newspapers: the newspapers
  languages: the four languages

context:
  any: any past
  then: ", then "
  sentence_end: a sentence end
  stressed: a stressed syllable
  unstressed: [an unstressed syllable, "{count} unstressed syllables"]
  whole_word: a word of {syllables}
  word_start: a word beginning with {syllables}
  word_end: a word ending in {syllables}
  inside: "{syllables} within a word"

symbol:
  "0": an unstressed syllable of the same word
  "1": a stressed syllable of the same word
  "2": a word that begins unstressed
  "3": a word that begins stressed
  "4": the end of the sentence

page:
  title: "Rhythm in writing: {groups}"
  footer: Made with rhythmforest {version}.
  first_rows: The first {count} rows of {total}.
  all_rows: Show all
  nothing: This study has nothing to show here.
  examples: In the examples, stressed syllables are bold and the pattern is underlined.
  key: >-
    Key. TA is a stressed syllable and ta an unstressed one. | starts a prosodic word: a stressed
    word with the unstressed ones that lean on it. As symbols, 0 is ta, 1 is TA, 2 is |ta, 3 is |TA
    and 4 is ‖, a sentence end. A context is a run of symbols. In examples, stressed syllables are
    bold and the context is underlined.
  for_a_paper: For a paper
  report: "The report is at:"

menu:
  front: Answer
  measures: Measures
  forests: Forests
  authors: Authors
  time: Time
  languages: Languages
  talk: The 2005 talk
  checks: Checks
  methods: Methods

title:
  measures: Measures of rhythm
  forests: The forests
  authors: The authors
  time: Change over time
  languages: Portuguese beside other languages
  talk: Beside the 2005 talk
  checks: The checks
  methods: Methods and credits

more:
  front: The answer
  corpus: More on {corpus}
  measures: All measures
  forests: The forests
  authors: The authors
  time: Change over time
  languages: The languages compared
  talk: The 2005 talk
  checks: All checks
  methods: Methods and credits

estimator:
  kt: the Krichevsky–Trofimov estimator
  galves2005: the closed formula of the 2005 talk
  ml: the sequential maximum-likelihood estimator
  laplace: Laplace's estimator
verdict: {different: different, no_difference: no difference found, too_few_units: too little evidence}

trait:
  author: the author or translator
  coding: coder
  dialogue_share: share of dialogue
  format: file format
  guessed_share: share of guessed words
  length: amount of text
  restored_share: share of restored words
  source: source
  variety: variety
  year: date

units: {authors: authors, texts: texts, units: authors and texts}
axis: {x: First axis, y: Second axis, patterns: "{axis}: from more  {low}  (−) to more  {high}  (+)"}
direction: {x_high: right, x_low: left, y_high: up, y_low: down}

column:
  author: Author
  authors: Authors
  context: Context
  contexts: Contexts
  direction: Further
  corpus: Corpus
  count: Occurrences
  examples: Examples
  group: Group
  group_a: Group
  group_b: Against
  leaves: Leaves
  n: Symbols
  next_symbol: Next symbol
  p_adjusted: Adjusted p
  p_value: p
  posterior: Probability
  rank: Rank
  symbols: Symbols
  texts: Texts
  title: Title
  unit: Name
  variety: Variety
  verdict: Verdict
  words: Words
  year: Year
