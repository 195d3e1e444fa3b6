sections:
  main_figure: {pages: [front], order: 30}
  every_pair: {pages: [corpus], order: 30, tables: [joint]}
  in_methods: {pages: [paragraph], order: 32}
figures:
  joint-tree: {reads: [comparisons, joint], each: pair, tree: true, corpora: all}
