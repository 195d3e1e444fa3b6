sections:
  sections.in_brief: {pages: [front, terminal], order: 42}
  sections.rewritings: {pages: [why], order: 20}
  sections.in_methods: {pages: [paragraph], order: 54}

figures:
  what-if: {function: sections.what_if}
