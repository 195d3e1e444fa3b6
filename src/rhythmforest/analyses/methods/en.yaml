single:
  heading: Other ways to choose a tree
  intro: The forest weighs every tree, while earlier methods choose just one. Here each method sees the same sample of {n} symbols from each group. The last column counts the branchings found in only one of its tree and the forest's best.
  steadier: Which method is steadier?
  stability: A good method keeps its tree when little has changed. Here it is given another sample, or the same one with a short random string added five times, as a running head might be. A depth limit steadies any method, so the Context algorithm is run both with the forest's limit and without one.

method:
  forest: Forest
  bct: Bayesian Context Trees
  bic: BIC
  smc: Smallest Maximizer Criterion
  context: Context algorithm
  context_unlimited: Context algorithm, no limit
change: {resampling: another sample, spurious: string added}

column:
  method: Method
  longest: Longest context
  from_forest: Unlike the forest
  change: Given
  changed: Tree changed
  distance: Nodes changed
