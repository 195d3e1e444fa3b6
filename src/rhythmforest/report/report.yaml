# The works that any section may cite.
references:
  galves2005:
    short: Galves, Lacerda & Leonardi 2005
    full: >-
      Galves, A., Lacerda, D. & Leonardi, F. (2005). Probabilistic forests: an application to the
      rhythmic distinction between Brazilian and European Portuguese [Talk]. Instituto de
      Matemática e Estatística, Universidade de São Paulo.
  galves2012:
    short: Galves et al. 2012
    full: >-
      Galves, A., Galves, C., García, J. E., Garcia, N. L. & Leonardi, F. (2012). Context tree
      selection and linguistic rhythm retrieval from written texts. The Annals of Applied
      Statistics, 6(1), 186–209. arXiv:0902.3619.
  rhythmforest:
    short: The rhythmforest contributors n.d.
    full: >-
      The rhythmforest contributors (n.d.). rhythmforest: the rhythm of written Portuguese, compared
      with probabilistic forests (version {version}) [Computer software].
