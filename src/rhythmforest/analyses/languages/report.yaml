sections:
  sections.answer: {pages: [languages], order: 10}
  sections.in_methods: {pages: [paragraph], order: 70}

figures:
  language-map: {function: sections.language_map, each: study}
