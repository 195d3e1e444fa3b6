wording:
  trend:
    heading: {en: 'A steady change?', pt: 'Uma mudança contínua?'}
    intro:
      en: >-
        This asks whether the stress patterns drift in one direction. Each of the {units} counts
        once, at its mean date or value. The distance is the share of three-syllable patterns that
        changes, and p is how often shuffled dates or values seem to drift as much.
      pt: >-
        Pergunta-se aqui se os padrões acentuais derivam num mesmo sentido. Cada um dos {units}
        conta uma vez, na sua data ou valor médio. A distância é a parte dos padrões de três sílabas
        que muda, e p é a frequência com que datas ou valores embaralhados parecem derivar tanto.
    within:
      en: >-
        The {units} are compared only within their own group, so that a later group does not pass
        for a change. If the groups are periods, they are compared within each variety that spans
        several.
      pt: >-
        Os {units} só são comparados dentro do seu grupo, para que um grupo mais tardio não passe
        por mudança. Se os grupos são períodos, são comparados dentro de cada variedade que abrange
        vários.
    dates:
      en: the date, from {first_year:year} to {last_year:year}
      pt: a data, de {first_year:year} a {last_year:year}
    column:
      en: “{column}”
      pt: “{column}”
    different:
      en: In {corpus}{among}, the stress patterns change with {over} (p = {p_value:p}).
      pt: N{corpus}{among}, os padrões acentuais mudam com {over} (p = {p_value:p}).
    no_difference:
      en: In {corpus}{among}, no steady change was found with {over} (p = {p_value:p}).
      pt: N{corpus}{among}, não se encontrou mudança contínua com {over} (p = {p_value:p}).
    only:
      en: Taken alone, {groups:short} does show one.
      pt: Em separado, encontra-se uma em {groups:short}.
    confounded:
      en: But that goes with {traits:trait}, which could be the cause.
      pt: Mas há também diferenças de {traits:trait}, o que pode ser a causa.
    all: {en: All, pt: Todos}
    per_century: {en: Distance a century, pt: Distância por século}
    per_unit:
      en: Distance for each unit of “{column}”
      pt: Distância por unidade de “{column}”
    caution:
      en: >-
        Vocabulary and editions change with time too, and both reach the codes. A rise followed by a
        fall is missed. Each group's own p is adjusted for the number of groups.
      pt: >-
        O vocabulário e as edições também mudam com o tempo, e ambos chegam aos códigos. Uma subida
        seguida de descida não é detectada. O p de cada grupo é ajustado ao número de grupos.
    methods:
      en: >-
        In {corpus}, linear trends in {columns} were tested by the same statistic, permuting within
        groups and strata.
      pt: >-
        N{corpus}, tendências lineares com {columns} foram testadas pela mesma estatística,
        permutando dentro de grupos e estratos.
    births:
      en: the authors' years of birth, from {first_year:year} to {last_year:year}
      pt: o ano de nascimento dos autores, de {first_year:year} a {last_year:year}
    only_these:
      en: Here each text counts by itself, so this is about the texts of {writers} alone.
      pt: Aqui cada texto conta por si, e por isso o resultado vale só para os textos de {writers}.
    among:
      en: ', among its {count} {units} of {varieties}'
      pt: ', entre os seus {count} {units} de {varieties}'
    slope:
      en: On the fitted line, word length changes by {change:signed2} syllables over that time.
      pt: Na reta ajustada, o comprimento das palavras muda {change:signed2} sílabas nesse tempo.
    too_few:
      en: These {units} are too few for a test.
      pt: Estes {units} são poucos para um teste.
    over_time: {en: Trends, pt: Tendências}

  change:
    heading: {en: 'A change at one date?', pt: 'Uma mudança numa data?'}
    intro:
      en: >-
        Each date divides the {units} into earlier and later, with at least three a side, and the
        joint forest weighs how much the two differ.
      pt: >-
        Cada data divide os {units} em anteriores e posteriores, com pelo menos três de cada lado, e
        a floresta conjunta pesa o quanto uns e outros diferem.
    found:
      en: >-
        The patterns differ before and after some date (p = {p_value:p}). If they changed just once,
        it was probably between {first:year} and {last:year}; a gradual change looks much the same.
      pt: >-
        Os padrões diferem antes e depois de certa data (p = {p_value:p}). Se mudaram uma só vez,
        foi provavelmente entre {first:year} e {last:year}; uma mudança gradual teria quase a mesma
        aparência.
    not_found:
      en: >-
        No such change was found (p = {p_value:p}). Some date always comes out likeliest, even by
        chance, so the figure is no evidence of one.
      pt: >-
        Não se encontrou tal mudança (p = {p_value:p}). Há sempre uma data mais provável, mesmo por
        acaso, e por isso a figura não é indício de mudança.
    methods:
      en: >-
        A single change point was weighed by the joint forest at each date, and tested by permuting
        the dates.
      pt: >-
        Um único ponto de mudança foi ponderado pela floresta conjunta em cada data, e testado
        permutando as datas.
    found_born:
      en: >-
        The patterns differ between authors born before and after some date (p = {p_value:p}). If
        they changed just once, it was probably with those born between {first:year} and
        {last:year}; a gradual change looks much the same.
      pt: >-
        Os padrões diferem entre os autores nascidos antes e depois de certa data (p = {p_value:p}).
        Se mudaram uma só vez, foi provavelmente com os nascidos entre {first:year} e {last:year};
        uma mudança gradual parece quase igual.

  figure:
    change-point:
      en: The date of a change, if there was one.
      pt: A data de uma mudança, se a houve.
    change-point_caption:
      en: >-
        The probability that each date is the first after the change. The filled dots hold 95% of
        it.
      pt: >-
        A probabilidade de cada data ser a primeira após a mudança. Os pontos cheios somam 95% dela.
    date: {en: First date after the change, pt: Primeira data após a mudança}
    posterior:
      en: Probability, supposing a change (%)
      pt: Probabilidade, supondo uma mudança (%)
    found:
      en: A change was found (p = {p_value:p})
      pt: Encontrou-se uma mudança (p = {p_value:p})
    not_found:
      en: No change was found (p = {p_value:p})
      pt: Não se encontrou mudança (p = {p_value:p})
    timeline: {en: Word length against time., pt: O comprimento das palavras ao longo do tempo.}
    timeline_caption:
      en: >-
        The {units} (300 at most), each at the mean year of writing. Point at a dot to see its name,
        and click it to open its page, if it has one.
      pt: >-
        Os {units} (300 no máximo), cada um no ano médio de escrita. Aponte para um ponto para ver o
        nome, e clique para abrir a sua página, se a tiver.
    year: {en: Year, pt: Ano}
    word_length: {en: Syllables per prosodic word, pt: Sílabas por palavra prosódica}

  column:
    units: {en: Authors or texts, pt: Autores ou textos}

  nearness:
    heading:
      en: Which lies nearer to {earliest:short}?
      pt: Qual fica mais perto de {earliest:short}?
    distances:
      en: >-
        {a} lies {distance_a:percent1} from {earliest:short}, and {b} lies {distance_b:percent1}
        from it. The second minus the first is {difference:points1} percentage points (95% interval
        {difference:points1 interval}).
      pt: >-
        {a} dista {distance_a:percent1} de {earliest:short}, e {b} dista {distance_b:percent1}. A
        segunda distância menos a primeira dá {difference:points1} pontos percentuais (intervalo de
        95%: {difference:points1 interval}).
    nearer:
      en: So {nearer:short} lies nearer, though its texts may also be earlier, or of other genres.
      pt: >-
        Logo, {nearer:short} fica mais perto, embora os seus textos também possam ser mais antigos,
        ou de outros gêneros.
    neither:
      en: So neither was shown to lie nearer.
      pt: Logo, não se mostrou que um deles fique mais perto.
    methods:
      en: >-
        The later periods' distances from the earliest were compared with a jackknife interval over
        units.
      pt: >-
        As distâncias dos períodos posteriores ao mais antigo foram comparadas com um intervalo de
        jackknife sobre as unidades.
