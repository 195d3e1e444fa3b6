sections:
  notices: {pages: [terminal], order: 0}
  introduction: {pages: [front], order: 10}
  to_check: {pages: [front], order: 25}
  corpus: {pages: [corpus], order: 10, tables: [groups]}
  corpus_texts: {pages: [corpus], order: 90, tables: [texts, samples]}
  authors: {pages: [authors], order: 90, tables: [authors]}
  variety: {pages: [variety], order: 10}
  author: {pages: [author], order: 10}
  own_texts: {pages: [variety, author], order: 90}
  text: {pages: [text], order: 10}
  account: {pages: [text], order: 80}
  coder: {pages: [checks], order: 80, tables: [accounts, disagreements]}
  in_methods: {pages: [paragraph], order: 10}
  software: {pages: [paragraph], order: 99}
  code: {pages: [methods], order: 10, tables: [symbols]}
  credits: {pages: [methods], order: 90, tables: [credits]}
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
