known:
  heading: Does the forest find a known tree?
  intro:
    - The 2005 talk proves that, given enough text, the forest finds the tree that the text came from. To see it happen, codes were simulated from a known tree of one leaf.
    - The 2005 talk proves that, given enough text, the forest finds the tree that the text came from. To see it happen, codes were simulated from a known tree of {count} leaves.
  found: With this study's estimator, that tree was best in all {count} simulations from {n} symbols on.
  missed: With this study's estimator, even {n} symbols were not always enough to find it.

legend: {kt: Krichevsky–Trofimov, galves2005: the talk's formula, ml: maximum likelihood, laplace: Laplace}

figure:
  consistency: The true tree's probability.
  consistency_caption: The known tree is that of the variety with most texts, without its weakest branches. Each line is one way of estimating a tree's fit, averaged over the simulations.
  size: Simulated symbols
  true_tree: Probability of the true tree
