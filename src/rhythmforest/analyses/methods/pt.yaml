single:
  heading: Outras maneiras de escolher uma árvore
  intro: A floresta pesa todas as árvores, enquanto os métodos anteriores escolhem uma só. Aqui, cada método vê a mesma amostra de {n} símbolos de cada grupo. A última coluna conta as ramificações que estão só na sua árvore ou só na melhor da floresta.
  steadier: Qual dos métodos é mais estável?
  stability: Um bom método mantém a sua árvore quando pouco mudou. Aqui ele recebe outra amostra, ou a mesma com uma curta sequência aleatória inserida cinco vezes, como um cabeçalho de página. Um limite de profundidade estabiliza qualquer método, e por isso o algoritmo Contexto é usado com o limite da floresta e sem limite.

method:
  forest: Floresta
  bct: Bayesian Context Trees
  bic: BIC
  smc: Critério do Menor Maximizador
  context: Algoritmo Contexto
  context_unlimited: Algoritmo Contexto, sem limite
change: {resampling: outra amostra, spurious: sequência inserida}

column:
  method: Método
  longest: Maior contexto
  from_forest: Difere da floresta
  change: Com
  changed: A árvore mudou
  distance: Nós mudados
