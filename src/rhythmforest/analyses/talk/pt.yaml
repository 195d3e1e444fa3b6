talk:
  intro: Em 2005, Galves, Lacerda e Leonardi deram uma probabilidade a cada árvore de contextos e apresentaram a melhor de cada variedade. A do português europeu tinha probabilidade 0,99, em 31 textos com 148 887 símbolos ao todo. A do português brasileiro tinha 0,8, em 35 textos com 619 282 símbolos.
  repeated: Aqui repete-se a análise com a mesma fórmula e as mesmas opções (profundidade 3, c = 500), para cada grupo nos dois tamanhos, se houver texto bastante. Cada linha resume {count} amostras e descreve a árvore que foi a melhor em mais delas.
  columns: As folhas de uma árvore são os seus contextos. “Amostras vencidas” diz quantas vezes esta árvore foi a melhor, e “Vencedoras” quantas árvores distintas o foram alguma vez. A probabilidade é a sua média nas amostras que venceu.
  why: Os valores não têm de coincidir. Os textos e as árvores da palestra não estão disponíveis, e o codificador era outro. Ela deu uma só amostra, quando a vencedora muda de amostra para amostra. Além disso, as suas duas árvores foram ajustadas em tamanhos diferentes, o que basta para diferirem.
  kt: O mesmo com o estimador de Krichevsky–Trofimov, usado no teorema da palestra
  trees: Os contextos das árvores vencedoras

column:
  share: Amostras vencidas
  distinct_trees: Vencedoras
  posterior_when_best: Probabilidade
  published: Na palestra
  estimator: Estimador
