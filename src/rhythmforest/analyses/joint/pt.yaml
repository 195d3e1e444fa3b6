joint:
  heading: Uma árvore para os dois grupos
  intro: As pontas da árvore são os contextos que ajudam a prever a sílaba seguinte.
  some:
    - Segundo {corpus}, os grupos continuam de modo diferente após um dos {leaves}.
    - Segundo {corpus}, os grupos continuam de modo diferente após {count} dos {leaves}.
  none_different: Segundo {corpus}, os grupos diferem, mas nenhum contexto se destaca.
  none_no_difference: Com {corpus}, não se mostra que algum deles difira entre os grupos.
  face_value: Cada contexto recebe uma probabilidade de diferir, e a árvore inteira um fator de Bayes, que pesa “algum contexto difere” contra “nenhum difere”. Ambos podem exagerar; leia cada um com o seu p. A conclusão é a do teste, acima.
  for: O fator de Bayes é de {factor} para 1 a favor de uma diferença (p = {p}).
  against: O fator de Bayes é de {factor} para 1 contra uma diferença (p = {p}).
  over_a_million: mais de um milhão
  table: Todos os contextos da árvore, com exemplos
  methods: Na floresta conjunta de dois grupos, a lei de cada contexto era comum ou separada; o fator de Bayes e a probabilidade a posteriori de cada contexto diferir foram calibrados por até {count} permutações, esta última contra a maior entre todos os contextos.

figure:
  joint-tree: A árvore conjunta.
  joint-tree_caption: Cada passo para a direita recua mais uma sílaba. Um contexto está em vermelho se difere com probabilidade de 95% ou mais, e além do acaso (p).
  title: "{a} e {b}"

column:
  p_differs: Probabilidade de diferir
