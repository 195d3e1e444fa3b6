sections:
  summary: {pages: [front], order: 50}
  every_corpus: {pages: [measures], order: 10, tables: [group_measures]}
  one_corpus: {pages: [corpus], order: 70, tables: [measures]}
  languages: {pages: [languages], order: 50}
  distinctive: {pages: [author], order: 20}
  in_methods: {pages: [paragraph], order: 50}
figures:
  measures: {reads: [unit_measures, group_measures], corpora: all}
