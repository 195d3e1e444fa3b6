wording:
  forests:
    trees:
      en: >-
        A context tree shows how far back one must look to predict the next symbol, which is a
        syllable or a sentence end. Each step from its root looks one symbol further back, and each
        tip, or leaf, is a context with its own probabilities for what comes next.
      pt: >-
        Uma árvore de contextos mostra até onde é preciso recuar para prever o símbolo seguinte, que
        é uma sílaba ou um fim de frase. Cada passo a partir da raiz recua mais um símbolo, e cada
        ponta, ou folha, é um contexto com as suas próprias probabilidades para o que vem a seguir.
    forest:
      en: >-
        No one tree is certain. The forest gives a probability to every tree that looks at most
        {depth} symbols back.
      pt: >-
        Nenhuma árvore é certa. A floresta dá uma probabilidade a cada árvore que recua no máximo
        {depth} símbolos.
    heading:
      en: Each variety's most probable trees
      pt: As árvores mais prováveis de cada variedade
    sizes:
      en: >-
        More text gives a larger tree. These are fitted to different amounts of text, so a
        difference between them says nothing about the varieties.
      pt: >-
        Mais texto dá uma árvore maior. Estas foram ajustadas a quantidades diferentes de texto, de
        modo que uma diferença entre elas nada diz sobre as variedades.
    columns:
      en: >-
        A tree “splits” a context if it looks further back after it. The last columns say how a tree
        differs from the best one.
      pt: >-
        Uma árvore “ramifica” um contexto se, depois dele, recua ainda mais. As últimas colunas
        dizem em que uma árvore difere da melhor.
    drawn:
      en: The best tree of {name}
      pt: A melhor árvore de {name}
    named: {en: The trees that you named, pt: As árvores indicadas na configuração}

  own:
    heading: {en: The best tree, pt: A melhor árvore}
    intro:
      en: >-
        This tree shows how far back one must look to predict the next syllable. More text gives a
        larger tree, so do not compare it with one fitted to another amount.
      pt: >-
        Esta árvore mostra até onde é preciso recuar para prever a sílaba seguinte. Mais texto dá
        uma árvore maior; não a compare com outra ajustada a uma quantidade diferente.
    others: {en: The next most probable trees, pt: As árvores mais prováveis a seguir a esta}
    contexts:
      en: What follows the commonest contexts
      pt: O que se segue aos contextos mais comuns
    laws:
      en: >-
        The last columns give how often each thing comes next: an unstressed (…ta) or stressed (…TA)
        syllable of the same prosodic word, a new one that starts unstressed (|ta) or stressed
        (|TA), or the sentence's end (‖). The examples are common phrases of {corpus} as a whole,
        with the stressed syllables in bold and the context underlined.
      pt: >-
        As últimas colunas dão a frequência do que vem a seguir: uma sílaba átona (…ta) ou acentuada
        (…TA) da mesma palavra prosódica, uma nova de início átono (|ta) ou acentuado (|TA), ou o
        fim da frase (‖). Os exemplos são expressões comuns d{corpus} em conjunto, com as sílabas
        acentuadas em negrito e o contexto sublinhado.

  figure:
    facts:
      en: '{n} symbols; probability {posterior:probability}'
      pt: '{n} símbolos; probabilidade {posterior:probability}'
    variety:
      en: The best tree of {whose}.
      pt: A melhor árvore de {whose}.
    variety_caption:
      en: >-
        Each step to the right looks one symbol further back. Beside each context are its syllables:
        TA is stressed, ta unstressed, | starts a prosodic word and ‖ ends a sentence. The bar shows
        what comes next: 0 and 1 continue the word, unstressed and stressed; 2 and 3 start a new
        one; 4 ends the sentence.
      pt: >-
        Cada passo para a direita recua mais um símbolo. Ao lado de cada contexto estão as suas
        sílabas: TA é acentuada, ta é átona, | inicia uma palavra prosódica e ‖ termina uma frase. A
        barra mostra o que vem a seguir: 0 e 1 continuam a palavra, sem e com acento; 2 e 3 iniciam
        outra; 4 termina a frase.
    author:
      en: The best tree of {whose}.
      pt: A melhor árvore de {whose}.
    author_caption:
      en: >-
        Each step to the right looks one symbol further back. Beside each context are its syllables:
        TA is stressed, ta unstressed, | starts a prosodic word and ‖ ends a sentence. The bar shows
        what comes next: 0 and 1 continue the word, unstressed and stressed; 2 and 3 start a new
        one; 4 ends the sentence.
      pt: >-
        Cada passo para a direita recua mais um símbolo. Ao lado de cada contexto estão as suas
        sílabas: TA é acentuada, ta é átona, | inicia uma palavra prosódica e ‖ termina uma frase. A
        barra mostra o que vem a seguir: 0 e 1 continuam a palavra, sem e com acento; 2 e 3 iniciam
        outra; 4 termina a frase.

  methods:
    forest:
      en: >-
        For each variety and author, a probabilistic forest ({source}) was computed exactly over
        {trees} of depth at most {depth}, with {estimator:estimator} and {prior}.
      pt: >-
        Para cada variedade e autor, calculou-se exatamente uma floresta probabilística ({source})
        sobre {trees} de profundidade até {depth}, com {estimator:estimator} e {prior}.
    rhythm: {en: all trees of admissible contexts, pt: todas as árvores de contextos admissíveis}
    all: {en: all context trees, pt: todas as árvores de contextos}
    galves2005:
      en: a prior factor of 1/({prior_c:plain} n) for each leaf, n being the number of symbols
      pt: um fator a priori de 1/({prior_c:plain} n) por folha, sendo n o número de símbolos
    bct:
      en: the prior of Bayesian Context Trees ({source})
      pt: a distribuição a priori das Bayesian Context Trees ({source})

  column:
    adds: {en: Also splits, pt: Ramifica também}
    lacks: {en: Does not split, pt: Não ramifica}
    name: {en: Name, pt: Nome}
