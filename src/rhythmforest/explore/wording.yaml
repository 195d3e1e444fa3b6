# The wording of explore's pages, beside the report's. Of two forms, the first is for a count of one.
wording:
  nav:
    search: {en: Search, pt: Pesquisa}
    texts: {en: Texts, pt: Textos}
    passage: {en: Paste a passage, pt: Colar um trecho}
    error: {en: Not shown, pt: Não mostrado}
    skip: {en: Skip to the content, pt: Saltar para o conteúdo}

  search:
    pattern:
      en: Words, codes, or the name of a measure
      pt: Palavras, códigos ou o nome de uma medida
    of: {en: As a share of, pt: Em proporção de}
    optional: {en: optional, pt: opcional}
    button: {en: Search, pt: Pesquisar}

  filter:
    column: {en: Filter the texts by, pt: Filtrar os textos por}
    value: {en: Value, pt: Valor}
    example: {en: 'a value, part of one, or 1850-1899', pt: 'um valor, parte dele, ou 1850-1899'}
    button: {en: Filter, pt: Filtrar}
    remove: {en: Remove this filter, pt: Retirar este filtro}
    more: {en: 'and {count} more: type to see them', pt: 'e mais {count}: escreva para ver'}
    none:
      en: >-
        No text has “{typed}” under {column}, so that filter is not applied. Correct it, or choose
        a value:
      pt: >-
        Nenhum texto tem “{typed}” em {column}, e por isso o filtro não foi aplicado. Corrija-o ou
        escolha um valor:
    several:
      en: >-
        Several values under {column} hold “{typed}”, so that filter is not applied yet. Choose
        one:
      pt: >-
        Vários valores de {column} contêm “{typed}”, e por isso o filtro ainda não foi aplicado.
        Escolha um:
    absent:
      en: No text of this corpus has “{typed}” under {column}. Click that filter to remove it.
      pt: Nenhum texto deste corpus tem “{typed}” em {column}. Clique nesse filtro para o retirar.

  column:
    text_id: {en: Identifier, pt: Identificador}
    pair: {en: Pair, pt: Par}
    file: {en: File, pt: Arquivo}
    kind: {en: Kind, pt: Tipo}
    source: {en: Source, pt: Fonte}
    text_language: {en: Language, pt: Língua}

  help:
    heading: {en: How to search, pt: Como pesquisar}
    type: {en: Type, pt: Escreva}
    finds: {en: To find, pt: Para encontrar}
    any_word:
      en: “a minha” and any word after it. Capitals and punctuation do not matter.
      pt: “a minha” e qualquer palavra a seguir. Maiúsculas e pontuação não importam.
    ending: {en: any word that ends in -mente, pt: qualquer palavra terminada em -mente}
    either:
      en: “o” or “a”, and then “meu” or “minha”
      pt: “o” ou “a”, e depois “meu” ou “minha”
    kinds:
      en: “senhor” or “Sr.” before a proper name; <number> stands for any number
      pt: “senhor” ou “Sr.” antes de um nome próprio; <number> representa qualquer número
    codes: {en: 'these syllables, as in “o menino”', pt: 'estas sílabas, como em “o menino”'}
    clash: {en: two stresses in a row, pt: dois acentos seguidos}
    opening:
      en: a sentence that begins with a stress
      pt: uma frase que começa por sílaba acentuada
    notation:
      en: a context pasted from the report, and the rates of what follows it
      pt: um contexto colado do relatório, e as taxas do que vem a seguir
    rate:
      en: one of the report's rates. You may type the arrow as >
      pt: uma das taxas do relatório. A seta pode ser escrita como >
    patterns:
      en: >-
        With brackets or other such signs, a search is a regular expression over one sentence, in
        its codes or its spoken words. Matches may overlap.
      pt: >-
        Com parênteses ou sinais semelhantes, a pesquisa é uma expressão regular sobre uma frase,
        nos seus códigos ou nas suas palavras faladas. As ocorrências podem sobrepor-se.

  reported:
    what_if: {en: 'What “{name}” rewrites', pt: 'O que “{name}” reescreve'}
    heading: {en: The report's measures and rates, pt: As medidas e as taxas do relatório}
    after: {en: After, pt: Depois de}
    rates: {en: Rate of the next syllable, pt: Taxa da sílaba seguinte}
    following:
      en: 'The report''s rates: after {syllables} comes…'
      pt: 'As taxas do relatório: depois de {syllables} vem…'

  found:
    dropped: {en: dropped, pt: retirado}
    matches:
      en:
        - '{count} match'
        - '{count} matches'
      pt:
        - '{count} ocorrência'
        - '{count} ocorrências'
    texts:
      en:
        - in {found} of {count} text
        - in {found} of {count} texts
      pt:
        - em {found} de {count} texto
        - em {found} de {count} textos
    page: {en: 'Matches {first} to {last}', pt: 'Ocorrências {first} a {last}'}
    download: {en: 'Download as CSV:', pt: 'Obter em CSV:'}
    all_matches: {en: all matches, pt: todas as ocorrências}
    rates: {en: the rates, pt: as taxas}
    source:
      en: '{title} ({group}), sentence {sentence}'
      pt: '{title} ({group}), frase {sentence}'
    as_spoken:
      en: Words are searched as they are spoken, within one sentence.
      pt: As palavras são pesquisadas tal como são ditas, dentro de uma frase.
    any_accents: {en: Search with any accents., pt: Pesquisar com quaisquer acentos.}

  meaning:
    what_if:
      en: The words that the rewriting “{name}” of the setting what_if changes, and what they become.
      pt: As palavras que a reescrita “{name}” da configuração what_if altera, e no que se tornam.
    words: {en: Searched in the words as, pt: Pesquisado nas palavras como}
    codes: {en: Searched in each sentence's codes as, pt: Pesquisado nos códigos de cada frase como}
    of: {en: as a share of, pt: em proporção de}
    measure:
      en: The measure “{name}”. Its matches are those of the pattern {pattern}.
      pt: A medida “{name}”. As suas ocorrências são as do padrão {pattern}.
    word_instead: {en: Search for the word instead., pt: Pesquisar antes a palavra.}
    rate:
      en: >-
        After {syllables} ({words}), how often next comes {next}. Sentence ends are deleted, as in
        the report's test.
      pt: >-
        Depois de {syllables} ({words}), quantas vezes vem {next}. Os fins de frase são apagados,
        como no teste do relatório.
    context:
      en: 'The context {pattern}, {syllables}, as the forests count it: {words}.'
      pt: 'O contexto {pattern}, {syllables}, tal como as florestas o contam: {words}.'
    run_on:
      en: 'The context {pattern}, {syllables}, with sentence ends deleted: {words}.'
      pt: 'O contexto {pattern}, {syllables}, com os fins de frase apagados: {words}.'

  rate:
    points: {en: '{value} points', pt: '{value} pontos'}
    differences:
      en: ['The difference, computed as in the report:', 'The differences, computed as in the report:']
      pt: ['A diferença, calculada como no relatório:', 'As diferenças, calculadas como no relatório:']
    share: {en: Share, pt: Proporção}
    words: {en: 'Per {count} words', pt: 'Por {count} palavras'}
    syllables: {en: 'Per {count} syllables', pt: 'Por {count} sílabas'}
    unit: {en: Author or text, pt: Autor ou texto}
    units: {en: Units, pt: Unidades}
    matches: {en: Matches, pt: Ocorrências}
    by_unit: {en: By author or text, pt: Por autor ou texto}
    first_units:
      en: These are the {count} with most matches. The download has all.
      pt: Estes são os {count} com mais ocorrências. O CSV tem todos.
    mean:
      en: >-
        A group's value is the mean over its units, which are its authors or its texts. No
        difference is tested here.
      pt: >-
        O valor de um grupo é a média das suas unidades, que são os seus autores ou os seus
        textos. Aqui não se testa nenhuma diferença.
    within:
      en: >-
        As in the report, the groups are compared within strata or pairs, in which {a} and {b} units
        take part. The plain means of all are:
      pt: >-
        Como no relatório, os grupos são comparados dentro de estratos ou pares, em que entram {a} e
        {b} unidades. As médias simples de todas são:
    two_groups:
      en: Filter to two groups for the values of their test, which allows for strata and pairs.
      pt: Filtre dois grupos para ver os valores do seu teste, que tem em conta estratos e pares.

  only_codes:
    left_out:
      en:
        - '{count} text of {total} is known only as codes, so a search for words leaves it out.'
        - '{count} texts of {total} are known only as codes, so a search for words leaves them out.'
      pt:
        - >-
          De {count} texto em {total} só há os códigos, e por isso a pesquisa de palavras não o
          inclui.
        - >-
          De {count} textos em {total} só há os códigos, e por isso a pesquisa de palavras não os
          inclui.
    counted:
      en:
        - '{count} text of {total} is known only as codes. It is counted, but shown without words.'
        - >-
          {count} texts of {total} are known only as codes. They are counted, but shown without
          words.
      pt:
        - De {count} texto em {total} só há os códigos. É contado, mas mostrado sem palavras.
        - De {count} textos em {total} só há os códigos. São contados, mas mostrados sem palavras.
    text: {en: This text is known only as codes., pt: Deste texto só há os códigos.}
    advice:
      en: >-
        For the words of a reference corpus, run “rhythmforest fetch” and then “rhythmforest run”
        in a terminal.
      pt: >-
        Para ter as palavras de um corpus de referência, execute “rhythmforest fetch” e depois
        “rhythmforest run” num terminal.

  pattern:
    syntax:
      en: This search cannot be read. Close every bracket, and put * + ? after what they repeat.
      pt: >-
        Não é possível ler esta pesquisa. Feche todos os parênteses, e ponha * + ? depois daquilo
        que repetem.
    empty:
      en: >-
        This search would also match where there is nothing. Ask for at least one syllable or
        word, such as 0+ in place of 0*.
      pt: >-
        Esta pesquisa também acharia algo onde não há nada. Peça pelo menos uma sílaba ou palavra,
        como 0+ em vez de 0*.
    slow:
      en: >-
        This search takes too long, since it can match one stretch in very many ways. Avoid a
        repetition inside another, and several .* in a row.
      pt: >-
        Esta pesquisa demora demais, pois pode corresponder ao mesmo trecho de muitíssimas
        maneiras. Evite uma repetição dentro de outra, e vários .* seguidos.
    long: {en: This search is too long. Shorten it., pt: Esta pesquisa é longa demais. Encurte-a.}
    large:
      en: This search repeats or nests too much. Write it more simply.
      pt: Esta pesquisa tem repetições ou parênteses demais. Simplifique-a.
    flag:
      en: This search sets a flag, such as (?s), and flags are not taken. Remove it.
      pt: Esta pesquisa define uma opção, como (?s), e as opções não são aceitas. Retire-a.
    not_code:
      en: >-
        Codes are the digits 0 to 4, and a search and its “share of” must both be codes or both be
        words. To find a number, put it in quotation marks.
      pt: >-
        Os códigos são os algarismos de 0 a 4, e a pesquisa e a sua “proporção de” devem ser ambas
        de códigos ou ambas de palavras. Para encontrar um número, ponha-o entre aspas.

  pager:
    previous: {en: Previous, pt: Anterior}
    next: {en: Next, pt: Seguinte}
    page: {en: Page, pt: Página}
    of: {en: 'of {count}', pt: 'de {count}'}

  reading:
    key:
      en: >-
        A prosodic word is a stressed word with the unstressed words that lean on it. Its first
        syllable is 2 (|ta), or 3 (|TA) if stressed; each later one is 0 (ta), or 1 (TA) if
        stressed. 4 (‖) ends a sentence. Stressed syllables are bold.
      pt: >-
        Uma palavra prosódica é uma palavra acentuada com as palavras átonas que nela se apoiam. A
        sua primeira sílaba é 2 (|ta), ou 3 (|TA) se for acentuada; cada uma das outras é 0 (ta),
        ou 1 (TA) se for acentuada. O 4 (‖) termina a frase. As sílabas acentuadas estão em
        negrito.
    sample: {en: sample, pt: amostra}

  left_out:
    not_coded: {en: not coded, pt: não codificado}
    foreign: {en: 'left out: another language', pt: 'excluído: outra língua'}
    title_page: {en: 'left out: title page', pt: 'excluído: folha de rosto'}
    heading: {en: 'left out: heading', pt: 'excluído: título'}
    stanza_number: {en: 'left out: stanza number', pt: 'excluído: número da estrofe'}
    speaker: {en: 'left out: speaker', pt: 'excluído: falante'}
    table: {en: 'left out: table', pt: 'excluído: tabela'}

  doubt:
    guessed: {en: guessed, pt: estimada}
    restored: {en: restored, pt: restaurada}

  words:
    look_up: {en: Look up any word of this text, pt: Consultar qualquer palavra deste texto}
    button: {en: Look up, pt: Consultar}
    absent:
      en: “{word}” is nowhere among this text's coded words.
      pt: “{word}” não está entre as palavras codificadas deste texto.
    doubtful:
      en:
        - '{count} guessed or restored word'
        - '{count} guessed or restored words'
      pt:
        - '{count} palavra estimada ou restaurada'
        - '{count} palavras estimadas ou restauradas'
    none_doubtful:
      en: No word was guessed or restored.
      pt: Nenhuma palavra foi estimada ou restaurada.
    first:
      en: These are the first {count}. Look up any other.
      pt: Estas são as primeiras {count}. Qualquer outra pode ser consultada.
    word: {en: Word, pt: Palavra}
    row: {en: 'Its row, as it is coded now', pt: 'A sua linha, como está codificada'}
    sentences: {en: Sentences, pt: Frases}
    correcting:
      en: >-
        To correct a word, copy its row to config/words.csv, change it there, and run the study
        again. That file's first line is word,syllables,stress,reading. Stress counts from the
        last syllable, and 0 makes the word lean on the next.
      pt: >-
        Para corrigir uma palavra, copie a sua linha para config/words.csv, altere-a lá e execute
        o estudo de novo. A primeira linha desse arquivo é word,syllables,stress,reading. O acento
        conta-se a partir da última sílaba, e 0 faz a palavra apoiar-se na seguinte.

  language:
    pt: {en: Portuguese, pt: português}
    es: {en: Spanish, pt: espanhol}
    en: {en: English, pt: inglês}

  passage:
    label:
      en: Your passage. It stays on this computer, and is not saved.
      pt: O seu trecho. Fica neste computador e não é guardado.
    language: {en: Its language, pt: A sua língua}
    button: {en: 'Code, measure and place', pt: 'Codificar, medir e situar'}
    coded: {en: Coded, pt: Codificação}
    symbols:
      en:
        - '{count} symbol.'
        - '{count} symbols.'
      pt:
        - '{count} símbolo.'
        - '{count} símbolos.'
    first:
      en: The first {count} sentences are shown; all are measured and placed.
      pt: Mostram-se as primeiras {count} frases; todas são medidas e situadas.
    to_measures: {en: Go to its measures, pt: Ir para as medidas}
    to_place: {en: to its place, pt: para a posição}
    measured: {en: Measured, pt: Medidas}
    passage: {en: Passage, pt: Trecho}
    means:
      en: >-
        the groups' means stand beside the passage. A short passage strays far from them by
        chance alone.
      pt: >-
        ao lado do trecho estão as médias dos grupos. Um trecho curto afasta-se muito
        delas só por acaso.
    placed: {en: Placed, pt: Posição}

  nearest:
    other_language:
      en: This corpus has no text in the passage's language, so the passage is not placed.
      pt: Este corpus não tem nenhum texto na língua do trecho, e por isso o trecho não é situado.
    group: {en: Group, pt: Grupo}
    author: {en: Nearest authors, pt: Autores mais próximos}
    text: {en: Nearest texts, pt: Textos mais próximos}
    distance: {en: Distance, pt: Distância}
    trial:
      en: >-
        Of passages of about this length whose origin is known, {accuracy} are placed rightly;
        guessing gives {chance}.
      pt: >-
        Dos trechos deste tamanho cuja origem se conhece, {accuracy} são bem situados; um palpite
        dá {chance}.
    assumed:
      en: This assumes that the right answer is among the candidates.
      pt: Isto supõe que a resposta certa está entre os candidatos.
    by_chance:
      en: That is no better than chance, so this order means nothing.
      pt: Isso não é melhor do que o acaso, e por isso esta ordem nada significa.
    untried:
      en: The corpus has too few texts to tell how often this order is right.
      pt: O corpus tem poucos textos para se saber quantas vezes esta ordem acerta.
    too_short:
      en: The passage or the corpus is too short to place it.
      pt: O trecho ou o corpus é curto demais para o situar.

  error:
    token:
      en: Open the whole address that “rhythmforest explore” printed, with its token.
      pt: Abra o endereço inteiro que “rhythmforest explore” mostrou, com o seu token.
    stale:
      en: >-
        The study's texts or settings have changed since its last run, and these pages show them
        as they were. Run “rhythmforest run” in a terminal, then reload.
      pt: >-
        Os textos ou as configurações do estudo mudaram desde a última execução, e estas páginas
        mostram o que eram antes. Execute “rhythmforest run” num terminal e recarregue a página.
    not_run:
      en: >-
        The study has changed since its last run, or is running now. When “rhythmforest run” has
        finished, reload this page.
      pt: >-
        O estudo mudou desde a última execução, ou está em execução. Quando “rhythmforest run”
        terminar, recarregue esta página.
    page: {en: There is no such page., pt: Esta página não existe.}
    corpus: {en: 'The study has no corpus “{name}”.', pt: 'O estudo não tem o corpus “{name}”.'}
    text: {en: 'This corpus has no text “{name}”.', pt: 'Este corpus não tem o texto “{name}”.'}
    no_search: {en: Search for something first., pt: Pesquise primeiro alguma coisa.}
    long_passage:
      en: A passage may have at most {count} characters.
      pt: Um trecho pode ter no máximo {count} caracteres.
    language:
      en: >-
        This passage seems to be in {other}, not {chosen}. Its language is now set to {other}, so
        press the button again.
      pt: >-
        Este trecho parece estar em {other}, e não em {chosen}. A língua foi mudada para {other};
        use o botão outra vez.
    no_words:
      en: >-
        This passage has no words that can be coded. Paste some ordinary sentences in one of the
        languages listed.
      pt: >-
        Este trecho não tem palavras que possam ser codificadas. Cole algumas frases comuns numa
        das línguas da lista.
