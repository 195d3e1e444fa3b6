sections:
  sections.summary: {pages: [front], order: 35}
  sections.measures: {pages: [measures], order: 10, tables: [measures]}
  sections.distinctive: {pages: [author], order: 20}
  sections.in_methods: {pages: [paragraph], order: 50}

figures:
  measures: {function: figures.measures}
