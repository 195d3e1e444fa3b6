forests:
  trees: Uma árvore de contextos mostra até onde é preciso recuar para prever o símbolo seguinte, que é uma sílaba ou um fim de frase. Cada passo a partir da raiz recua mais um símbolo, e cada ponta, ou folha, é um contexto com as suas próprias probabilidades para o que vem a seguir.
  forest: Nenhuma árvore é certa. A floresta dá uma probabilidade a cada árvore que recua no máximo {depth} símbolos.
  heading: As árvores mais prováveis de cada variedade
  sizes: Mais texto dá uma árvore maior. Estas foram ajustadas a quantidades diferentes de texto, de modo que uma diferença entre elas nada diz sobre as variedades.
  columns: Uma árvore “ramifica” um contexto se, depois dele, recua ainda mais. As últimas colunas dizem em que uma árvore difere da melhor.
  drawn: A melhor árvore de {name}
  named: As árvores indicadas na configuração

own:
  heading: A melhor árvore
  intro: Esta árvore mostra até onde é preciso recuar para prever a sílaba seguinte. Mais texto dá uma árvore maior; não a compare com outra ajustada a uma quantidade diferente.
  others: As árvores mais prováveis a seguir a esta
  contexts: O que se segue aos contextos mais comuns
  laws: "As últimas colunas dão a frequência do que vem a seguir: uma sílaba átona (…ta) ou acentuada (…TA) da mesma palavra prosódica, uma nova de início átono (|ta) ou acentuado (|TA), ou o fim da frase (‖). Os exemplos são expressões comuns de todo o corpus ({corpus}), com as sílabas acentuadas em negrito e o contexto sublinhado."

figure:
  facts: "{n} símbolos; probabilidade {p}"
  variety: &title "A melhor árvore de {whose}."
  variety_caption: &caption "Cada passo para a direita recua mais um símbolo. Ao lado de cada contexto estão as suas sílabas: TA é acentuada, ta é átona, | inicia uma palavra prosódica e ‖ termina uma frase. A barra mostra o que vem a seguir: 0 e 1 continuam a palavra, sem e com acento; 2 e 3 iniciam outra; 4 termina a frase."
  author: *title
  author_caption: *caption

methods:
  forest: Para cada variedade e autor, calculou-se exatamente uma floresta probabilística ({source}) sobre {trees} de profundidade até {depth}, com {estimator} e {prior}.
  rhythm: todas as árvores de contextos admissíveis
  all: todas as árvores de contextos
  galves2005: um fator a priori de 1/({c} n) por folha, sendo n o número de símbolos
  bct: a distribuição a priori das Bayesian Context Trees ({source})

column:
  adds: Ramifica também
  lacks: Não ramifica
  name: Nome
