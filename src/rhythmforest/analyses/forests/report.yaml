sections:
  sections.introduction: {pages: [trees], order: 5}
  sections.forests: {pages: [trees], order: 50}
  sections.own_forest: {pages: [variety, author], order: 60}
  sections.in_methods: {pages: [paragraph], order: 20}

figures:
  variety: {function: sections.best_tree, each: variety, tree: true}
  author: {function: sections.best_tree, each: author, tree: true}

references:
  kontoyiannis2022:
    short: Kontoyiannis et al. 2022
    full: >-
      Kontoyiannis, I., Mertzanis, L., Panotopoulou, A., Papageorgiou, I. & Skoularidou, M. (2022).
      Bayesian Context Trees: modelling and exact inference for discrete time series. Journal of
      the Royal Statistical Society, Series B, 84(4), 1287–1323.
