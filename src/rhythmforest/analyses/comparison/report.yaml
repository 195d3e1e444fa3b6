sections:
  answer.overview: {pages: [front], order: 20, tables: [summary]}
  answer.in_terminal: {pages: [terminal], order: 20}
  answer.the_test: {pages: [corpus], order: 20, tables: [comparisons]}
  answer.what_differs: {pages: [front, terminal, corpus], order: 30}
  answer.word_order: {pages: [corpus], order: 45}
  answer.trust: {pages: [front, terminal], order: 60}
  sections.own_trust: {pages: [corpus], order: 60}
  sections.firmness: {pages: [front, terminal], order: 62}
  sections.contexts: {pages: [why], order: 40, tables: [differences]}
  sections.joint_tree: {pages: [trees], order: 10}
  sections.confounds: {pages: [checks], order: 10}
  sections.scale: {pages: [checks], order: 30}
  sections.variants: {pages: [checks], order: 40}
  sections.in_methods: {pages: [paragraph], order: 30}

figures:
  overview: {function: figures.overview, each: study}
  chance: {function: figures.chance}
  contexts: {function: figures.contexts, each: pair}
  joint-tree: {function: figures.joint_tree, each: pair, tree: true}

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
