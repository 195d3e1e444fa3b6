talk:
  intro: In 2005, Galves, Lacerda and Leonardi gave a probability to every context tree, and reported the best one for each variety. For European Portuguese it had probability 0.99, on 31 texts of 148,887 symbols in all. For Brazilian Portuguese it had 0.8, on 35 texts of 619,282 symbols.
  repeated: Here their analysis is repeated with their formula and settings (depth 3, c = 500), for each group at both sizes, if it has that much text. Each row sums up {count} samples, and describes the tree that was best in most of them.
  columns: A tree's leaves are its contexts. “Samples won” is how often this tree was best, and “Winners” how many different trees were ever best. The probability is its mean in the samples that it won.
  why: The figures need not agree. The talk's texts and trees are not available, and its coder was another. It gave one sample, whereas the winner changes from sample to sample. Its two trees were also fitted at different sizes, which is enough to make them differ.
  kt: The same with the Krichevsky–Trofimov estimator, which the talk's theorem uses
  trees: The winning trees' contexts

column:
  share: Samples won
  distinct_trees: Winners
  posterior_when_best: Probability
  published: In the talk
  estimator: Estimator
