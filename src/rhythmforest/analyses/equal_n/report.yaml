sections:
  equal_trees: {pages: [forests], order: 30, tables: [equal_n, support]}
  sizes: {pages: [forests], order: 40}
  authors_trees: {pages: [authors], order: 40}
  own_tree: {pages: [author], order: 65}
  in_methods: {pages: [paragraph], order: 60}
figures:
  equal-n-trees: {reads: [equal_n, support]}
  equal-n-tree: {reads: [equal_n], each: group, tree: true}
  growth: {reads: [growth]}
  weights: {reads: [weights]}
