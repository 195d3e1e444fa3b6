wording:
  answer:
    question:
      en: >-
        It is often said that the rhythm of European Portuguese (EP) is like that of English, and
        the rhythm of Brazilian Portuguese (BP) like that of Spanish.
      pt: >-
        Costuma dizer-se que o ritmo do português europeu (EP) se parece com o do inglês, e o do
        português brasileiro (BP) com o do espanhol.
    stories:
      en: Here the same {count} news stories are coded in all four.
      pt: Aqui, as mesmas {count} notícias são codificadas nos quatro.
    stories_own:
      en:
        - In {corpus}, one story is coded in all four.
        - In {corpus}, the same {count} stories are coded in all four.
      pt:
        - Aqui há um mesmo texto nos quatro n{corpus}.
        - Aqui há os mesmos {count} textos nos quatro n{corpus}.
    distance:
      en: >-
        The distance between two of them is the share of one's three-syllable stress patterns that
        would have to change to match the other's.
      pt: >-
        A distância entre dois deles é a proporção dos padrões de acento de três sílabas de um que
        teria de mudar para igualar o outro.

  nearer:
    too_few:
      en: The stories are too few for an interval.
      pt: As notícias são poucas para um intervalo.
    distances:
      en: EP lies {distance_ep:percent1} from {yardstick:short}, and BP {distance_bp:percent1}.
      pt: O EP fica a {distance_ep:percent1} do {yardstick:short}, e o BP a {distance_bp:percent1}.
    interval:
      en: >-
        BP's distance minus EP's is {difference:points1} percentage points (95% interval
        {difference:points1 interval}).
      pt: >-
        A distância do BP menos a do EP dá {difference:points1} pontos percentuais (intervalo de
        95%: {difference:points1 interval}).
    heading: {en: Each variety's distances, pt: As distâncias de cada variedade}

  limit:
    writing:
      en: >-
        The old hypothesis is about timing in speech, which spelling cannot test. The codes do not
        know how long a syllable lasts, or which vowels are swallowed.
      pt: >-
        A velha hipótese trata da duração na fala, que a escrita não pode testar. Os códigos não
        sabem quanto dura uma sílaba, nem que vogais desaparecem.
    translations:
      en: >-
        Three of the four are translations from the English, so a difference may be that of the
        translators.
      pt: >-
        Três dos quatro são traduções do inglês, e por isso uma diferença pode ser a dos tradutores.
    translations_own:
      en: >-
        At least three versions of each story are translations, so a difference may be that of the
        translators.
      pt: >-
        Pelo menos três versões de cada texto são traduções, e por isso uma diferença pode ser a dos
        tradutores.
    lists:
      en: Each language has its own list of unstressed words, and those lists shape the result.
      pt: Cada língua tem a sua lista de palavras átonas, e essas listas moldam o resultado.
    word_length:
      en: >-
        These distances mostly restate word length: a variety whose prosodic words are longer, or
        shorter, moves along the same line for that alone.
      pt: >-
        Estas distâncias repetem sobretudo o comprimento das palavras: uma variedade de palavras
        prosódicas mais longas, ou mais curtas, desloca-se na mesma linha só por isso.

  map:
    heading: {en: All four on one map, pt: Os quatro num só mapa}
    varieties:
      en: EP and BP lie {distance:percent1} apart. The other distances show how much that is.
      pt: >-
        O EP e o BP ficam a {distance:percent1} um do outro. As outras distâncias mostram se isso é
        muito.

  figure:
    language-map:
      en: The four languages and their stories.
      pt: As quatro línguas e os seus textos.
    language-map_caption:
      en: >-
        Large marks are the means, and small ones the stories. The axes are the two directions in
        which the four means differ most; they hold {x_share:percent} and {y_share:percent} of that
        variation, and are in percentage points. TA is a stressed syllable and ta an unstressed one;
        | starts a prosodic word.
      pt: >-
        As marcas grandes são as médias, e as pequenas, os textos. Os eixos são as duas direções em
        que as quatro médias mais diferem; contêm {x_share:percent} e {y_share:percent} dessa
        variação, e estão em pontos percentuais. TA é uma sílaba acentuada e ta uma átona; | inicia
        uma palavra prosódica.

  methods:
    languages:
      en: >-
        The distances of EP and BP from English and Spanish were the total variation between mean
        frequencies of symbol triples without sentence ends; 95% intervals for their differences
        came from a percentile bootstrap over stories.
      pt: >-
        As distâncias do EP e do BP ao inglês e ao espanhol foram a variação total entre as
        frequências médias dos trios de símbolos, sem fins de frase; os intervalos de 95% das suas
        diferenças vieram de um bootstrap de percentis sobre os textos.

  column:
    group_a: {en: From, pt: De}
    group_b: {en: To, pt: A}
    distance: {en: Distance, pt: Distância}
    context: {en: There is more of, pt: Há mais de}
