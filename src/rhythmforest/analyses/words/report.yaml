sections:
  sections.in_brief: {pages: [front, terminal], order: 40}
  sections.which_words: {pages: [why], order: 10, tables: [contributions]}
  sections.in_methods: {pages: [paragraph], order: 52}

figures:
  parts: {function: sections.parts, each: pair}
