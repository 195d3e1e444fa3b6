wording:
  what_if:
    heading: {en: What if, pt: E se}
    intro:
      en: >-
        Each rewriting was applied to every group alike, and the texts were coded and tested again.
        What it removes from the distance is what that habit of wording carries.
      pt: >-
        Cada reescrita foi aplicada igualmente a todos os grupos, e os textos foram codificados e
        testados de novo. O que ela tira à distância é o que esse hábito de redação explica.
    as_written: {en: as written, pt: tal como escrito}
    share:
      en: >-
        Intervals are of 95%. The share removed is of the distance above what chance gives. It is
        shown only where the groups differed, and is negative if the rewriting sets them further
        apart.
      pt: >-
        Os intervalos são de 95%. A parte removida é a da distância acima do que o acaso dá. Só é
        mostrada onde os grupos diferiam, e é negativa se a reescrita os afasta mais.
    left_out:
      en:
        - >-
          In {corpus}, one text is known only as codes, and is left out of what_if. For a reference
          corpus, run rhythmforest fetch.
        - >-
          In {corpus}, {count} texts are known only as codes, and are left out of what_if. For a
          reference corpus, run rhythmforest fetch.
      pt:
        - >-
          N{corpus}, um texto só é conhecido em códigos, e fica fora de what_if. Para um corpus de
          referência, execute rhythmforest fetch.
        - >-
          N{corpus}, {count} textos só são conhecidos em códigos, e ficam fora de what_if. Para um
          corpus de referência, execute rhythmforest fetch.
    idle:
      en:
        - >-
          The rewriting {names} matches nothing in {corpus}. Try its pattern with rhythmforest find
          --words, or in rhythmforest explore.
        - >-
          The rewritings {names} match nothing in {corpus}. Try their patterns with rhythmforest
          find --words, or in rhythmforest explore.
      pt:
        - >-
          A reescrita {names} não encontra nada n{corpus}. Experimente o seu padrão com rhythmforest
          find --words, ou no rhythmforest explore.
        - >-
          As reescritas {names} não encontram nada n{corpus}. Experimente os seus padrões com
          rhythmforest find --words, ou no rhythmforest explore.
    brief:
      en: What if {corpus} were worded otherwise?
      pt: E com outra redação n{corpus}?
    different:
      en: >-
        With “{name}”, the distance goes from {effect_before:percent1} to {effect:percent1}, and the
        groups differ (p = {p_adjusted:p}).
      pt: >-
        Com “{name}”, a distância passa de {effect_before:percent1} a {effect:percent1}, e os grupos
        diferem (p = {p_adjusted:p}).
    no_difference:
      en: >-
        With “{name}”, the distance goes from {effect_before:percent1} to {effect:percent1}, and no
        difference is found (p = {p_adjusted:p}).
      pt: >-
        Com “{name}”, a distância passa de {effect_before:percent1} a {effect:percent1}, e não se
        encontra diferença (p = {p_adjusted:p}).
    methods:
      en: >-
        The test was repeated after rewriting the texts of all groups alike and coding them again:
        {names}.
      pt: >-
        O teste foi repetido depois de reescrever igualmente os textos de todos os grupos e de os
        codificar de novo: {names}.
    brief_pair:
      en: What if {corpus} were worded otherwise, for {a} and {b}?
      pt: E com outra redação n{corpus}, para {a} e {b}?
    untested: {en: No rewriting could be tested here., pt: Nenhuma reescrita pôde ser testada aqui.}

  figure:
    what-if: {en: What is left after each rewriting., pt: O que resta depois de cada reescrita.}
    what-if_caption:
      en: >-
        Lines are 95% intervals, and a filled dot marks a difference that was found. The intervals
        of word length are for that measure alone, and so are narrower than on other pages, where
        they hold for all the measures at once.
      pt: >-
        As linhas são intervalos de 95%, e um ponto cheio marca uma diferença encontrada. Os
        intervalos do comprimento valem só para essa medida, e por isso são mais estreitos do que
        nas outras páginas, onde valem para todas as medidas ao mesmo tempo.

  column:
    name: {en: Rewriting, pt: Reescrita}
    changed_a:
      en: Words changed in {a}
      pt: Palavras alteradas em {a}
    changed_b:
      en: In {b}
      pt: Em {b}
    share_removed: {en: Share removed, pt: Parte removida}
    changed: {en: Words changed, pt: Palavras alteradas}
