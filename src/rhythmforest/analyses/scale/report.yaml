sections:
  summary: {pages: [front, terminal], order: 22}
  details: {pages: [checks], order: 30, tables: [scale]}
