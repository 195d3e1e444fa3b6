settings:
  heading: As árvores com outras opções
  intro: "Uma árvore depende de escolhas que os textos não fazem: como se estima o seu ajuste, o preço c de uma folha e até onde ela pode recuar. As amostras de igual tamanho foram ajustadas com {count} opções, incluindo a do estudo."
  alike: Os grupos têm a mesma árvore em {count} delas.
  each: A árvore com cada opção
  columns: Cada linha é a árvore que foi a melhor em mais amostras. As duas últimas colunas contam as ramificações presentes em só uma de duas árvores.

setting:
  standard: a do estudo
  estimator: estimador {value}
  prior_c: c = {value}
  depth: profundidade {value}
  no_sentence_ends: sem fins de frase
  recoding: "recodificação: {value}"
  subset: os textos de “{value}”, sem recodificar

column:
  variant: Opção
  share: Amostras vencidas
  from_standard: Difere da do estudo
  from_others: Difere de outros grupos
