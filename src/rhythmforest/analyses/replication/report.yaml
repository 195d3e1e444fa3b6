sections:
  summary: {pages: [front, terminal], order: 21}
  details: {pages: [checks], order: 20, tables: [replications]}
  in_methods: {pages: [paragraph], order: 34}
