# The study's settings. After a change, run snakemake again: it redoes only what the change affects.

title: ""                # the report's title; empty for one made of the groups' names
language: en             # of the report: en or pt
reference_corpus: true   # true for all, false for none, or some of [novels, translations, newspapers, history, languages]

# Reading
text_language: pt        # of texts that name none: pt, es or en
tiers: []                # the tiers of TextGrid and ELAN files that hold the speech, such as ["*-ort"]
rename: {}               # new names for your columns and groups, such as {sentence: text, label: variety, PT-BR: BP}
passages: all            # all, narration, dialogue, or both (two texts of each; see the column passage)

# Coding. To change these three with the reference corpora in the study, first run `rhythmforest fetch`.
profile: galves2012      # galves2012, prosodic, verse, or the path of your own profile
syllabifier: rules       # rules or pyphen
old_spelling: auto       # restore spelling from before 1911: auto, always or never

# The forest
depth: 3                 # the longest context, 0 to 20
estimator: kt            # kt, galves2005, ml or laplace
prior: galves2005        # galves2005 or bct
prior_c: 500             # larger gives smaller trees
trees: rhythm            # rhythm (admissible contexts only) or all
top: 5                   # how many of the best trees to list
named_trees: {}          # trees whose probability you want, such as {order one: "0 1 2 3 4"}

# The comparison
group_by: variety        # or author, or any column of your sheets
strata: []               # columns to compare within, such as [genre, period]
unit: auto               # what counts once: author or text; auto is text only if each group has one author
trends: []               # numeric columns to test a trend in, besides the year, such as [age]
permutations: 9999       # how many times each test shuffles the groups
seed: 0                  # of every random draw
recodings: []            # repeat the test under other codings: [profile, joined, pyphen, shuffled]

# Rewritings to test again under, such as {no pronouns: {drop: 'eu|el[ae]s?'}}. See docs/why.md.
what_if: {}

# Your own measures, such as {dactyls: {count: "[13]00", of: "[13]"}}. See docs/measures.md.
measures: {}
