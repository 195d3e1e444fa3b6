sections:
  in_brief: {pages: [front, terminal], order: 20.5}
  answer: {pages: [languages], order: 10, tables: [language_distances, language_axes]}
  in_methods: {pages: [paragraph], order: 70}
figures:
  language-map: {reads: [language_map, language_axes], corpora: [languages]}
