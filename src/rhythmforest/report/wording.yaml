# The wording that every analysis may use. {braces} are filled in, in the formats that wording.py
# describes. Of two forms, the first is for a count of one.
# A corpus's Portuguese name starts with its article, so "n{corpus}" gives "nos jornais".
wording:
  number:
    decimal: {en: ., pt: ','}
    thousands: {en: ',', pt:  }

  word:
    and: {en: and, pt: e}
    more:
      en: '{count} more'
      pt: mais {count}
    'yes': {en: 'yes', pt: sim}
    'no': {en: 'no', pt: não}
    authors:
      en:
        - '{count} author'
        - '{count} authors'
      pt:
        - '{count} autor'
        - '{count} autores'
    model_written:
      en: '{title} (model-written)'
      pt: '{title} (escrita por um modelo de linguagem)'
    texts:
      en:
        - '{count} text'
        - '{count} texts'
      pt:
        - '{count} texto'
        - '{count} textos'
    pairs:
      en:
        - '{count} pair'
        - '{count} pairs'
      pt:
        - '{count} par'
        - '{count} pares'
    units:
      en:
        - '{count} author or unattributed text'
        - '{count} authors or unattributed texts'
      pt:
        - '{count} autor ou texto sem autor'
        - '{count} autores ou textos sem autor'
    interval:
      en: '{low} to {high}'
      pt: '{low} a {high}'
    pair:
      en: pair {n}
      pt: par {n}
    side_a: {en: A, pt: A}
    side_b: {en: B, pt: B}

  group:
    EP: {en: European Portuguese (EP), pt: português europeu (EP)}
    BP: {en: Brazilian Portuguese (BP), pt: português brasileiro (BP)}
    Spanish: {en: Spanish, pt: espanhol}
    English: {en: English, pt: inglês}
    Classical: {en: Classical Portuguese, pt: português clássico}
    Modern EP: {en: Modern European Portuguese, pt: português europeu moderno}

  short:
    Spanish: {en: Spanish, pt: espanhol}
    English: {en: English, pt: inglês}
    Classical: {en: Classical, pt: Clássico}
    Modern EP: {en: Modern EP, pt: EP moderno}
    <rest>: {en: the rest, pt: os restantes}

  corpus:
    only: {en: the study's texts, pt: os textos do estudo}
    main: {en: the main corpus, pt: o corpus principal}
    further:
      en: the corpus “{name}”
      pt: o corpus “{name}”
    novels: {en: the novels, pt: os romances}
    translations: {en: the translations, pt: as traduções}
    newspapers: {en: the newspapers, pt: os jornais}
    languages: {en: the four languages, pt: as quatro línguas}
    history: {en: the historical corpus, pt: o corpus histórico}

  context:
    any: {en: any past, pt: qualquer passado}
    then: {en: ', then ', pt: ', depois '}
    sentence_end: {en: a sentence end, pt: um fim de frase}
    stressed: {en: a stressed syllable, pt: uma sílaba acentuada}
    unstressed:
      en:
        - an unstressed syllable
        - '{count} unstressed syllables'
      pt:
        - uma sílaba átona
        - '{count} sílabas átonas'
    whole_word:
      en: a word of {syllables}
      pt: uma palavra de {syllables}
    word_start:
      en: a word beginning with {syllables}
      pt: uma palavra que começa por {syllables}
    word_end:
      en: a word ending in {syllables}
      pt: uma palavra que termina em {syllables}
    inside:
      en: '{syllables} within a word'
      pt: '{syllables} dentro de uma palavra'

  symbol:
    '0': {en: an unstressed syllable of the same word, pt: uma sílaba átona da mesma palavra}
    '1': {en: a stressed syllable of the same word, pt: uma sílaba acentuada da mesma palavra}
    '2': {en: a word that begins unstressed, pt: uma palavra de início átono}
    '3': {en: a word that begins stressed, pt: uma palavra de início acentuado}
    '4': {en: the end of the sentence, pt: o fim da frase}

  page:
    title:
      en: 'Rhythm in writing: {groups}'
      pt: 'O ritmo na escrita: {groups}'
    footer:
      en: Made with rhythmforest {version}.
      pt: Feito com o rhythmforest {version}.
    first_rows:
      en: The first {count} rows of {total}.
      pt: As primeiras {count} linhas de {total}.
    all_rows: {en: Show all, pt: Mostrar todas}
    nothing: {en: This study has nothing to show here., pt: Este estudo nada tem a mostrar aqui.}
    key:
      en: >-
        Key. TA is a stressed syllable and ta an unstressed one. | starts a prosodic word: a
        stressed word with the unstressed ones that lean on it. As symbols, 0 is ta, 1 is TA, 2 is
        |ta, 3 is |TA and 4 is ‖, a sentence end. A context is a run of symbols. In examples,
        stressed syllables are bold and the context is underlined.
      pt: >-
        Legenda. TA é uma sílaba acentuada e ta uma átona. | inicia uma palavra prosódica: uma
        palavra acentuada com as átonas que nela se apoiam. Em símbolos, 0 é ta, 1 é TA, 2 é |ta, 3
        é |TA e 4 é ‖, um fim de frase. Um contexto é uma sequência de símbolos. Nos exemplos, as
        sílabas acentuadas estão em negrito e o contexto está sublinhado.
    for_a_paper: {en: For a paper, pt: Para um artigo}
    report: {en: 'The report is at:', pt: 'O relatório está em:'}
    too_many:
      en: They are too many for a page, and are in {file}.
      pt: São demasiados para uma página, e estão em {file}.
    summary:
      en: The distance between the groups in each corpus
      pt: A distância entre os grupos em cada corpus

  estimator:
    kt: {en: the Krichevsky–Trofimov estimator, pt: o estimador de Krichevsky–Trofimov}
    galves2005: {en: the closed formula of the 2005 talk, pt: a fórmula fechada da palestra de 2005}
    ml:
      en: the sequential maximum-likelihood estimator
      pt: o estimador sequencial de máxima verossimilhança
    laplace: {en: Laplace's estimator, pt: o estimador de Laplace}

  verdict:
    different: {en: different, pt: diferentes}
    no_difference: {en: no difference found, pt: sem diferença encontrada}
    too_few_units: {en: too little evidence, pt: dados insuficientes}

  trait:
    author: {en: the author or translator, pt: autor ou tradutor}
    coding: {en: coder, pt: codificador}
    dialogue_share: {en: share of dialogue, pt: proporção de diálogo}
    format: {en: file format, pt: formato}
    guessed_share: {en: share of guessed words, pt: proporção de palavras estimadas}
    length: {en: amount of text, pt: quantidade de texto}
    restored_share: {en: share of restored words, pt: proporção de palavras restauradas}
    source: {en: source, pt: fonte}
    variety: {en: variety, pt: variedade}
    year: {en: date, pt: época}
    genre: {en: genre, pt: gênero}
    edition: {en: edition, pt: edição}

  units:
    author: {en: authors, pt: autores}
    text: {en: texts, pt: textos}
    unit: {en: authors and texts, pt: autores e textos}
    pair: {en: texts, pt: textos}

  axis:
    x: {en: First axis, pt: Primeiro eixo}
    y: {en: Second axis, pt: Segundo eixo}
    patterns:
      en: '{axis:axis}: from more  {low:syllables}  (−) to more  {high:syllables}  (+)'
      pt: '{axis:axis}: de mais  {low:syllables}  (−) a mais  {high:syllables}  (+)'
    effect: {en: Distance (%), pt: Distância (%)}
    length_difference: {en: 'Word length, A minus B', pt: 'Comprimento, A menos B'}

  direction:
    x_high: {en: right, pt: à direita}
    x_low: {en: left, pt: à esquerda}
    y_high: {en: up, pt: acima}
    y_low: {en: down, pt: abaixo}

  column:
    author: {en: Author, pt: Autor}
    authors: {en: Authors, pt: Autores}
    context: {en: Context, pt: Contexto}
    contexts: {en: Contexts, pt: Contextos}
    direction: {en: Further, pt: Mais}
    corpus: {en: Corpus, pt: Corpus}
    count: {en: Occurrences, pt: Ocorrências}
    examples: {en: Examples, pt: Exemplos}
    group: {en: Group, pt: Grupo}
    group_a: {en: Group, pt: Grupo}
    group_b: {en: Against, pt: Contra}
    leaves: {en: Leaves, pt: Folhas}
    n: {en: Symbols, pt: Símbolos}
    next_symbol: {en: Next symbol, pt: Símbolo seguinte}
    p_adjusted: {en: Adjusted p, pt: p ajustado}
    p_value: {en: p, pt: p}
    posterior: {en: Probability, pt: Probabilidade}
    rank: {en: Rank, pt: Ordem}
    symbols: {en: Symbols, pt: Símbolos}
    texts: {en: Texts, pt: Textos}
    title: {en: Title, pt: Título}
    unit: {en: Name, pt: Nome}
    variety: {en: Variety, pt: Variedade}
    verdict: {en: Verdict, pt: Conclusão}
    words: {en: Words, pt: Palavras}
    year: {en: Year, pt: Ano}
    pair: {en: Groups (A – B), pt: Grupos (A – B)}
    effect: {en: Distance, pt: Distância}
    chance: {en: Chance gives, pt: O acaso dá}
    mean_a:
      en: '{a}'
      pt: '{a}'
    mean_b:
      en: '{b}'
      pt: '{b}'
    length_difference:
      en: Word length, {a} − {b}
      pt: Comprimento, {a} − {b}

  menu:
    front: {en: Overview, pt: Resumo}
    corpus: {en: Answer, pt: Resposta}
    why: {en: Why, pt: Porquê}
    trees: {en: Trees, pt: Árvores}
    measures: {en: Measures, pt: Medidas}
    authors: {en: Authors, pt: Autores}
    time: {en: Time, pt: Tempo}
    checks: {en: Checks, pt: Verificações}
    languages: {en: Map of languages, pt: Mapa das línguas}
    talk: {en: The 2005 talk, pt: A palestra de 2005}
    method-tests: {en: Tests of the method, pt: Testes do método}
    methods: {en: Methods, pt: Métodos}

  title:
    corpus: {en: the answer, pt: a resposta}
    why: {en: words and contexts, pt: palavras e contextos}
    trees: {en: the trees, pt: as árvores}
    measures: {en: measures of rhythm, pt: medidas de ritmo}
    authors: {en: the authors and texts, pt: os autores e os textos}
    time: {en: change over time, pt: a mudança no tempo}
    checks: {en: the checks, pt: as verificações}
    languages: {en: Portuguese beside other languages, pt: O português ao lado de outras línguas}
    talk: {en: Beside the 2005 talk, pt: Ao lado da palestra de 2005}
    method-tests: {en: Tests of the method, pt: Testes do método}
    methods: {en: Methods and credits, pt: Métodos e créditos}

  more:
    why:
      en: The words and contexts of {corpus}
      pt: As palavras e os contextos d{corpus}
    trees:
      en: The trees of {corpus}
      pt: As árvores d{corpus}
    measures:
      en: The measures of {corpus}
      pt: As medidas d{corpus}
    time:
      en: Change over time in {corpus}
      pt: A mudança no tempo n{corpus}
    checks:
      en: The checks of {corpus}
      pt: As verificações d{corpus}
