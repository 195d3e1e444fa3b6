wording:
  words:
    heading: {en: Which words, pt: Que palavras}
    why: {en: Why, pt: Porquê}
    intro:
      en: >-
        The difference in word length can be split exactly among the words. A word's part is what it
        adds to one group's syllables per prosodic word, beyond what it adds to the other's. An
        unstressed word lengthens its neighbour, and a short stressed one shortens the mean. The
        parts are an account, and not causes: “numa” against “em uma” shows in three rows. To ask
        what a habit of wording causes, use the setting what_if.
      pt: >-
        A diferença no comprimento das palavras pode ser repartida exatamente entre as palavras. A
        parte de uma palavra é o que ela acrescenta às sílabas por palavra prosódica de um grupo,
        além do que acrescenta às do outro. Uma palavra átona alonga a vizinha, e uma acentuada
        curta baixa a média. As partes são uma contabilidade, e não causas: “numa” contra “em uma”
        aparece em três linhas. Para saber o que um hábito de redação causa, use a opção what_if.
    left_out:
      en:
        - One text is known only as codes, and is left out here.
        - '{count} texts are known only as codes, and are left out here.'
      pt:
        - Um texto só é conhecido em códigos, e fica aqui de fora.
        - '{count} textos só são conhecidos em códigos, e ficam aqui de fora.'
    whole:
      en: '{a} minus {b} is {difference:signed3} syllables per prosodic word.'
      pt: '{a} menos {b} dá {difference:signed3} sílabas por palavra prosódica.'
    clear:
      en:
        - Of the commonest words, names and numbers, one has a part that is clear of 0.
        - Of the commonest words, names and numbers, {count} have a part that is clear of 0.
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
        Nenhuma das palavras mais comuns tem uma parte claramente diferente de 0, nem os nomes ou os
        números.
    recur:
      en:
        - 'In {corpus}, one of the clear parts recurs: {words}.'
        - 'In {corpus}, these clear parts recur: {words}.'
      pt:
        - 'N{corpus}, repete-se uma das partes claras: {words}.'
        - 'N{corpus}, repetem-se estas partes claras: {words}.'
    all:
      en: All {count} parts
      pt: Todas as {count} partes
    brief:
      en: In {corpus}, word length in {a} minus {b} is {difference:signed3} syllables.
      pt: N{corpus}, o comprimento em {a} menos {b} dá {difference:signed3} sílabas.
    methods:
      en: >-
        The difference in word length was split additively among the 100 commonest words of all
        groups together, names, numbers and all other words, with simultaneous 95% intervals from
        the same permutations.
      pt: >-
        A diferença no comprimento das palavras foi repartida aditivamente entre as 100 palavras
        mais comuns de todos os grupos juntos, os nomes, os números e as demais palavras, com
        intervalos simultâneos de 95% obtidos das mesmas permutações.
    largest:
      en:
        - The one clear part of that comes from {words}.
        - The largest clear parts of that come from {words}.
      pt:
        - A única parte clara vem de {words}.
        - As maiores partes claras vêm de {words}.
    part:
      en: '{word} ({part:signed3})'
      pt: '{word} ({part:signed3})'
    others:
      en: The rarer words together give {part:signed3}.
      pt: As palavras mais raras dão, juntas, {part:signed3}.
    selection:
      en: The {units} are so many that the parts are taken from one in {one_in}.
      pt: Os {units} são tantos que as partes são tiradas de um em cada {one_in}.

  label:
    name: {en: names, pt: nomes}
    number: {en: numbers, pt: números}
    other: {en: all other words, pt: todas as outras palavras}
    hidden:
      en: a word not shown (rank {rank})
      pt: uma palavra não mostrada (posição {rank})
    whole: {en: The whole difference, pt: A diferença toda}
    rest: {en: Everything else, pt: Todo o resto}
    rates:
      en: '{word}  ({rate_a:per_thousand} : {rate_b:per_thousand})'
      pt: '{word}  ({rate_a:per_thousand} : {rate_b:per_thousand})'

  figure:
    parts:
      en: The words' parts in the difference between {a} and {b}.
      pt: As partes das palavras na diferença entre {a} e {b}.
    parts_caption:
      en: >-
        The parts that are clear of 0 (the 24 largest at most), with 95% intervals that hold for all
        at once. A bar has the colour of the group whose prosodic words it lengthens.
      pt: >-
        As partes claramente diferentes de 0 (as 24 maiores, no máximo), com intervalos de 95% que
        valem para todas ao mesmo tempo. Cada barra tem a cor do grupo cujas palavras prosódicas
        alonga.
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
    rate_a:
      en: Per 1,000 in {a}
      pt: Por 1000 em {a}
    rate_b:
      en: Per 1,000 in {b}
      pt: Por 1000 em {b}
