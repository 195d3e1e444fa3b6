sections:
  forests: {pages: [forests], order: 10, tables: [forests, named_trees]}
  own_forest: {pages: [variety, author], order: 60}
  in_methods: {pages: [paragraph], order: 20}
figures:
  variety: {each: variety, tree: true, corpora: all}
  author: {each: author, tree: true, corpora: all}
references:
  kontoyiannis2022:
    short: Kontoyiannis et al. 2022
    full: >-
      Kontoyiannis, I., Mertzanis, L., Panotopoulou, A., Papageorgiou, I. & Skoularidou, M. (2022).
      Bayesian Context Trees: modelling and exact inference for discrete time series. Journal of
      the Royal Statistical Society, Series B, 84(4), 1287–1323.
