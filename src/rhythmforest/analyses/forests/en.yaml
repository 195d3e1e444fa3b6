forests:
  trees: A context tree shows how far back one must look to predict the next symbol, which is a syllable or a sentence end. Each step from its root looks one symbol further back, and each tip, or leaf, is a context with its own probabilities for what comes next.
  forest: No one tree is certain. The forest gives a probability to every tree that looks at most {depth} symbols back.
  heading: Each variety's most probable trees
  sizes: More text gives a larger tree. These are fitted to different amounts of text, so a difference between them says nothing about the varieties.
  columns: A tree “splits” a context if it looks further back after it. The last columns say how a tree differs from the best one.
  drawn: The best tree of {name}
  named: The trees that you named

own:
  heading: The best tree
  intro: This tree shows how far back one must look to predict the next syllable. More text gives a larger tree, so do not compare it with one fitted to another amount.
  others: The next most probable trees
  contexts: What follows the commonest contexts
  laws: "The last columns give how often each thing comes next: an unstressed (…ta) or stressed (…TA) syllable of the same prosodic word, a new one that starts unstressed (|ta) or stressed (|TA), or the sentence's end (‖). The examples are common phrases of {corpus} as a whole, with the stressed syllables in bold and the context underlined."

figure:
  facts: "{n} symbols; probability {p}"
  variety: &title "The best tree of {whose}."
  variety_caption: &caption "Each step to the right looks one symbol further back. Beside each context are its syllables: TA is stressed, ta unstressed, | starts a prosodic word and ‖ ends a sentence. The bar shows what comes next: 0 and 1 continue the word, unstressed and stressed; 2 and 3 start a new one; 4 ends the sentence."
  author: *title
  author_caption: *caption

methods:
  forest: For each variety and author, a probabilistic forest ({source}) was computed exactly over {trees} of depth at most {depth}, with {estimator} and {prior}.
  rhythm: all trees of admissible contexts
  all: all context trees
  galves2005: a prior factor of 1/({c} n) for each leaf, n being the number of symbols
  bct: the prior of Bayesian Context Trees ({source})

column:
  adds: Also splits
  lacks: Does not split
  name: Name
