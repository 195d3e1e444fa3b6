known:
  heading: A floresta encontra uma árvore conhecida?
  intro:
    - A palestra de 2005 prova que, com texto bastante, a floresta encontra a árvore de que o texto veio. Para o ver acontecer, simularam-se códigos a partir de uma árvore conhecida de uma folha.
    - A palestra de 2005 prova que, com texto bastante, a floresta encontra a árvore de que o texto veio. Para o ver acontecer, simularam-se códigos a partir de uma árvore conhecida de {count} folhas.
  found: Com o estimador deste estudo, essa árvore foi a melhor em todas as {count} simulações a partir de {n} símbolos.
  missed: Com o estimador deste estudo, nem {n} símbolos bastaram sempre para a encontrar.

legend: {kt: Krichevsky–Trofimov, galves2005: a fórmula da palestra, ml: máxima verossimilhança, laplace: Laplace}

figure:
  consistency: A probabilidade da árvore verdadeira.
  consistency_caption: A árvore conhecida é a da variedade com mais textos, sem os ramos mais fracos. Cada linha é uma maneira de estimar o ajuste de uma árvore, em média sobre as simulações.
  size: Símbolos simulados
  true_tree: Probabilidade da árvore verdadeira
