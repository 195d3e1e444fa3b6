sections:
  known_tree: {pages: [checks], order: 70}
figures:
  consistency: {reads: [consistency]}
