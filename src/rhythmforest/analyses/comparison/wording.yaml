wording:
  headline:
    different:
      en: Written texts of {groups} differ in their stress patterns.
      pt: Os textos escritos de {groups} diferem nos padrões acentuais.
    different_several:
      en: Written texts of {groups} are not all alike in their stress patterns.
      pt: Os textos escritos de {groups} não têm todos os mesmos padrões acentuais.
    no_difference:
      en: No difference in stress patterns was found between {groups}.
      pt: Não se encontrou diferença de padrões acentuais entre {groups}.
    too_few_units:
      en: There is too little evidence to compare {groups}.
      pt: Os dados não bastam para comparar {groups}.
    too_few_units_in:
      en: There is too little evidence in {corpus} to compare {groups}.
      pt: N{corpus} não há dados bastantes para comparar {groups}.
    different_in:
      en: Written texts of {groups} differ in their stress patterns, {different}.
      pt: Os textos escritos de {groups} diferem nos padrões acentuais {different}.
    different_in_several:
      en: Written texts of {groups} are not all alike in their stress patterns, {different}.
      pt: Os textos escritos de {groups} não têm todos os mesmos padrões acentuais {different}.
    no_difference_in:
      en: No difference in stress patterns was found between {groups}, {no_difference}.
      pt: Não se encontrou diferença de padrões acentuais entre {groups}, {no_difference}.
    mixed:
      en: >-
        Written texts of {groups} differ in their stress patterns {different}. No difference was
        found {no_difference}.
      pt: >-
        Os textos escritos de {groups} diferem nos padrões acentuais {different}. Não se encontrou
        diferença {no_difference}.
    mixed_several:
      en: >-
        Written texts of {groups} are not all alike in their stress patterns {different}. No
        difference was found {no_difference}.
      pt: >-
        Os textos escritos de {groups} não têm todos os mesmos padrões acentuais {different}. Não se
        encontrou diferença {no_difference}.
    one_group:
      en: There is one group, {groups}, so no groups are compared.
      pt: Há um só grupo, {groups}, e por isso não se comparam grupos.
    coding:
      en: The groups were not coded by the same coder, which alone can make or hide a difference.
      pt: >-
        Os grupos não passaram pelo mesmo codificador, o que por si só pode criar ou esconder uma
        diferença.
    writers_different:
      en:
        - The texts of {writers} differ in their stress patterns between {groups}.
        - These texts of {writers} differ in their stress patterns.
      pt:
        - Os textos de {writers} diferem nos padrões acentuais entre {groups}.
        - Estes textos de {writers} diferem nos padrões acentuais.
    writers_no_difference:
      en:
        - No difference in stress patterns was found in the texts of {writers} between {groups}.
        - No difference in stress patterns was found between these texts of {writers}.
      pt:
        - Não se encontrou diferença nos padrões acentuais dos textos de {writers} entre {groups}.
        - Não se encontrou diferença nos padrões acentuais entre estes textos de {writers}.
    place:
      en: in {corpus}
      pt: n{corpus}

  answer:
    terms:
      en: >-
        The distance is the share of three-syllable patterns that would have to change to make two
        groups alike. p is how often chance groupings seem as different; 0.05 or less is a finding.
      pt: >-
        A distância é a parte dos padrões de três sílabas que teria de mudar para igualar dois
        grupos. p é a frequência com que grupos sorteados parecem tão diferentes; até 0,05, é um
        achado.
    sizes:
      en: '{units_a} in {a}, {units_b} in {b}'
      pt: '{units_a} em {a}, {units_b} em {b}'
    within:
      en: ', compared within each “{column}”'
      pt: ', comparados dentro de cada “{column}”'
    versions:
      en:
        - versions of one text
        - versions of {count} texts
      pt:
        - versões de um texto
        - versões de {count} textos
    in_both:
      en:
        - ', one of them in both'
        - ', {count} of them in both'
      pt:
        - ', um deles em ambos'
        - ', {count} deles em ambos'
    pair:
      en: '{a} and {b}'
      pt: '{a} e {b}'
    different:
      en: the texts differ (p = {p_adjusted:p}{adjusted}){assuming}.
      pt: os textos diferem (p = {p_adjusted:p}{adjusted}){assuming}.
    no_difference:
      en: no difference was found (p = {p_adjusted:p}{adjusted}){assuming}.
      pt: não se encontrou diferença (p = {p_adjusted:p}{adjusted}){assuming}.
    too_few_units:
      en: >-
        no test could tell a difference from chance, whatever the texts were like. A test needs
        about four {units} on each side, or six pairs, and more with strata or further groups.
      pt: >-
        nenhum teste distinguiria uma diferença do acaso, fossem os textos como fossem. Um teste
        precisa de cerca de quatro {units} de cada lado, ou de seis pares, e de mais quando há
        estratos ou outros grupos.
    no_stratum:
      en: >-
        no stratum holds both groups, so there is nothing to compare within strata. Add texts that
        share a stratum, or empty the setting strata.
      pt: >-
        nenhum estrato contém os dois grupos, e por isso nada há a comparar dentro dos estratos.
        Acrescente textos de um mesmo estrato, ou deixe vazia a opção strata.
    adjusted: {en: ', adjusted', pt: ', ajustado'}
    small_distance:
      en: >-
        Chance often gives as large a distance, but the test also weighs which patterns it lies in.
      pt: >-
        O acaso dá muitas vezes uma distância igual, mas o teste também pesa em que padrões ela
        está.
    large_distance:
      en: >-
        Chance seldom gives so large a distance, but the test, which weighs it against the spread
        within the groups, does not confirm it.
      pt: >-
        O acaso raramente dá uma distância tão grande, mas o teste, que a pesa contra a variação
        dentro dos grupos, não a confirma.
    confounded:
      en: The groups also differ in {traits:trait}, which could hide or mimic a difference.
      pt: Os grupos também diferem em {traits:trait}, o que pode esconder ou imitar uma diferença.
    confounded_difference:
      en: But the groups also differ in {traits:trait}, which could be the cause.
      pt: Mas os grupos também diferem em {traits:trait}, o que pode ser a causa.
    overall_different:
      en: the {groups} groups ({counted}) are not all alike (p = {p_value:p}){assuming}.
      pt: os {groups} grupos ({counted}) não são todos iguais (p = {p_value:p}){assuming}.
    overall_no_difference:
      en: no difference was found among the {groups} groups ({counted}; p = {p_value:p}){assuming}.
      pt: >-
        não se encontrou diferença entre os {groups} grupos ({counted}; p = {p_value:p}){assuming}.
    overall_too_few_units:
      en: with {counted} in all, no test of the groups together could succeed.
      pt: com {counted} ao todo, nenhum teste dos grupos em conjunto poderia ser conclusivo.
    pairs_too_few:
      en: >-
        No two groups have enough evidence for a test of their own, and even a large difference
        could be missed. Use fewer groups, or add {units}.
      pt: >-
        Nenhum par de grupos tem dados para um teste próprio, e até uma diferença grande poderia
        escapar. Use menos grupos, ou acrescente {units}.
    more_pairs:
      en: These are the clearest of {count} pairs of groups.
      pt: Estes são os mais nítidos de {count} pares de grupos.
    one_group:
      en: >-
        the report describes the one group's stress patterns. To test for a difference, add a second
        group of texts, or choose another column with the setting group_by.
      pt: >-
        o relatório descreve os padrões acentuais do único grupo. Para testar uma diferença,
        acrescente um segundo grupo de textos, ou escolha outra coluna com a opção group_by.
    order_terms:
      en: >-
        Word length is in syllables per prosodic word: a stressed word with the unstressed ones that
        lean on it. Intervals are of 95%.
      pt: >-
        O comprimento é em sílabas por palavra prosódica: uma palavra acentuada com as átonas que
        nela se apoiam. Os intervalos são de 95%.
    assuming_some:
      en: ', taking each text without an author to be by a different writer'
      pt: ', tomando cada texto sem autor como obra de uma pessoa diferente'
    assuming_all:
      en: ', taking each text to be by a different writer'
      pt: ', tomando cada texto como obra de uma pessoa diferente'
    only_these:
      en:
        - >-
          Each text counts by itself, so this is about the texts of {writers} alone. It shows
          nothing of any variety, or of other authors.
        - >-
          Each text counts by itself, so this is about the texts of these authors alone: {writers}.
          It shows nothing of their varieties.
      pt:
        - >-
          Cada texto conta por si, e por isso o resultado vale só para os textos de {writers}. Nada
          mostra sobre qualquer variedade, nem sobre outros autores.
        - >-
          Cada texto conta por si, e por isso o resultado vale só para os textos destes autores:
          {writers}. Nada mostra sobre as suas variedades.
    distance:
      en: >-
        The distance is {effect:percent1} (95% interval {effect:percent1 interval}); chance gives
        {chance:percent1}.
      pt: >-
        A distância é {effect:percent1} (intervalo de 95%: {effect:percent1 interval}); o acaso dá
        {chance:percent1}.
    possible:
      en: A true distance of up to {effect_high:percent1} remains possible.
      pt: Continua possível uma distância verdadeira de até {effect_high:percent1}.
    against_the_rest:
      en: Each of the {count} groups was set against the rest, and these are the clearest.
      pt: Cada um dos {count} grupos foi comparado com os restantes, e estes são os mais nítidos.

  trust:
    heading: {en: How far to trust it, pt: Até onde confiar}
    writing:
      en: The codes come from spelling, so nothing here shows how anyone speaks.
      pt: Os códigos vêm da grafia, e nada aqui mostra como alguém fala.
    one_corpus:
      en: >-
        Source and genre alone can set two groups apart. Before crediting a difference to the groups
        themselves, look for it in a second, independent corpus.
      pt: >-
        A fonte e o gênero bastam para afastar dois grupos. Antes de atribuir uma diferença aos
        próprios grupos, procure-a num segundo corpus, independente.
    sources:
      en: >-
        Two sources of one variety can lie as far apart as two varieties do. So no distance here is
        the varieties' own: only a direction that recurs is evidence.
      pt: >-
        Duas fontes de uma variedade podem distar tanto como duas variedades. Nenhuma distância aqui
        é, pois, a das variedades: o que conta é uma direção que se repete.
    no_authors:
      en: For {corpora}, the verdict takes each text to be by a different writer.
      pt: Para {corpora}, a conclusão toma cada texto como obra de uma pessoa diferente.
    confounded:
      en: In {corpus}, the groups also differ in {traits:trait}.
      pt: N{corpus}, os grupos também diferem em {traits:trait}.
    novels:
      en: The novels come from public-domain editions, some of them modernised by their editors.
      pt: Os romances vêm de edições em domínio público, algumas modernizadas pelos editores.
    translations:
      en: The translators are not named, so a difference may be that of two teams of translators.
      pt: >-
        Os tradutores não são identificados, de modo que uma diferença pode ser a de duas equipes de
        tradutores.
    newspapers:
      en: >-
        Each variety is one newspaper, and no authors are known, so a difference may be that of two
        house styles.
      pt: >-
        Cada variedade é um só jornal, sem autores conhecidos, de modo que uma diferença pode ser a
        de dois estilos de redação.
    languages:
      en: English is the original, and the other three are translations.
      pt: O inglês é o original, e as outras três são traduções.
    history:
      en: >-
        Take this as a first look, and no more. The corpus is small and mixed, with one book for
        each author. Its stages, dates, genres and editions are model-labelled, and many dates are
        approximate. Edition nearly coincides with stage: only 1 of the 10 Classical books is in a
        printing of its own time, against 21 of the 24 later ones. So what looks like a change in
        the language may be the work of editors.
      pt: >-
        Tome isto como uma primeira sondagem, e nada mais. O corpus é pequeno e heterogêneo, com um
        livro por autor. As fases, datas, gêneros e edições foram anotados por um modelo de
        linguagem, e muitas datas são aproximadas. A edição quase coincide com a fase: só 1 dos 10
        livros clássicos está numa impressão da sua época, contra 21 dos 24 posteriores. O que
        parece mudança da língua pode, pois, ser obra dos editores.

  test:
    heading: {en: The test, pt: O teste}
    how:
      en: >-
        The test weighs each pattern by how much it varies within the groups, so p does not follow
        the distance alone. It leaves out sentence ends, since editors choose them.
      pt: >-
        O teste pesa cada padrão pelo quanto varia dentro dos grupos, e por isso p não depende só da
        distância. Deixa de fora os fins de frase, que são escolha dos editores.
    strata:
      en: Texts are compared only with others of the same “{column}”.
      pt: Os textos só são comparados com outros do mesmo valor de “{column}”.
    left_out:
      en:
        - One author or text has no counterpart in the other group, and takes no part.
        - '{count} authors or texts have no counterpart in the other group, and take no part.'
      pt:
        - Um autor ou texto não tem correspondente no outro grupo, e fica de fora.
        - '{count} autores ou textos não têm correspondente no outro grupo, e ficam de fora.'

  contexts:
    heading: {en: Context by context, pt: Contexto a contexto}
    intro:
      en: >-
        A rate is how often one kind of syllable follows a context of two syllables, averaged over a
        group's authors or texts. The adjusted p allows for having looked at all the rates.
      pt: >-
        Uma taxa é a frequência com que um tipo de sílaba segue um contexto de duas sílabas, em
        média entre os autores ou textos de um grupo. O p ajustado leva em conta que se examinaram
        todas as taxas.
    different:
      en: None of the {tested} rates differs by more than chance allows.
      pt: Nenhuma das {tested} taxas difere mais do que o acaso permite.
    some:
      en:
        - One of the {tested} rates differs by more than chance allows.
        - >-
          {count} of the {tested} rates differ by more than chance allows. One context's rates add
          up to 100%, so they often differ together.
      pt:
        - Uma das {tested} taxas difere mais do que o acaso permite.
        - >-
          {count} das {tested} taxas diferem mais do que o acaso permite. As taxas de um contexto
          somam 100%, e por isso costumam diferir juntas.
    too_few_units:
      en: There is too little evidence to test the {tested} rates.
      pt: Os dados não bastam para testar as {tested} taxas.
    all:
      en:
        - The one rate
        - All {count} rates, with examples
      pt:
        - A única taxa
        - As {count} taxas, com exemplos
    no_difference:
      en: The test as a whole found no difference, so none of the {tested} rates is marked.
      pt: >-
        O teste como um todo não encontrou diferença, e por isso nenhuma das {tested} taxas é
        marcada.
    pattern:
      en: '{context}→{symbol} {triple:syllables}'
      pt: '{context}→{symbol} {triple:syllables}'

  confounds:
    heading: {en: What else goes with the groups, pt: O que mais acompanha os grupos}
    intro:
      en: >-
        If one group's texts all come from one edition, period or file format, a study cannot tell
        that from the group. The table gives each group's commonest or middle value, with the amount
        of text in symbols. Only what is known of the texts can be checked.
      pt: >-
        Se os textos de um grupo vêm todos de uma edição, época ou formato, um estudo não consegue
        separar isso do grupo. A tabela dá o valor mais comum ou mediano de cada grupo, com a
        quantidade de texto em símbolos. Só se verifica o que se sabe dos textos.
    some:
      en: >-
        The groups also differ in {traits:trait}, which this study cannot tell from the groups
        themselves.
      pt: >-
        Os grupos também diferem em {traits:trait}, o que este estudo não consegue separar dos
        próprios grupos.
    others:
      en: The groups do not differ enough to be flagged in {traits:trait}.
      pt: Os grupos não diferem o bastante para um alerta em {traits:trait}.

  methods:
    test:
      en: >-
        Groups were compared with all sentence ends deleted. One forest of depth 2 (c = 500) was
        fitted to all units without their labels, each unit varying round a common law by a
        beta-binomial model. In each of its cells, the units' standardised residuals were compared
        by Welch's t ({welch1947}), converted to a normal deviate ({wallace1959}). The deviates'
        squares were summed, and so were their absolute cubes after the cells had been decorrelated.
        The smaller permutation p-value of the two sums, the second's first multiplied by 1.5, was
        itself calibrated by the permutations. The distance is the total variation between the
        groups' mean frequencies of syllable triples; its 95% interval adds and subtracts the total
        variation that sampling noise, estimated within each group, stays below.
      pt: >-
        Os grupos foram comparados sem os fins de frase. Ajustou-se uma só floresta de profundidade
        2 (c = 500) a todas as unidades, sem os seus rótulos, com cada unidade variando em torno de
        uma lei comum segundo um modelo beta-binomial. Em cada célula, os resíduos padronizados das
        unidades foram comparados pelo t de Welch ({welch1947}), convertido num desvio normal
        ({wallace1959}). Somaram-se os quadrados dos desvios e, depois de descorrelacionadas as
        células, os seus cubos absolutos. O menor dos valores p de permutação das duas somas, com o
        da segunda multiplicado antes por 1,5, foi, por sua vez, calibrado pelas permutações. A
        distância é a variação total entre as frequências médias de triplos de sílabas dos grupos; o
        seu intervalo de 95% soma e subtrai a variação total que o ruído amostral, estimado dentro
        de cada grupo, não ultrapassa.
    design:
      en: In {corpus} the unit was {unit} ({sizes} tested), and {shuffles} were used{within}.
      pt: N{corpus}, a unidade foi {unit} (testaram-se {sizes}), e usaram-se {shuffles}{within}.
    unit_author: {en: the author, pt: o autor}
    unit_text: {en: the text, pt: o texto}
    unit_pair: {en: each version of a paired text, pt: cada versão de um texto pareado}
    unit_unit:
      en: the author or, failing that, the text
      pt: o autor ou, na falta dele, o texto
    exact:
      en: all {permutations} labellings
      pt: todas as {permutations} rotulagens
    drawn:
      en: '{permutations} random permutations'
      pt: '{permutations} permutações aleatórias'
    within:
      en: ', within {limits}'
      pt: ', dentro de {limits}'
    strata:
      en: the strata of “{column}”
      pt: cada estrato de “{column}”
    authors: {en: authors who were in several groups, pt: cada autor presente em vários grupos}
    pairs: {en: pairs, pt: cada par}
    overall:
      en: >-
        Three or more groups were first tested together, and their pairs were then adjusted by
        Holm's method in Shaffer's form ({source}).
      pt: >-
        Três ou mais grupos foram primeiro testados em conjunto, e os seus pares depois ajustados
        pelo método de Holm na forma de Shaffer ({source}).
    contexts:
      en: >-
        Single rates were tested, with simultaneous 95% intervals, by the max-T method
        ({westfall1993}).
      pt: >-
        Cada taxa foi testada, com intervalos simultâneos de 95%, pelo método max-T
        ({westfall1993}).
    order:
      en: >-
        Word order was tested by the same statistic, on each unit's junctions between prosodic words
        less those expected with the inner words of each sentence in random order.
      pt: >-
        A ordem das palavras foi testada pela mesma estatística, sobre as junções entre palavras
        prosódicas de cada unidade menos as esperadas com as palavras internas de cada frase em
        ordem aleatória.
    sizes:
      en: '{tested_a} in {a} and {tested_b} in {b}'
      pt: '{tested_a} em {a} e {tested_b} em {b}'
    rest:
      en: >-
        More than twelve groups were first tested together; each was then set against the rest, with
        Holm's adjustment for their number.
      pt: >-
        Mais de doze grupos foram primeiro testados em conjunto; cada um foi depois comparado com os
        restantes, com o ajuste de Holm para o seu número.

  figure:
    chance:
      en: The distance, beside those that chance gives.
      pt: A distância, ao lado das que o acaso dá.
    chance_caption:
      en: >-
        Grey shows the distances between groups drawn at random from the same authors or texts. The
        line is the real groups'.
      pt: >-
        A área cinzenta mostra as distâncias entre grupos sorteados dos mesmos autores ou textos. A
        linha é a dos grupos reais.
    distance: {en: Distance (% of patterns), pt: Distância (% dos padrões)}
    shuffles: {en: Share of random groupings (%), pt: Parte dos sorteios (%)}
    observed:
      en: 'real: {effect:percent1}'
      pt: 'real: {effect:percent1}'
    contexts:
      en: The contexts in which {a} and {b} differ most clearly.
      pt: Os contextos em que {a} e {b} diferem mais nitidamente.
    contexts_caption:
      en: >-
        First, a dot for each author or text, or for fifty of them. Then the difference of the
        means, with a 95% interval that holds for all rates at once; a filled dot differs beyond
        chance.
      pt: >-
        Primeiro, um ponto por autor ou texto, ou por cinquenta deles. Depois, a diferença das
        médias, com um intervalo de 95% válido para todas as taxas ao mesmo tempo; um ponto cheio
        difere além do acaso.
    rates:
      en: Rate, from the middle of the two means (percentage points)
      pt: Taxa, a partir do meio das duas médias (pontos percentuais)
    difference:
      en: '{a} minus {b} (percentage points)'
      pt: '{a} menos {b} (pontos percentuais)'
    joint-tree: {en: The joint tree., pt: A árvore conjunta.}
    joint-tree_caption:
      en: >-
        Each step to the right looks one syllable further back. A context is red if it differs with
        a probability of 95% or more, and beyond chance (p).
      pt: >-
        Cada passo para a direita recua mais uma sílaba. Um contexto está em vermelho se difere com
        probabilidade de 95% ou mais, e além do acaso (p).
    overview: {en: The distances at a glance., pt: As distâncias num relance.}
    overview_caption:
      en: A filled dot marks a difference that was found.
      pt: Um ponto cheio marca uma diferença encontrada.

  column:
    pattern: {en: Context → next, pt: Contexto → seguinte}
    trait: {en: Trait, pt: Traço}
    value_a:
      en: '{a}'
      pt: '{a}'
    value_b:
      en: '{b}'
      pt: '{b}'
    p_differs: {en: Probability of differing, pt: Probabilidade de diferir}
    between: {en: Between, pt: Entre}
    group: {en: Within, pt: Dentro de}
    goes: {en: Goes with the groups, pt: Acompanha os grupos}
    variant: {en: Variant, pt: Variante}
    p_order: {en: 'Word order, p', pt: 'Ordem, p'}

  stratum:
    section: {en: section, pt: seção}

  joint:
    heading: {en: One tree for both groups, pt: Uma árvore para os dois grupos}
    intro:
      en: >-
        The tree's tips are the contexts that help to predict the next syllable. Each context gets a
        probability of differing, and the whole tree a Bayes factor, which weighs “some context
        differs” against “none does”. Both can overstate, so read each with its p. The verdict is
        the test's.
      pt: >-
        As pontas da árvore são os contextos que ajudam a prever a sílaba seguinte. Cada contexto
        recebe uma probabilidade de diferir, e a árvore inteira um fator de Bayes, que pesa “algum
        contexto difere” contra “nenhum difere”. Ambos podem exagerar; leia cada um com o seu p. A
        conclusão é a do teste.
    some:
      en:
        - In {corpus}, {a} and {b} continue differently after one of the {leaves} contexts.
        - In {corpus}, {a} and {b} continue differently after {count} of the {leaves} contexts.
      pt:
        - N{corpus}, {a} e {b} continuam de modo diferente após um dos {leaves} contextos.
        - N{corpus}, {a} e {b} continuam de modo diferente após {count} dos {leaves} contextos.
    for:
      en: The Bayes factor is {factor} to 1 for a difference (p = {p_value:p}).
      pt: O fator de Bayes é de {factor} para 1 a favor de uma diferença (p = {p_value:p}).
    against:
      en: The Bayes factor is {factor} to 1 against a difference (p = {p_value:p}).
      pt: O fator de Bayes é de {factor} para 1 contra uma diferença (p = {p_value:p}).
    over_a_million: {en: over a million, pt: mais de um milhão}
    table:
      en: Every context of the tree, with examples
      pt: Todos os contextos da árvore, com exemplos
    methods:
      en: >-
        In the joint forest of two groups, each context's law was either shared or separate; its
        Bayes factor and each context's posterior probability of differing were calibrated by up to
        {count} permutations, the latter against the largest over all contexts.
      pt: >-
        Na floresta conjunta de dois grupos, a lei de cada contexto era comum ou separada; o fator
        de Bayes e a probabilidade a posteriori de cada contexto diferir foram calibrados por até
        {count} permutações, esta última contra a maior entre todos os contextos.
    different:
      en: In {corpus}, {a} and {b} differ, but no single context stands out.
      pt: N{corpus}, {a} e {b} diferem, mas nenhum contexto se destaca.
    no_difference:
      en: In {corpus}, no context is shown to differ between {a} and {b}.
      pt: N{corpus}, não se mostra que algum contexto difira entre {a} e {b}.

  robust:
    holds:
      en: For {corpora}, the verdict passes every check of its firmness.
      pt: Para {corpora}, a conclusão resiste a todas as verificações.
    fragile:
      en: 'Treat {corpus} with care: a verdict changes in {count} of {checks} checks ({names}).'
      pt: >-
        Tome com cautela {corpus}: uma conclusão muda em {count} de {checks} verificações ({names}).
    heading: {en: 'The test, made in other ways', pt: 'O teste, feito de outros modos'}
    intro:
      en: >-
        Only the study's test gives the verdict on {corpus}, and no other row may be chosen in its
        place. Sentence ends and shuffled words ask other questions. The remaining rows check how
        firm the verdict is.
      pt: >-
        Só o teste do estudo dá a conclusão sobre {corpus}, e nenhuma outra linha pode ser escolhida
        em seu lugar. Os fins de frase e as palavras embaralhadas põem outras questões. As demais
        linhas verificam a firmeza da conclusão.
    sentence_ends:
      en: >-
        The result changes when sentence ends are kept. That version also measures punctuation,
        which editors choose, so the verdict does not use it. Sentence length is among the measures.
      pt: >-
        O resultado muda quando se mantêm os fins de frase. Essa versão mede também a pontuação, que
        é escolha dos editores, e por isso a conclusão não a usa. A extensão das frases está entre
        as medidas.
    shuffled:
      en: >-
        A difference that survives shuffling the words within each sentence lies in the words
        chosen, and not only in their order.
      pt: >-
        Uma diferença que resiste a embaralhar as palavras de cada frase está nas palavras
        escolhidas, e não só na sua ordem.
    holds_in:
      en: 'No verdict changes in these checks: {names}.'
      pt: 'Nenhuma conclusão muda nestas verificações: {names}.'

  setting:
    standard: {en: the study's test, pt: o teste do estudo}
    sentence_ends: {en: with sentence ends kept, pt: mantendo os fins de frase}
    depth:
      en: contexts of up to {value} syllables
      pt: contextos de até {value} sílabas
    recoding:
      en: coded with {value:recoding}
      pt: codificação com {value:recoding}
    subset:
      en: the texts that could be coded with {value:recoding}, as they were
      pt: os textos que puderam ser codificados com {value:recoding}, tal como estavam
    less_restored:
      en: without the texts whose spelling was most restored ({value} of them)
      pt: sem os textos de grafia mais restaurada ({value} deles)

  recoding:
    profile: {en: another profile, pt: outro perfil}
    pyphen: {en: pyphen's syllables, pt: as sílabas do pyphen}
    shuffled: {en: shuffled words, pt: palavras embaralhadas}
    joined: {en: joined vowels, pt: vogais unidas}

  scale:
    heading: {en: 'How large is the distance?', pt: 'A distância é grande?'}
    intro:
      en: >-
        The same measure is taken here within each group, between its strata (such as a newspaper's
        sections), and between the same authors' dialogue and narration. Smaller samples lie further
        apart by chance alone, so read each distance beside what chance gives.
      pt: >-
        A mesma medida é tomada aqui dentro de cada grupo, entre os seus estratos (como as seções de
        um jornal) e entre o diálogo e a narração dos mesmos autores. Amostras menores distam mais
        por mero acaso; leia cada distância ao lado do que o acaso dá.

  what:
    novels:
      en: 'Novels: {count} books, 1843–1917'
      pt: 'Romances: {count} livros, 1843–1917'
    translations:
      en: 'Translations: the same news in both varieties'
      pt: 'Traduções: as mesmas notícias nas duas variedades'
    newspapers:
      en: 'Newspapers: Público and Folha, 1990s'
      pt: 'Jornais: Público e Folha, anos 1990'
    history:
      en: 'Historical corpus: {count} authors, 1440–1901'
      pt: 'Corpus histórico: {count} autores, 1440–1901'
    languages:
      en: 'Four languages: the translations again, recoded'
      pt: 'Quatro línguas: de novo as traduções, recodificadas'
    own:
      en:
        - '{Corpus}: one text'
        - '{Corpus}: {count} texts'
      pt:
        - '{Corpus}: um texto'
        - '{Corpus}: {count} textos'

  differs:
    heading: {en: What differs, pt: O que difere}
    longer:
      en: '{longer}''s prosodic words are longer than {shorter}''s, by {amounts}.'
      pt: As palavras prosódicas de {longer} são mais longas do que as de {shorter}, em {amounts}.
    where:
      en: '{share:percent1} in {corpus}'
      pt: '{share:percent1} n{corpus}'
    share:
      en: '{share:percent1}'
      pt: '{share:percent1}'
    shorter:
      en: The other groups' prosodic words are longer than {shorter}'s, by {amounts}.
      pt: >-
        As palavras prosódicas dos outros grupos são mais longas do que as de {shorter}, em
        {amounts}.
    in_these:
      en: In these texts, prosodic words are longer in {longer} than in {shorter}, by {amounts}.
      pt: >-
        Nestes textos, as palavras prosódicas são mais longas em {longer} do que em {shorter}, em
        {amounts}.

  order:
    heading: {en: Word order, pt: A ordem das palavras}
    intro:
      en: >-
        This test asks whether the groups arrange their words differently, beyond using different
        words. Each sentence is set against its own words in random order. A clash is two stressed
        syllables in a row.
      pt: >-
        Este teste pergunta se os grupos ordenam as palavras de modo diferente, além de usarem
        palavras diferentes. Cada frase é comparada com as suas próprias palavras em ordem
        aleatória. Um choque são duas sílabas acentuadas seguidas.
    scope:
      en: That test concerns the order of prosodic words, and not where a clitic stands inside one.
      pt: >-
        Esse teste trata da ordem das palavras prosódicas, e não do lugar de um clítico dentro de
        uma delas.
    differs:
      en: >-
        {a} and {b} differ in word order (p = {p_order:p}). In clashes beyond chance, {a} minus {b}
        is {clash_difference:points2} per 100 junctions (95% interval {clash_difference:points2
        interval}).
      pt: >-
        {a} e {b} diferem na ordem das palavras (p = {p_order:p}). Em choques além do acaso, {a}
        menos {b} dá {clash_difference:points2} por 100 junções (intervalo de 95%:
        {clash_difference:points2 interval}).
    not_found:
      en: >-
        No difference in word order was found between {a} and {b} (p = {p_order:p}). In clashes
        beyond chance, {a} minus {b} is {clash_difference:points2} per 100 junctions (95% interval
        {clash_difference:points2 interval}).
      pt: >-
        Não se encontrou diferença na ordem das palavras entre {a} e {b} (p = {p_order:p}). Em
        choques além do acaso, {a} menos {b} dá {clash_difference:points2} por 100 junções
        (intervalo de 95%: {clash_difference:points2 interval}).
    in_differs:
      en: Word order differs {places}.
      pt: A ordem das palavras difere {places}.
    in_not_found:
      en: No difference in word order was found {places}.
      pt: Não se encontrou diferença na ordem das palavras {places}.
    in_corpus:
      en: in {corpus} (p = {p_order:p})
      pt: n{corpus} (p = {p_order:p})
    between:
      en: between {a} and {b} (p = {p_order:p})
      pt: entre {a} e {b} (p = {p_order:p})
    unadjusted:
      en: These p-values are not adjusted for the number of pairs.
      pt: Estes valores p não estão ajustados ao número de pares.

  goes:
    'yes': {en: 'yes', pt: sim}
    'no': {en: 'no', pt: não}
    under_twofold: {en: 'differs, by less than twofold', pt: 'difere, por menos do dobro'}
    slightly: {en: 'differs, but slightly', pt: 'difere, mas pouco'}

  passages:
    dialogue: {en: dialogue, pt: diálogo}
    narration: {en: narration, pt: narração}

  largest:
    intro:
      en:
        - 'Of the rates that tell {a} from {b} in {corpus}, this differs most:'
        - 'Of the rates that tell {a} from {b} in {corpus}, these differ most:'
      pt:
        - 'Das taxas que distinguem {a} de {b} n{corpus}, esta é a que mais difere:'
        - 'Das taxas que distinguem {a} de {b} n{corpus}, estas são as que mais diferem:'
    none:
      en: '{a} and {b} differ as a whole, but in {corpus} no single rate differs beyond chance.'
      pt: '{a} e {b} diferem no conjunto, mas nenhuma taxa isolada difere além do acaso n{corpus}.'
    rates:
      en: >-
        After {context:syllables} ({context:describe}) comes {symbol:symbol} in {mean_a:percent1} of
        cases in {a}, and {mean_b:percent1} in {b}.
      pt: >-
        Após {context:syllables} ({context:describe}) vem {symbol:symbol} em {mean_a:percent1} dos
        casos em {a}, e {mean_b:percent1} em {b}.
    key_front:
      en: >-
        TA and bold mark a stressed syllable, | starts a prosodic word, and the pattern is
        underlined.
      pt: >-
        TA e o negrito marcam uma sílaba acentuada, | inicia uma palavra prosódica, e o padrão está
        sublinhado.
    key_terminal:
      en: >-
        TA is a stressed syllable, and | starts a prosodic word: a stressed word with the unstressed
        ones that lean on it.
      pt: >-
        TA é uma sílaba acentuada, e | inicia uma palavra prosódica: uma palavra acentuada com as
        átonas que nela se apoiam.
