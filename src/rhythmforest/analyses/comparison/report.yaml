sections:
  answer: {pages: [front, terminal], order: 20}
  largest_differences: {pages: [front, terminal], order: 40}
  trust: {pages: [front, terminal], order: 60}
  the_test: {pages: [corpus], order: 20, tables: [comparisons]}
  contexts: {pages: [corpus], order: 40, tables: [differences]}
  confounds: {pages: [checks], order: 10, tables: [confounds]}
  in_methods: {pages: [paragraph], order: 30}
figures:
  chance: {reads: [comparisons, "null"], corpora: all}
  contexts: {reads: [comparisons, differences, unit_rates], each: pair}
references:
  hotelling1931:
    short: Hotelling 1931
    full: >-
      Hotelling, H. (1931). The generalization of Student's ratio. Annals of Mathematical
      Statistics, 2(3), 360–378.
  ledoit2004:
    short: Ledoit & Wolf 2004
    full: >-
      Ledoit, O. & Wolf, M. (2004). A well-conditioned estimator for large-dimensional covariance
      matrices. Journal of Multivariate Analysis, 88(2), 365–411.
  shaffer1986:
    short: Shaffer 1986
    full: >-
      Shaffer, J. P. (1986). Modified sequentially rejective multiple test procedures. Journal of
      the American Statistical Association, 81(395), 826–831.
  westfall1993:
    short: Westfall & Young 1993
    full: >-
      Westfall, P. H. & Young, S. S. (1993). Resampling-Based Multiple Testing: Examples and Methods
      for p-Value Adjustment. New York: Wiley.
