sections:
  main_words: {pages: [corpus], order: 60, tables: [words]}
