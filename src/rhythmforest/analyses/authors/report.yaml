sections:
  sections.author_map: {pages: [authors], order: 20}
  sections.accuracy: {pages: [authors], order: 50}
  sections.own_contexts: {pages: [author], order: 25}
  sections.nearest: {pages: [author, text], order: 30}
  sections.sample: {pages: [text], order: 30}
  sections.in_methods: {pages: [paragraph], order: 65}

figures:
  author-map: {function: sections.draw_map}

references:
  ledoit2004:
    short: Ledoit & Wolf 2004
    full: >-
      Ledoit, O. & Wolf, M. (2004). A well-conditioned estimator for large-dimensional covariance
      matrices. Journal of Multivariate Analysis, 88(2), 365–411.
