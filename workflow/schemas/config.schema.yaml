$schema: https://json-schema.org/draft/2020-12/schema
description: Every key of config/config.yaml. A key that is left out takes its default.
type: object
additionalProperties: false
properties:
  title:
    description: The report's title; empty for one made of the groups' names.
    type: string
    default: ""
  language:
    description: The report's language, English or Portuguese.
    enum: [en, pt]
    default: en
  reference_corpus:
    description: Which reference corpora join the study; true for all, false for none, or a list.
    type: [boolean, array]
    items: {enum: [novels, translations, newspapers, history, languages]}
    default: true

  text_language:
    description: The language of texts that name none in a column text_language; pt, es or en.
    type: string
    default: pt
  tiers:
    description: Patterns for the tiers of TextGrid and ELAN files that hold the speech.
    type: array
    items: {type: string}
    default: []
  rename:
    description: Other names for your sheets' columns and for your groups and strata, as old name and new.
    type: object
    additionalProperties: {type: string, minLength: 1}
    default: {}
  passages:
    description: Which passages are analysed; both makes two texts of each, told apart by the column passage.
    enum: [all, narration, dialogue, both]
    default: all
  profile:
    description: How words become symbols; galves2012, prosodic, verse, or the path of your own YAML file.
    type: string
    minLength: 1
    default: galves2012
  syllabifier:
    description: What divides words into syllables; pyphen is a less accurate second opinion.
    enum: [rules, pyphen]
    default: rules
  old_spelling:
    description: When to restore spelling from before 1911; auto decides from each text.
    enum: [auto, always, never]
    default: auto

  depth:
    description: The longest context, in symbols.
    type: integer
    minimum: 0
    maximum: 20
    default: 3
  estimator:
    description: The likelihood of a leaf's counts.
    enum: [kt, galves2005, ml, laplace]
    default: kt
  prior:
    description: The prior over trees; bct also sets trees to all.
    enum: [galves2005, bct]
    default: galves2005
  prior_c:
    description: Each leaf costs a factor prior_c × n, so a larger value gives smaller trees.
    type: number
    exclusiveMinimum: 0
    maximum: 1.0e+100
    default: 500
  trees:
    description: Whether trees hold only admissible contexts (rhythm) or any (all).
    enum: [rhythm, all]
    default: rhythm
  top:
    description: How many of the best trees each fit lists.
    type: integer
    minimum: 1
    maximum: 100
    default: 5
  named_trees:
    description: Trees whose probability you want, as a name and its contexts in quotes, "0 1 2 3 4".
    type: object
    additionalProperties: {type: string}
    default: {}

  group_by:
    description: What defines the groups that are compared; variety, or a column of texts.csv.
    type: string
    minLength: 1
    default: variety
  strata:
    description: Columns of texts.csv; authors are then exchanged only with others who have the same values.
    type: array
    items: {type: string}
    default: []
  unit:
    description: The unit of evidence; auto is the author, or the text if each group has just one author.
    enum: [auto, author, text]
    default: auto
  trends:
    description: Numeric columns of texts.csv in which to test a trend, besides the year.
    type: array
    items: {type: string}
    default: []
  permutations:
    description: How many random reassignments of the authors each test makes.
    type: integer
    minimum: 99
    maximum: 100000
    default: 9999
  seed:
    description: The seed of every random draw.
    type: integer
    minimum: 0
    maximum: 4294967295
    default: 0
  recodings:
    description: Other codings to repeat the test under, from profile, joined, pyphen and shuffled; needs the raw texts.
    type: array
    items: {enum: [profile, joined, pyphen, shuffled]}
    uniqueItems: true
    default: []
  what_if:
    description: Rewritings to repeat the test under; each has a name, and drop, replace with, or a list of others.
    type: object
    default: {}
  measures:
    description: Your own measures; each has a name, a pattern to count, and a pattern that it is a share of.
    type: [object, array]
    default: {}
