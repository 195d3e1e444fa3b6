sections:
  single_trees: {pages: [checks], order: 65, tables: [methods, stability]}
