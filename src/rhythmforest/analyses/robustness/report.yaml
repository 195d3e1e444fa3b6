sections:
  summary: {pages: [front, terminal], order: 62}
  details: {pages: [checks], order: 40, tables: [robustness]}
