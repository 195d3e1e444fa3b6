sections:
  accuracy: {pages: [authors], order: 50, tables: [placement_accuracy, nearest_to_samples]}
  sample: {pages: [text], order: 30}
  in_methods: {pages: [paragraph], order: 65}
references:
  ledoit2004:
    short: Ledoit & Wolf 2004
    full: >-
      Ledoit, O. & Wolf, M. (2004). A well-conditioned estimator for large-dimensional covariance
      matrices. Journal of Multivariate Analysis, 88(2), 365–411.
