accuracy:
  heading: Pode situar-se um texto pelos seus padrões de acento?
  group: Cada um de {cases} textos foi escondido, com tudo o mais do seu autor, e atribuído ao mais próximo dos {count} grupos.
  author: Cada um de {cases} textos foi escondido e atribuído ao mais próximo de {count} autores, cujos outros textos ficaram à vista. Os autores contam por igual, tenham quantos textos tiverem.
  right: Acertou-se em {accuracy} das vezes (intervalo de 95%, de {low} a {high}), quando um palpite dá {chance}.
  useless: Isto não é claramente melhor do que um palpite, pelo que uma atribuição destas diz pouco ou nada.
  by_length: O acerto conforme o tamanho do texto
  whole: textos inteiros
  at_length: Acertos neste tamanho
  samples: Estas amostras não entram em nenhum ajuste ou teste. A página de cada uma tem os grupos, autores e textos mais próximos.

sample:
  heading: Onde se situa
  intro: Há sempre algo mais próximo, mesmo de um texto diferente de todos. As probabilidades só valem se a amostra vier mesmo de um dos grupos ou autores do estudo.
  group: Grupo mais próximo
  author: Autor mais próximo
  text: Texto mais próximo
  tested: Em trechos escondidos de tamanho semelhante, o mais próximo era o certo em {accuracy} das vezes, quando um palpite dá {chance}.
  useless: Isso não é claramente melhor; não tire conclusões desta ordem.
  untested: O estudo tem poucos textos para experimentar isto com textos escondidos, e por isso não há probabilidades. Não tire conclusões desta ordem.
  distance: A distância mede-se em desvios-padrão entre trechos de um mesmo autor, com todos os padrões em conjunto. Uma amostra curta fica longe de tudo, e por isso só a ordem importa.

methods:
  placement: Os textos foram situados por discriminantes lineares sobre as taxas do símbolo seguinte nos contextos de profundidade 3, com covariância regularizada ({source}); as probabilidades foram calibradas em textos postos de parte, de tamanho semelhante.

level: {group: grupo, author: autor}

column:
  level: Situado por
  length: Símbolos
  accuracy: Acertos
  chance: Por palpite
  above_chance: Supera o palpite
  sample: Amostra
  probability: Probabilidade
  text_id: Título
  distance: Distância
