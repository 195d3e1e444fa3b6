replication:
  found: A diferença{between} obtida com {source} repete-se com {found}.
  missed: A diferença{between} obtida com {source} não se confirma com {missed}.
  found_missed: A diferença{between} obtida com {source} repete-se com {found}, mas não se confirma com {missed}.
  between: " entre {a} e {b}"
  heading: A diferença repete-se?
  intro: >-
    Um corpus diz que padrões são mais comuns em cada grupo. Essa receita é depois aplicada, sem
    mudanças, a outro corpus, para ver se nele separa os mesmos grupos, no mesmo sentido. Isto é
    tentado mesmo quando a diferença do primeiro corpus era fraca demais para contar. Um “não” pode
    significar apenas que há poucos autores.
  methods: Para a replicação, a diferença dos resíduos padronizados médios de cada corpus deu uma direção, sobre a qual as unidades de cada outro corpus foram projetadas e testadas por permutação unilateral, com o ajuste de Holm às direções tentadas.

column:
  corpus: Tentada com
  direction_from: Diferença obtida com
  pair: Grupos
  replicates: Repete-se
