sections:
  sections.equal_trees: {pages: [trees], order: 30}
  sections.sizes: {pages: [trees], order: 60}
  sections.authors_trees: {pages: [authors], order: 40}
  sections.own_tree: {pages: [author], order: 65}
  sections.other_settings: {pages: [checks], order: 60}
  sections.single_trees: {pages: [method-tests], order: 10}
  sections.known_tree: {pages: [method-tests], order: 20}
  sections.talk: {pages: [talk], order: 10}
  sections.in_methods: {pages: [paragraph], order: 60}

figures:
  equal-n-trees: {function: figures.equal_n_trees}
  equal-n-tree: {function: figures.equal_n_trees, each: group, tree: true}
  growth: {function: figures.growth}
  weights: {function: figures.weights}
  consistency: {function: figures.consistency, each: study}
