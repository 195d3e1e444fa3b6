wording:
  measure:
    word_length: {en: syllables per prosodic word, pt: sílabas por palavra prosódica}
    final_stress:
      en: prosodic words stressed on the last syllable
      pt: palavras prosódicas com acento na última sílaba
    penultimate_stress:
      en: prosodic words stressed on the last but one
      pt: palavras prosódicas com acento na penúltima
    earlier_stress:
      en: prosodic words stressed earlier
      pt: palavras prosódicas com acento mais recuado
    initial_stress:
      en: prosodic words that begin stressed
      pt: palavras prosódicas que começam por tônica
    interval: {en: unstressed syllables between stresses, pt: sílabas átonas entre acentos}
    clash:
      en: gaps between stresses with no syllable (clashes)
      pt: intervalos entre acentos sem nenhuma sílaba (choques)
    lapse:
      en: gaps between stresses with three or more syllables
      pt: intervalos entre acentos com três ou mais sílabas
    npvi:
      en: unevenness of the stresses (nPVI, 0 to 200)
      pt: irregularidade dos acentos (nPVI, de 0 a 200)
    clash_vs_chance:
      en: adjacent stresses, as a multiple of chance
      pt: acentos contíguos, em múltiplos do acaso
    words_per_sentence: {en: prosodic words per sentence, pt: palavras prosódicas por frase}

  front:
    untested:
      en: 'Some standard measures of rhythm, for {group:group}:'
      pt: 'Algumas medidas habituais de ritmo, para {group:group}:'
    own:
      en: >-
        In {corpus}, no measure of your own was found to differ; the nearest is {measure} ({a}
        {mean_a}, {b} {mean_b}).
      pt: >-
        N{corpus}, não se encontrou diferença em nenhuma medida sua; a mais próxima é {measure} ({a}
        {mean_a}; {b} {mean_b}).
    own_differs:
      en: 'In {corpus}, a measure of your own differs: {measure} ({a} {mean_a}, {b} {mean_b}).'
      pt: 'N{corpus}, uma medida sua difere: {measure} ({a} {mean_a}; {b} {mean_b}).'
    own_needs_words:
      en: >-
        Your own measure needs the texts' words, not only their codes; for the reference corpora,
        run rhythmforest fetch.
      pt: >-
        A sua medida precisa das palavras dos textos, e não só dos códigos; para os corpora de
        referência, execute rhythmforest fetch.
    mean:
      en: '{measure}: {mean}'
      pt: '{measure}: {mean}'

  measures:
    intro:
      en: >-
        Every standard measure comes from the codes. An author's texts are pooled, and a group's
        value is the mean over its authors, or over its texts where those are the units. The
        measures overlap, since longer words also put stresses further apart.
      pt: >-
        Todas as medidas habituais vêm dos códigos. Os textos de um autor são reunidos, e o valor de
        um grupo é a média dos seus autores, ou dos seus textos quando são estes as unidades. As
        medidas sobrepõem-se, pois palavras mais longas também afastam os acentos.
    examples:
      en: To see the sentences behind a measure, run rhythmforest explore and pick it by name.
      pt: >-
        Para ver as frases por trás de uma medida, execute rhythmforest explore e escolha-a pelo
        nome.
    pairs: {en: Each pair of groups, pt: Cada par de grupos}
    table:
      en: >-
        The p-values are adjusted for testing all the measures; one of 0.05 or less shows a
        difference. The 95% intervals hold for all of them at once. Differences between percentages
        are in percentage points.
      pt: >-
        Os valores p estão ajustados para o teste de todas as medidas; um de 0,05 ou menos indica
        uma diferença. Os intervalos de 95% valem para todas ao mesmo tempo. As diferenças entre
        percentagens estão em pontos percentuais.
    each_pair:
      en: Each pair of groups is tested by itself, so among many pairs a few will differ by chance.
      pt: >-
        Cada par de grupos é testado por si, e por isso, entre muitos pares, alguns diferem por
        acaso.
    without_words:
      en:
        - >-
          {measure} is a measure over words, so it leaves out one text that is here only as codes.
          For the words of a reference corpus, run rhythmforest fetch; for a .codes file, add the
          text itself.
        - >-
          {measure} is a measure over words, so it leaves out {count} texts that are here only as
          codes. For the words of a reference corpus, run rhythmforest fetch; for a .codes file, add
          the text itself.
      pt:
        - >-
          {measure} é uma medida sobre palavras, e por isso exclui um texto de que só há os códigos.
          Para ter as palavras de um corpus de referência, execute rhythmforest fetch; em vez de um
          arquivo .codes, junte o próprio texto.
        - >-
          {measure} é uma medida sobre palavras, e por isso exclui {count} textos de que só há os
          códigos. Para ter as palavras de um corpus de referência, execute rhythmforest fetch; em
          vez de um arquivo .codes, junte o próprio texto.
    terms: {en: The terms, pt: Os termos}
    untested:
      en: No test can be made with so few {units}, so these values only describe them.
      pt: Com tão poucos {units} não é possível nenhum teste, e estes valores apenas os descrevem.
    first:
      en: The table and the figure show the first {n} groups.
      pt: A tabela e a figura mostram os primeiros {n} grupos.

  term:
    interval:
      en: >-
        A gap, or interval, is the number of unstressed syllables between two stresses of one
        sentence. A gap of none is a clash, and one of three or more a lapse. Both are given as
        shares of all gaps.
      pt: >-
        Um intervalo é o número de sílabas átonas entre dois acentos da mesma frase. Um intervalo
        nulo é um choque, e um de três ou mais é um lapso. Ambos são dados como proporções de todos
        os intervalos.
    npvi:
      en: >-
        The normalised pairwise variability index (nPVI) compares each distance between stresses, in
        syllables, with the next. It is 0 if the stresses are evenly spaced.
      pt: >-
        O índice normalizado de variabilidade entre pares (nPVI) compara cada distância entre
        acentos, em sílabas, com a seguinte. É 0 se os acentos estiverem igualmente espaçados.
    chance:
      en: >-
        Chance is the number of clashes expected if each sentence's prosodic words stood in random
        order. The ratio depends on which words are moved, so it does not measure any avoidance of
        clashes.
      pt: >-
        O acaso é o número de choques esperado se as palavras prosódicas de cada frase estivessem em
        ordem aleatória. A razão depende de que palavras se movem, e por isso não mede se os choques
        são evitados.
    own:
      en: '{measure} is your own measure: the matches of {count} as a share of those of {of}.'
      pt: '{measure} é uma medida sua: as ocorrências de {count} como proporção das de {of}.'

  author:
    heading: {en: What sets this author apart, pt: O que distingue este autor}
    unusual:
      en: 'The measures in which this author lies furthest from the others:'
      pt: 'As medidas em que este autor mais se afasta dos outros:'
    typical:
      en: 'No measure lies far from those of the other authors. The furthest:'
      pt: 'Nenhuma medida fica longe das dos outros autores. A mais afastada:'
    measure:
      en: >-
        {measure}: {value}, against {others} for the other authors of {group:short}
        ({deviations:signed1} standard deviations).
      pt: >-
        {measure}: {value}, contra {others} nos outros autores de {group:short}
        ({deviations:signed1} desvios-padrão).
    note:
      en: >-
        A standard deviation is the usual distance of one author from the others' mean. These are
        the most extreme of many measures, so they describe and do not test.
      pt: >-
        Um desvio-padrão é a distância habitual de um autor à média dos outros. Estas são as mais
        extremas de muitas medidas, e por isso descrevem sem testar.

  methods:
    measures:
      en: >-
        {count} measures of word shape, stress spacing and sentence length were computed from the
        codes, with each unit's texts pooled.
      pt: >-
        Calcularam-se a partir dos códigos {count} medidas da forma das palavras, do espaçamento dos
        acentos e do comprimento das frases, reunindo os textos de cada unidade.
    own:
      en:
        - One further measure was defined by patterns.
        - '{count} further measures were defined by patterns.'
      pt:
        - Outra medida foi definida por padrões.
        - Outras {count} medidas foram definidas por padrões.
    test:
      en: >-
        The groups' means were compared by permuting the units in the same way, with p-values and
        95% intervals adjusted over all measures by the largest normalised Welch's t.
      pt: >-
        As médias dos grupos foram comparadas permutando as unidades do mesmo modo, com valores p e
        intervalos de 95% ajustados para todas as medidas pelo maior t de Welch normalizado.

  figure:
    measures: {en: 'The measures, by group.', pt: 'As medidas, por grupo.'}
    measures_caption:
      en: >-
        Each dot is an author or a text (at most 60 of each group), and the bar is the mean of them
        all.
      pt: >-
        Cada ponto é um autor ou um texto (no máximo 60 de cada grupo), e a barra é a média de
        todos.

  column:
    measure: {en: Measure, pt: Medida}
    difference:
      en: '{a} − {b} (95% interval)'
      pt: '{a} − {b} (intervalo de 95%)'
