wording:
  words:
    heading: {en: Which words, pt: Que palavras}
    why: {en: Why, pt: Porquê}
    intro:
      en: >-
        The difference in word length can be split exactly among the words. A word's part
        is what it adds to one group's syllables per prosodic word, beyond what it adds to
        the other's. An unstressed word lengthens its neighbour, and a short stressed one
        shortens the mean.
      pt: >-
        A diferença no comprimento das palavras pode ser repartida exatamente entre as palavras.
        A parte de uma palavra é o que ela acrescenta às sílabas por palavra prosódica de
        um grupo, além do que acrescenta às do outro. Uma palavra átona alonga a vizinha,
        e uma acentuada curta baixa a média.
    account:
      en: >-
        The parts are an account, and not causes: “numa” against “em uma” shows in three rows.
        To ask what a habit of wording causes, use the setting what_if.
      pt: >-
        As partes são uma contabilidade, e não causas: “numa” contra “em uma” aparece em três
        linhas. Para saber o que um hábito de redação causa, use a opção what_if.
    left_out:
      en:
        - One text is known only as codes, and is left out here.
        - '{count} texts are known only as codes, and are left out here.'
      pt:
        - Um texto só é conhecido em códigos, e fica aqui de fora.
        - '{count} textos só são conhecidos em códigos, e ficam aqui de fora.'
    whole:
      en: '{a} minus {b} is {whole} syllables per prosodic word.'
      pt: '{a} menos {b} dá {whole} sílabas por palavra prosódica.'
    clear:
      en:
        - Of the commonest words, names and numbers, one has a part that is clear of 0.
        - Of the commonest words, names and numbers, {count} have a part that is clear of
          0.
      pt:
        - >-
          Das palavras mais comuns, dos nomes e dos números, um tem uma parte claramente diferente
          de 0.
        - >-
          Das palavras mais comuns, dos nomes e dos números, {count} têm uma parte claramente
          diferente de 0.
    none:
      en: None of the commonest words has a part that is clear of 0, and nor do names or numbers.
      pt: >-
        Nenhuma das palavras mais comuns tem uma parte claramente diferente de 0, nem os nomes
        ou os números.
    recur:
      en:
        - In {corpus}, {words} weighs the same way.
        - 'In {corpus}, these weigh the same way: {words}.'
      pt:
        - Para {corpus}, {words} pesa no mesmo sentido.
        - 'Para {corpus}, pesam no mesmo sentido: {words}.'
    all:
      en: All {count} parts
      pt: Todas as {count} partes
    brief:
      en: >-
        In {corpus}, the clearest parts of the difference in word length are those of {words}.
        Each is small, and most of the difference may lie in rarer words.
      pt: >-
        Para {corpus}, as partes mais claras da diferença no comprimento são as de {words}.
        Cada uma é pequena, e a maior parte da diferença pode estar em palavras mais raras.
    brief_none:
      en: In {corpus}, no common word has a clear part in the difference in word length.
      pt: Para {corpus}, nenhuma palavra comum tem uma parte clara na diferença de comprimento.
    methods:
      en: >-
        The difference in word length was split additively among the 100 commonest words of
        all groups together, names, numbers and all other words, with simultaneous 95% intervals
        from the same permutations.
      pt: >-
        A diferença no comprimento das palavras foi repartida aditivamente entre as 100 palavras
        mais comuns de todos os grupos juntos, os nomes, os números e as demais palavras,
        com intervalos simultâneos de 95% obtidos das mesmas permutações.

  label:
    name: {en: names, pt: nomes}
    number: {en: numbers, pt: números}
    other: {en: all other words, pt: todas as outras palavras}
    hidden:
      en: a word not shown (rank {rank})
      pt: uma palavra não mostrada (posição {rank})
    whole: {en: The whole difference, pt: A diferença toda}
    rest: {en: Everything else, pt: Todo o resto}

  figure:
    parts:
      en: The words' parts in the difference between {a} and {b}.
      pt: As partes das palavras na diferença entre {a} e {b}.
    parts_caption:
      en: >-
        The parts that are clear of 0, with 95% intervals that hold for all at once. A bar
        has the colour of the group whose prosodic words it lengthens.
      pt: >-
        As partes claramente diferentes de 0, com intervalos de 95% que valem para todas ao
        mesmo tempo. Cada barra tem a cor do grupo cujas palavras prosódicas alonga.
    part:
      en: '{a} minus {b} (syllables per prosodic word)'
      pt: '{a} menos {b} (sílabas por palavra prosódica)'
    rates:
      en: 'Word (per 1,000 words in {a} : {b})'
      pt: 'Palavra (por 1000 palavras em {a} : {b})'

  column:
    word: {en: Word, pt: Palavra}
    part: {en: Part (95% interval), pt: Parte (intervalo de 95%)}
    differs: {en: Clear of 0, pt: Diferente de 0}
    rate:
      en: Per 1,000 in {group}
      pt: Por 1000 em {group}
