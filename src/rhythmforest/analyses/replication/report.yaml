sections:
  sections.summary: {pages: [front, terminal], order: 61}
  sections.details: {pages: [checks], order: 20}
  sections.in_methods: {pages: [paragraph], order: 34}
