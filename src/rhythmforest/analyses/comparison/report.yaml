sections:
  answer.overview: {pages: [front], order: 20, tables: [summary]}
  answer.in_terminal: {pages: [terminal], order: 20}
  answer.what_differs: {pages: [front, terminal], order: 30}
  answer.trust: {pages: [front, terminal], order: 60}
  answer.the_test: {pages: [corpus], order: 20, tables: [comparisons]}
  sections.firmness: {pages: [front, terminal], order: 62}
  sections.scale_in_brief: {pages: [front, terminal], order: 63}
  sections.contexts: {pages: [why], order: 40, tables: [differences]}
  sections.joint_tree: {pages: [trees], order: 10}
  sections.confounds: {pages: [checks], order: 10}
  sections.scale: {pages: [checks], order: 30}
  sections.variants: {pages: [checks], order: 40}
  sections.in_methods: {pages: [paragraph], order: 30}

figures:
  overview: {function: figures.overview, reads: [summary], each: study}
  chance: {function: figures.chance, reads: [comparisons, "null"]}
  contexts: {function: figures.contexts, reads: [comparisons, differences, unit_rates], each: pair}
  joint-tree: {function: figures.joint_tree, reads: [comparisons, joint], each: pair, tree: true}

references:
  welch1947:
    short: Welch 1947
    full: >-
      Welch, B. L. (1947). The generalization of “Student's” problem when several different
      population variances are involved. Biometrika, 34(1–2), 28–35.
  wallace1959:
    short: Wallace 1959
    full: >-
      Wallace, D. L. (1959). Bounds on normal approximations to Student's and the chi-square
      distributions. Annals of Mathematical Statistics, 30(4), 1121–1130.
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
