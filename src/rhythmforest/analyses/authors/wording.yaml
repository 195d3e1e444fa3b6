wording:
  map:
    heading:
      en: A map of the {units}
      pt: Um mapa dos {units}
    axes:
      en: >-
        The nearer two {units} lie, the more alike they are in how often they use each pattern of
        three symbols. The axes are the two directions in which they differ most. The first, across,
        holds {x_share:percent} of all their variation, and the second, up, holds {y_share:percent}.
      pt: >-
        Quanto mais próximos estão dois {units}, mais se parecem na frequência com que usam cada
        padrão de três símbolos. Os eixos são as duas direções em que mais diferem. O primeiro,
        horizontal, contém {x_share:percent} de toda a variação, e o segundo, vertical,
        {y_share:percent}.
    likeness:
      en: Further {end:direction}, the measure “{name}” rises (correlation {r:number2}).
      pt: Mais {end:direction}, sobe a medida “{name}” (correlação de {r:number2}).
    crowded:
      en: Only {count} of the {units} are drawn.
      pt: Só aparecem {count} dos {units}.
    misleading:
      en: >-
        Two that lie close on these axes may still be far apart: see the table of true distances, in
        the next section.
      pt: >-
        Dois que ficam perto nestes eixos ainda podem estar longe um do outro: veja a tabela das
        distâncias verdadeiras, na seção seguinte.

  own:
    heading: {en: The contexts that stand out, pt: Os contextos que se destacam}
    context:
      en: >-
        After {context:describe}, {symbol:symbol} follows {rate:percent1} of the time. For the
        {others} others in the group {group:short}, the mean is {others_mean:percent1}.
      pt: >-
        Após {context:describe}, segue-se {symbol:symbol} em {rate:percent1} das vezes. Nos outros
        {others} do grupo {group:short}, a média é {others_mean:percent1}.
    typical:
      en: >-
        None does. In what follows each pair of syllables, this author stays within the usual spread
        of their group.
      pt: >-
        Nenhum se destaca. No que se segue a cada par de sílabas, este autor fica dentro da variação
        habitual do seu grupo.
    chosen:
      en: >-
        These lie furthest from the group among a few dozen rates, so they describe the author and
        are no test. A “word” is a prosodic word. The phrases are common ones of {corpus} as a
        whole.
      pt: >-
        Estas são as taxas mais distantes do grupo entre algumas dezenas, e por isso descrevem o
        autor, mas não são um teste. “Palavra” é a palavra prosódica. Os exemplos são expressões
        comuns n{corpus} em conjunto.

  nearest:
    heading: {en: Nearest in stress patterns, pt: Os mais próximos nos padrões de acento}
    distance:
      en: >-
        The distance is roughly the share of three-symbol patterns that would have to change to make
        one match the other. It is 0 where the shortness of the texts could explain it.
      pt: >-
        A distância é, aproximadamente, a proporção dos padrões de três símbolos que teria de mudar
        para um igualar o outro. É 0 quando a brevidade dos textos a pode explicar.

  figure:
    author-map:
      en: A map of the {units}.
      pt: Um mapa dos {units}.
    author-map_caption:
      en: >-
        Point at a dot to see its name, and click it to open its page, if it has one. The axes are
        in percentage points of the patterns' frequencies, with 0 at the average. TA is a stressed
        syllable and ta an unstressed one; | starts a prosodic word and ‖ ends a sentence.
      pt: >-
        Aponte para um ponto para ver o nome, e clique para abrir a sua página, se a tiver. Os eixos
        estão em pontos percentuais das frequências dos padrões, com o 0 na média. TA é uma sílaba
        acentuada e ta uma átona; | inicia uma palavra prosódica e ‖ termina a frase.

  column:
    context: {en: There is more of, pt: Há mais de}
    other_unit: {en: Near to, pt: Perto de}
    other_group: {en: Group, pt: Grupo}
    distance: {en: Distance, pt: Distância}
    level: {en: Placed by, pt: Situado por}
    length: {en: Symbols, pt: Símbolos}
    accuracy: {en: Right, pt: Acertos}
    chance: {en: By guessing, pt: Por palpite}
    above_chance: {en: Beats guessing, pt: Supera o palpite}
    sample: {en: Sample, pt: Amostra}
    probability: {en: Probability, pt: Probabilidade}
    text_id: {en: Title, pt: Título}

  accuracy:
    heading:
      en: Can a text be placed by its stress patterns?
      pt: Pode situar-se um texto pelos seus padrões de acento?
    group:
      en: >-
        Each of {cases} texts was hidden and given to the nearest of the {candidates} groups. Where
        authors are the units, all else by its author was hidden too.
      pt: >-
        Cada um de {cases} textos foi escondido e atribuído ao mais próximo dos {candidates} grupos.
        Quando as unidades são os autores, escondeu-se também tudo o mais do seu autor.
    author:
      en: >-
        Each of {cases} texts was hidden, and given to the nearest of {candidates} authors, whose
        other texts stayed in view. Authors count equally, however many texts they have.
      pt: >-
        Cada um de {cases} textos foi escondido e atribuído ao mais próximo de {candidates} autores,
        cujos outros textos ficaram à vista. Os autores contam por igual, tenham quantos textos
        tiverem.
    right:
      en: >-
        The choice was right {accuracy:percent} of the time (95% interval {low:percent} to
        {high:percent}), where guessing gives {chance:percent}.
      pt: >-
        Acertou-se em {accuracy:percent} das vezes (intervalo de 95%, de {low:percent} a
        {high:percent}), quando um palpite dá {chance:percent}.
    useless:
      en: This is not clearly better than guessing, so such a placement tells little or nothing.
      pt: >-
        Isto não é claramente melhor do que um palpite, pelo que uma atribuição destas diz pouco ou
        nada.
    by_length: {en: The accuracy by length of text, pt: O acerto conforme o tamanho do texto}
    whole: {en: whole texts, pt: textos inteiros}
    at_length: {en: Right at this length, pt: Acertos neste tamanho}
    samples:
      en: >-
        These samples are in no fit or test. Each one's page has its nearest groups, authors and
        texts.
      pt: >-
        Estas amostras não entram em nenhum ajuste ou teste. A página de cada uma tem os grupos,
        autores e textos mais próximos.

  sample:
    heading: {en: Where it falls, pt: Onde se situa}
    intro:
      en: >-
        Something is always nearest, even to a text unlike all the others. So authors are only
        ranked, and a group's probability holds only if the sample does come from one of the groups.
      pt: >-
        Algo fica sempre mais perto, mesmo de um texto diferente de todos. Por isso os autores são
        apenas ordenados, e a probabilidade de um grupo só vale se a amostra vier de fato de um dos
        grupos.
    group: {en: Nearest group, pt: Grupo mais próximo}
    author: {en: Nearest author, pt: Autor mais próximo}
    text: {en: Nearest text, pt: Texto mais próximo}
    tested:
      en: >-
        For hidden excerpts of about this length, the nearest was right {accuracy:percent} of the
        time, where guessing gives {chance:percent}.
      pt: >-
        Em trechos escondidos de tamanho semelhante, o mais próximo era o certo em
        {accuracy:percent} das vezes, quando um palpite dá {chance:percent}.
    useless:
      en: That is not clearly better, so draw no conclusion from this order.
      pt: Isso não é claramente melhor; não tire conclusões desta ordem.
    untested:
      en: >-
        The study has too few texts to try this on hidden ones. Draw no conclusion from this order.
      pt: >-
        O estudo tem poucos textos para testar isto em textos ocultos. Não tire conclusões desta
        ordem.
    distance:
      en: >-
        The distance is in standard deviations between passages of one author, over all patterns
        together. A short sample is far from everything, so only the order matters.
      pt: >-
        A distância mede-se em desvios-padrão entre trechos de um mesmo autor, com todos os padrões
        em conjunto. Uma amostra curta fica longe de tudo, e por isso só a ordem importa.
    unplaced:
      en: >-
        This sample is not placed. It is too short, or in a language that the corpus lacks, or the
        corpus is too small.
      pt: >-
        Esta amostra não é situada. É curta demais, ou está numa língua que o corpus não tem, ou o
        corpus é pequeno demais.

  methods:
    placement:
      en: >-
        Texts were placed by linear discriminants on the next-symbol rates of contexts of depth 3,
        with a shrunk covariance ({source}); the groups' probabilities were calibrated on held-out
        texts of similar length.
      pt: >-
        Os textos foram situados por discriminantes lineares sobre as taxas do símbolo seguinte nos
        contextos de profundidade 3, com covariância regularizada ({source}); as probabilidades dos
        grupos foram calibradas em textos postos de parte, de tamanho semelhante.

  level:
    group: {en: group, pt: grupo}
    author: {en: author, pt: autor}

  distances:
    heading: {en: The true distances, pt: As distâncias verdadeiras}
