sections:
  sections.notices: {pages: [terminal], order: 0}
  sections.to_check: {pages: [front], order: 25}
  sections.introduction: {pages: [front, terminal], order: 19}
  sections.corpus: {pages: [corpus], order: 10, tables: [groups]}
  sections.corpus_texts: {pages: [corpus], order: 90}
  sections.authors: {pages: [authors], order: 90}
  sections.variety: {pages: [variety], order: 10}
  sections.author: {pages: [author], order: 10}
  sections.own_texts: {pages: [variety, author], order: 90}
  sections.text: {pages: [text], order: 10}
  sections.account: {pages: [text], order: 80}
  sections.coder: {pages: [checks], order: 80}
  sections.in_methods: {pages: [paragraph], order: 10}
  sections.software: {pages: [paragraph], order: 99}
  sections.code: {pages: [methods], order: 10}
  sections.credits: {pages: [methods], order: 90}

references:
  eltec:
    short: Santos n.d.
    full: >-
      Santos, D. (ed.) (n.d.). Portuguese Novel Collection (ELTeC-por), and its extension
      (ELTeC-por-ext). COST Action CA16204. doi:10.5281/zenodo.4288235.
  cligs:
    short: Henny-Krahmer 2017
    full: Henny-Krahmer, U. (ed.) (2017). Collection of 19th Century Portuguese Novels. CLiGS.
  ntrex:
    short: Federmann, Kocmi & Xin 2022
    full: >-
      Federmann, C., Kocmi, T. & Xin, Y. (2022). NTREX-128: News test references for MT evaluation
      of 128 languages. Proceedings of the First Workshop on Scaling Up Multilingual Evaluation.
  bosque:
    short: Rademaker et al. 2017
    full: >-
      Rademaker, A., Chalub, F., Real, L., Freitas, C., Bick, E. & de Paiva, V. (2017). Universal
      Dependencies for Portuguese. Proceedings of the Fourth International Conference on Dependency
      Linguistics (Depling 2017).
  gutenberg:
    short: Project Gutenberg n.d.
    full: Project Gutenberg (n.d.). Public-domain books, transcribed by its volunteers.
