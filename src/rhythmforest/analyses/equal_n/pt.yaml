trees:
  heading: Árvores a igual tamanho
  drawn: As árvores só se podem comparar com a mesma quantidade de texto. Por isso, sortearam-se de cada grupo {count} amostras de {n} símbolos, em frases inteiras e repartidas por igual pelos seus {units}. A árvore mostrada é a que mais vezes foi a melhor.
  same: Os grupos têm a mesma árvore.
  unlike: As árvores não são idênticas. Isso, por si só, não indica dois ritmos, pois um ramo fraco aparece e desaparece de amostra para amostra.
  first_groups: As figuras mostram os primeiros {count} grupos; as tabelas têm todos.
  some_short: Os grupos sem texto bastante para este tamanho não aparecem.
  alone: "Só a árvore de {name}:"
  every_branch: Todas as ramificações, e quantas vezes aparecem

branch:
  heading: O que dizem os ramos que diferem
  intro: Aqui, “palavra” é a palavra prosódica. Nos exemplos, as sílabas acentuadas estão em negrito e o contexto está sublinhado.
  split: "Após {words} ({syllables}), a árvore de {splitting} recua mais um símbolo: o que veio logo antes ajuda a prever o que vem a seguir. A árvore de {others} não o faz."
  root: Na árvore de {splitting}, o último símbolo ajuda a prever o seguinte. Na de {others}, não.
  support: Quando os {units} são sorteados de novo, esta ramificação aparece em {shares}.
  share: "{share} das amostras de {name}"
  cases: Os casos que ela distingue

sizes:
  heading: Mais texto dá uma árvore maior
  intro: Um ramo só fica quando há texto bastante para mostrar que ele ajuda. Assim, duas árvores ajustadas a quantidades diferentes de texto diferem mesmo que o ritmo seja igual.

authors:
  heading: As suas árvores a igual tamanho
  trees:
    - Em amostras do mesmo tamanho ({n} símbolos), todos os {total} {units} têm a mesma melhor árvore. Tão pouco texto só mostra o que têm em comum.
    - Em amostras do mesmo tamanho ({n} símbolos), os {total} {units} têm {count} melhores árvores distintas, e {most} deles têm a mais comum. Com tão pouco texto, um ramo pode aparecer por acaso.
  own: A árvore no tamanho comum a todos os autores
  shared:
    - Em amostras de {n} símbolos, em que as árvores se podem comparar, esta foi a melhor mais vezes. Nenhum outro autor a tem.
    - Em amostras de {n} símbolos, em que as árvores se podem comparar, esta foi a melhor mais vezes. É a árvore de {count} autores.

figure:
  equal-n-trees: As melhores árvores a igual tamanho.
  equal-n-trees_caption: "Cada passo para a direita recua mais um símbolo. Ao lado de cada contexto estão as suas sílabas: TA é acentuada, ta é átona, | inicia uma palavra prosódica e ‖ termina a frase. {marks}"
  marks: Os ramos grossos e coloridos não estão em todas as árvores. O valor indicado diz quantas vezes a ramificação aparece quando os {units} do grupo são sorteados de novo; fica entre parênteses quando ela falta nesta árvore.
  facts: ["{count} folha, {n} símbolos", "{count} folhas, {n} símbolos"]
  growth: O tamanho da árvore e o da amostra.
  growth_caption: Cada linha é o número médio de folhas, ou contextos, da melhor árvore. A faixa vai do menor ao maior número entre as amostras.
  size: Símbolos na amostra
  leaves: Folhas da melhor árvore
  weights: Como a floresta muda durante a leitura.
  weights_caption: Uma amostra é lida desde o início, como na palestra de 2005. Cada linha é uma árvore que fica à frente por algum tempo. A altura da faixa é a sua probabilidade, de 0 a 1, com a priori da amostra inteira.
  read: Símbolos lidos
  tree: ["{count} folha", "{count} folhas"]

methods:
  trees: As árvores dos grupos foram comparadas com n = {n}, em {count} amostras de frases inteiras, equilibradas entre as unidades de cada grupo.
  support: O suporte de um ramo é a sua frequência em {count} reamostragens (bootstrap) dos {units}.

column:
  share: Amostras vencidas
  posterior: Probabilidade média
  in_tree: Na árvore
  split_share: Nas amostras
  support: Em grupos sorteados
