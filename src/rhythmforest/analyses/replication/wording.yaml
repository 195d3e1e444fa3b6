wording:
  replication:
    found:
      en: The direction of the difference{between} in {corpus} recurs {found}.
      pt: A direção da diferença{between} n{corpus} repete-se {found}.
    missed:
      en: The direction of the difference{between} in {corpus} is not confirmed {missed}.
      pt: A direção da diferença{between} n{corpus} não se confirma {missed}.
    found_missed:
      en: >-
        The direction of the difference{between} in {corpus} recurs {found}, but is not confirmed
        {missed}.
      pt: A direção da diferença{between} n{corpus} repete-se {found}, mas não se confirma {missed}.
    between:
      en: ' between {a} and {b}'
      pt: ' entre {a} e {b}'
    heading: {en: 'Does the difference recur?', pt: 'A diferença repete-se?'}
    intro:
      en: >-
        One corpus says which patterns are commoner in which group. That recipe is then applied,
        unchanged, to another corpus, to see whether it separates the same groups there, the same
        way round. This is tried even where the first corpus's own difference was too weak to count.
        A “no” may only mean too few authors.
      pt: >-
        Um corpus diz que padrões são mais comuns em cada grupo. Essa receita é depois aplicada, sem
        mudanças, a outro corpus, para ver se nele separa os mesmos grupos, no mesmo sentido. Isto é
        tentado mesmo quando a diferença do primeiro corpus era fraca demais para contar. Um “não”
        pode significar apenas que há poucos autores.
    methods:
      en: >-
        For replication, each corpus's difference of mean standardised residuals gave a direction,
        on which the units of each other corpus were projected and compared by a one-sided
        permutation test of Welch's t, with Holm's adjustment for the directions tried.
      pt: >-
        Para a replicação, a diferença dos resíduos padronizados médios de cada corpus deu uma
        direção, sobre a qual as unidades de cada outro corpus foram projetadas e comparadas por um
        teste de permutação unilateral do t de Welch, com o ajuste de Holm para as direções
        tentadas.
    place:
      en: in {corpus} (p = {p_adjusted:p})
      pt: n{corpus} (p = {p_adjusted:p})

  column:
    corpus: {en: Tried on, pt: Tentada com}
    direction_from: {en: Difference seen in, pt: Diferença obtida com}
    replicates: {en: Recurs, pt: Repete-se}
