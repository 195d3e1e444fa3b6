wording:
  trees:
    heading: {en: Trees at equal size, pt: Árvores a igual tamanho}
    drawn:
      en: >-
        Trees can be compared only on equal amounts of text. So {draws} samples of {n} symbols were
        drawn from each group, in whole sentences and evenly from its {units}. The tree shown is the
        one that was best most often.
      pt: >-
        As árvores só se podem comparar com a mesma quantidade de texto. Por isso, sortearam-se de
        cada grupo {draws} amostras de {n} símbolos, em frases inteiras e repartidas por igual pelos
        seus {units}. A árvore mostrada é a que mais vezes foi a melhor.
    same:
      en: >-
        In {corpus}, {groups:short} have the same tree. A tree says only which contexts matter, so
        groups that share one may still differ in what follows them.
      pt: >-
        N{corpus}, {groups:short} têm a mesma árvore. Uma árvore só diz que contextos importam, e
        grupos que a partilham ainda podem diferir no que se lhes segue.
    unlike:
      en: >-
        In {corpus}, the trees of {groups:short} are not identical. That alone is no evidence of two
        rhythms, since a weak branch comes and goes from sample to sample.
      pt: >-
        N{corpus}, as árvores de {groups:short} não são idênticas. Isso, por si só, não indica dois
        ritmos, pois um ramo fraco aparece e desaparece de amostra para amostra.
    first_groups:
      en: The figures show the first {count} of them.
      pt: As figuras mostram os primeiros {count} deles.
    some_short:
      en: Only the 12 largest groups can be shown, and none with too little text for this size.
      pt: Só podem aparecer os 12 maiores grupos, e nenhum sem texto bastante para este tamanho.
    alone:
      en: 'The tree of {group:group} alone:'
      pt: 'Só a árvore de {group:group}:'
    every_branch:
      en: Every branching, and how often it appears
      pt: Todas as ramificações, e quantas vezes aparecem

  branch:
    heading: {en: What the differing branches say, pt: O que dizem os ramos que diferem}
    intro:
      en: >-
        Here a “word” is a prosodic word. In the phrases, stressed syllables are bold and the
        context is underlined.
      pt: >-
        Aqui, “palavra” é a palavra prosódica. Nos exemplos, as sílabas acentuadas estão em negrito
        e o contexto está sublinhado.
    split:
      en: >-
        After {context:describe} ({context:syllables}), the tree of {splitting:short} looks one
        symbol further back: what came just before helps to predict what comes next. The tree of
        {others:short} does not.
      pt: >-
        Após {context:describe} ({context:syllables}), a árvore de {splitting:short} recua mais um
        símbolo: o que veio logo antes ajuda a prever o que vem a seguir. A árvore de {others:short}
        não o faz.
    root:
      en: >-
        In the tree of {splitting:short}, the last symbol helps to predict the next. In that of
        {others:short}, it does not.
      pt: >-
        Na árvore de {splitting:short}, o último símbolo ajuda a prever o seguinte. Na de
        {others:short}, não.
    support:
      en: When the {units} are drawn again at random, this branching appears in {shares}.
      pt: Quando os {units} são sorteados de novo, esta ramificação aparece em {shares}.
    share:
      en: '{support:percent} of the samples of {group:short}'
      pt: '{support:percent} das amostras de {group:short}'
    cases: {en: The cases that it tells apart, pt: Os casos que ela distingue}

  sizes:
    heading: {en: More text gives a larger tree, pt: Mais texto dá uma árvore maior}
    intro:
      en: >-
        A branch is kept only when there is enough text to show that it helps. So two trees fitted
        to different amounts of text differ even if the rhythm is the same.
      pt: >-
        Um ramo só fica quando há texto bastante para mostrar que ele ajuda. Assim, duas árvores
        ajustadas a quantidades diferentes de texto diferem mesmo que o ritmo seja igual.

  authors:
    heading: {en: Their trees at equal size, pt: As suas árvores a igual tamanho}
    trees:
      en:
        - >-
          On samples of one size ({n} symbols), the {total} {units} that were tried have the same
          best tree. Samples of that size show only what they have in common.
        - >-
          On samples of one size ({n} symbols), the {total} {units} that were tried have {count}
          different best trees, and {most} of them share the commonest. A branch may come and go by
          chance.
      pt:
        - >-
          Em amostras do mesmo tamanho ({n} símbolos), os {total} {units} examinados têm a mesma
          melhor árvore. Amostras desse tamanho só mostram o que têm em comum.
        - >-
          Em amostras do mesmo tamanho ({n} símbolos), os {total} {units} examinados têm {count}
          melhores árvores distintas, e {most} deles têm a mais comum. Um ramo pode aparecer por
          acaso.
    own:
      en: The tree at the size that all authors share
      pt: A árvore no tamanho comum a todos os autores
    shared:
      en:
        - >-
          On samples of {n} symbols, where trees can be compared, this one was best most often. No
          other author has it.
        - >-
          On samples of {n} symbols, where trees can be compared, this one was best most often.
          {count} authors have it.
      pt:
        - >-
          Em amostras de {n} símbolos, em que as árvores se podem comparar, esta foi a melhor mais
          vezes. Nenhum outro autor a tem.
        - >-
          Em amostras de {n} símbolos, em que as árvores se podem comparar, esta foi a melhor mais
          vezes. É a árvore de {count} autores.

  figure:
    equal-n-trees: {en: The best trees at equal size., pt: As melhores árvores a igual tamanho.}
    equal-n-trees_caption:
      en: >-
        Each step to the right looks one symbol further back. Beside each context are its syllables:
        TA is stressed, ta unstressed, | starts a prosodic word and ‖ ends a sentence. {marks}
      pt: >-
        Cada passo para a direita recua mais um símbolo. Ao lado de cada contexto estão as suas
        sílabas: TA é acentuada, ta é átona, | inicia uma palavra prosódica e ‖ termina a frase.
        {marks}
    marks:
      en: >-
        Heavy coloured branches are not in every tree. A percentage says how often the branching
        appears when that group's {units} are drawn again at random; it is in brackets where this
        tree lacks it.
      pt: >-
        Os ramos grossos e coloridos não estão em todas as árvores. O valor indicado diz quantas
        vezes a ramificação aparece quando os {units} do grupo são sorteados de novo; fica entre
        parênteses quando ela falta nesta árvore.
    facts:
      en:
        - '{count} leaf, {n} symbols'
        - '{count} leaves, {n} symbols'
      pt:
        - '{count} folha, {n} símbolos'
        - '{count} folhas, {n} símbolos'
    growth: {en: The tree's size against the sample's., pt: O tamanho da árvore e o da amostra.}
    growth_caption:
      en: >-
        A line is the best tree's mean number of leaves, or contexts. Its band runs from the fewest
        to the most over the samples.
      pt: >-
        Cada linha é o número médio de folhas, ou contextos, da melhor árvore. A faixa vai do menor
        ao maior número entre as amostras.
    size: {en: Symbols in the sample, pt: Símbolos na amostra}
    leaves: {en: Leaves of the best tree, pt: Folhas da melhor árvore}
    weights: {en: How the forest changes as it reads., pt: Como a floresta muda durante a leitura.}
    weights_caption:
      en: >-
        One sample is read from its start, as in the 2005 talk. Each row is a tree that takes the
        lead for a while. The band's height is its probability, from 0 to 1, under the prior of the
        whole sample.
      pt: >-
        Uma amostra é lida desde o início, como na palestra de 2005. Cada linha é uma árvore que
        fica à frente por algum tempo. A altura da faixa é a sua probabilidade, de 0 a 1, com a
        priori da amostra inteira.
    read: {en: Symbols read, pt: Símbolos lidos}
    tree:
      en:
        - '{count} leaf'
        - '{count} leaves'
      pt:
        - '{count} folha'
        - '{count} folhas'
    consistency: {en: The true tree's probability., pt: A probabilidade da árvore verdadeira.}
    consistency_caption:
      en: >-
        The known tree is that of the variety with most texts, without its weakest branches. Each
        line is one way of estimating a tree's fit, averaged over the simulations.
      pt: >-
        A árvore conhecida é a da variedade com mais textos, sem os ramos mais fracos. Cada linha é
        uma maneira de estimar o ajuste de uma árvore, em média sobre as simulações.
    consistency_size: {en: Simulated symbols, pt: Símbolos simulados}
    true_tree: {en: Probability of the true tree, pt: Probabilidade da árvore verdadeira}
    kept:
      en: '{support:percent}'
      pt: '{support:percent}'
    lacked:
      en: ({support:percent})
      pt: ({support:percent})

  methods:
    trees:
      en: >-
        The groups' trees were compared on samples of whole sentences, balanced over each group's
        units: {sizes}.
      pt: >-
        As árvores dos grupos foram comparadas em amostras de frases inteiras, equilibradas entre as
        unidades de cada grupo: {sizes}.
    support:
      en: A branch's support is its frequency in up to {count} bootstrap resamples of units.
      pt: >-
        O suporte de um ramo é a sua frequência em até {count} reamostragens (bootstrap) das
        unidades.
    size:
      en: '{draws} of {n} symbols for {corpus}'
      pt: '{draws} de {n} símbolos n{corpus}'

  column:
    share: {en: Samples won, pt: Amostras vencidas}
    posterior: {en: Mean probability, pt: Probabilidade média}
    in_tree: {en: In the tree, pt: Na árvore}
    split_share: {en: In samples, pt: Nas amostras}
    support: {en: In redrawn groups, pt: Em grupos sorteados}
    variant: {en: Setting, pt: Opção}
    from_standard: {en: Unlike the study's own, pt: Difere da do estudo}
    from_others: {en: Unlike other groups, pt: Difere de outros grupos}
    method: {en: Method, pt: Método}
    longest: {en: Longest context, pt: Maior contexto}
    from_forest: {en: Unlike the forest, pt: Difere da floresta}
    change: {en: Given, pt: Com}
    changed: {en: Tree changed, pt: A árvore mudou}
    distance: {en: Nodes changed, pt: Nós mudados}
    distinct_trees: {en: Winners, pt: Vencedoras}
    posterior_when_best: {en: Probability, pt: Probabilidade}
    published: {en: In the talk, pt: Na palestra}
    estimator: {en: Estimator, pt: Estimador}

  settings:
    heading: {en: The trees under other settings, pt: As árvores com outras opções}
    intro:
      en: >-
        A tree depends on choices that the texts do not make: how its fit is estimated, the price c
        of a leaf, and how far back it may look.
      pt: >-
        Uma árvore depende de escolhas que os textos não fazem: como se estima o seu ajuste, o preço
        c de uma folha e até onde ela pode recuar.
    alike:
      en: The groups have the same tree under {count} of them.
      pt: Os grupos têm a mesma árvore em {count} delas.
    each: {en: The tree under each setting, pt: A árvore com cada opção}
    columns:
      en: >-
        Each row is the tree that was best in most samples. The last two columns count the
        branchings found in only one of two trees.
      pt: >-
        Cada linha é a árvore que foi a melhor em mais amostras. As duas últimas colunas contam as
        ramificações presentes em só uma de duas árvores.
    count:
      en: The samples of equal size were fitted under {count} settings, the study's own included.
      pt: As amostras de igual tamanho foram ajustadas com {count} opções, incluindo a do estudo.

  setting:
    standard: {en: the study's own, pt: a do estudo}
    estimator:
      en: estimator {value}
      pt: estimador {value}
    prior_c:
      en: c = {value}
      pt: c = {value}
    depth:
      en: depth {value}
      pt: profundidade {value}
    no_sentence_ends: {en: without sentence ends, pt: sem fins de frase}
    recoding:
      en: 'recoded: {value}'
      pt: 'recodificação: {value}'
    subset:
      en: the texts of “{value}”, not recoded
      pt: os textos de “{value}”, sem recodificar

  single:
    heading: {en: Other ways to choose a tree, pt: Outras maneiras de escolher uma árvore}
    sample:
      en: >-
        The forest weighs every tree, while earlier methods choose just one. Here each method sees
        the same sample of {n} symbols from each group. The last column counts the branchings found
        in only one of its tree and the forest's best. The texts are those of {corpus}.
      pt: >-
        A floresta pesa todas as árvores, enquanto os métodos anteriores escolhem uma só. Aqui, cada
        método vê a mesma amostra de {n} símbolos de cada grupo. A última coluna conta as
        ramificações que estão só na sua árvore ou só na melhor da floresta. Os textos vêm
        d{corpus}.
    steadier: {en: 'Which method is steadier?', pt: 'Qual dos métodos é mais estável?'}
    stability:
      en: >-
        A good method keeps its tree when little has changed. Here it is given another sample, or
        the same one with a short random string added five times, as a running head might be. A
        depth limit steadies any method, so the Context algorithm is run both with the forest's
        limit and without one.
      pt: >-
        Um bom método mantém a sua árvore quando pouco mudou. Aqui ele recebe outra amostra, ou a
        mesma com uma curta sequência aleatória inserida cinco vezes, como um cabeçalho de página.
        Um limite de profundidade estabiliza qualquer método, e por isso o algoritmo Contexto é
        usado com o limite da floresta e sem limite.

  method:
    forest: {en: Forest, pt: Floresta}
    bct: {en: Bayesian Context Trees, pt: Bayesian Context Trees}
    bic: {en: BIC, pt: BIC}
    smc: {en: Smallest Maximizer Criterion, pt: Critério do Menor Maximizador}
    context: {en: Context algorithm, pt: Algoritmo Contexto}
    context_unlimited: {en: 'Context algorithm, no limit', pt: 'Algoritmo Contexto, sem limite'}

  change:
    resampling: {en: another sample, pt: outra amostra}
    spurious: {en: string added, pt: sequência inserida}

  known:
    heading:
      en: Does the forest find a known tree?
      pt: A floresta encontra uma árvore conhecida?
    tree:
      en:
        - >-
          The 2005 talk proves that, given enough text, the forest finds the tree that the text came
          from. To see it happen, codes were simulated from a known tree of one leaf.
        - >-
          The 2005 talk proves that, given enough text, the forest finds the tree that the text came
          from. To see it happen, codes were simulated from a known tree of {count} leaves.
      pt:
        - >-
          A palestra de 2005 prova que, com texto bastante, a floresta encontra a árvore de que o
          texto veio. Para o ver acontecer, simularam-se códigos a partir de uma árvore conhecida de
          uma folha.
        - >-
          A palestra de 2005 prova que, com texto bastante, a floresta encontra a árvore de que o
          texto veio. Para o ver acontecer, simularam-se códigos a partir de uma árvore conhecida de
          {count} folhas.
    found:
      en: >-
        With this study's estimator, that tree was best in all {draws} simulations from {n} symbols
        on.
      pt: >-
        Com o estimador deste estudo, essa árvore foi a melhor em todas as {draws} simulações a
        partir de {n} símbolos.
    missed:
      en: With this study's estimator, even {n} symbols were not always enough to find it.
      pt: Com o estimador deste estudo, nem {n} símbolos bastaram sempre para a encontrar.

  legend:
    kt: {en: Krichevsky–Trofimov, pt: Krichevsky–Trofimov}
    galves2005: {en: the talk's formula, pt: a fórmula da palestra}
    ml: {en: maximum likelihood, pt: máxima verossimilhança}
    laplace: {en: Laplace, pt: Laplace}

  talk:
    intro:
      en: >-
        In 2005, Galves, Lacerda and Leonardi gave a probability to every context tree, and reported
        the best one for each variety. For European Portuguese it had probability 0.99, on 31 texts
        of 148,887 symbols in all. For Brazilian Portuguese it had 0.8, on 35 texts of 619,282
        symbols.
      pt: >-
        Em 2005, Galves, Lacerda e Leonardi deram uma probabilidade a cada árvore de contextos e
        apresentaram a melhor de cada variedade. A do português europeu tinha probabilidade 0,99, em
        31 textos com 148 887 símbolos ao todo. A do português brasileiro tinha 0,8, em 35 textos
        com 619 282 símbolos.
    repeated:
      en: >-
        Here their analysis is repeated with their formula and settings (depth 3, c = 500), for each
        group at both sizes, if it has that much text. Each row sums up {draws} samples, and
        describes the tree that was best in most of them. The texts are those of {corpus}.
      pt: >-
        Aqui repete-se a análise com a mesma fórmula e as mesmas opções (profundidade 3, c = 500),
        para cada grupo nos dois tamanhos, se houver texto bastante. Cada linha resume {draws}
        amostras e descreve a árvore que foi a melhor em mais delas. Os textos vêm d{corpus}.
    columns:
      en: >-
        A tree's leaves are its contexts. “Samples won” is how often this tree was best, and
        “Winners” how many different trees were ever best. The probability is its mean in the
        samples that it won.
      pt: >-
        As folhas de uma árvore são os seus contextos. “Amostras vencidas” diz quantas vezes esta
        árvore foi a melhor, e “Vencedoras” quantas árvores distintas o foram alguma vez. A
        probabilidade é a sua média nas amostras que venceu.
    why:
      en: >-
        The figures need not agree. The talk's texts and trees are not available, and its coder was
        another. It gave one sample, whereas the winner changes from sample to sample. Its two trees
        were also fitted at different sizes, which is enough to make them differ.
      pt: >-
        Os valores não têm de coincidir. Os textos e as árvores da palestra não estão disponíveis, e
        o codificador era outro. Ela deu uma só amostra, quando a vencedora muda de amostra para
        amostra. Além disso, as suas duas árvores foram ajustadas em tamanhos diferentes, o que
        basta para diferirem.
    kt:
      en: The same with the Krichevsky–Trofimov estimator, which the talk's theorem uses
      pt: O mesmo com o estimador de Krichevsky–Trofimov, usado no teorema da palestra
    trees: {en: The winning trees' contexts, pt: Os contextos das árvores vencedoras}
