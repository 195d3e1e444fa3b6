wording:
  brief:
    by:
      en:
        - ' by one author'
        - ' by {count} authors'
      pt:
        - ' de um autor'
        - ' de {count} autores'
    own:
      en:
        - '{Corpus}: one text{by}{years}.'
        - '{Corpus}: {count} texts{by}{years}.'
      pt:
        - '{Corpus}: um texto{by}{years}.'
        - '{Corpus}: {count} textos{by}{years}.'
    only:
      en:
        - The study has one written text{by}{years}.
        - The study has {count} written texts{by}{years}.
      pt:
        - O estudo tem um texto escrito{by}{years}.
        - O estudo tem {count} textos escritos{by}{years}.
    novels:
      en: '{Corpus}: {count} books{by}{years}.'
      pt: '{Corpus}: {count} livros{by}{years}.'
    translations:
      en: '{Corpus}: {stories} English news stories, each translated into both varieties.'
      pt: '{Corpus}: {stories} notícias em inglês, traduzidas para ambas as variedades.'
    newspapers:
      en: '{Corpus}: {count} extracts from Público and Folha de S.Paulo, of the 1990s.'
      pt: '{Corpus}: {count} extratos do Público e da Folha de S.Paulo, dos anos 1990.'
    languages:
      en: '{Corpus}: {stories} news stories in English, Spanish and both varieties.'
      pt: '{Corpus}: {stories} notícias em inglês, espanhol e ambas as variedades.'
    unattributed:
      en:
        - ' (one has no author)'
        - ' ({count} have no author)'
      pt:
        - ' (um não tem autor)'
        - ' ({count} não têm autor)'
    years:
      en: ', {span}'
      pt: ', {span}'
    some_years:
      en:
        - ', one of them dated {span}'
        - ', {count} of them dated {span}'
      pt:
        - ', um deles datado de {span}'
        - ', {count} deles datados de {span}'
    part_novels:
      en:
        - one reference novel{by}{years}
        - '{count} reference novels{by}{years}'
      pt:
        - um romance de referência{by}{years}
        - '{count} romances de referência{by}{years}'
    part_own:
      en:
        - one text of your own{by}{years}
        - '{count} texts of your own{by}{years}'
      pt:
        - um texto seu{by}{years}
        - '{count} textos seus{by}{years}'
    pooled:
      en: >-
        {Corpus} pools {novels}, with {own}. Yours are {share:uncertain_percent} of its syllables.
        In the test, each author weighs the same, and so does each text without one.
      pt: >-
        {Corpus} junta {novels}, a {own}. Os seus são {share:uncertain_percent} das sílabas. No
        teste, cada autor pesa o mesmo, tal como cada texto sem autor.
    history:
      en: '{Corpus}: {count} books of prose{by}{years}, in three stages of the language.'
      pt: '{Corpus}: {count} livros em prosa{by}{years}, em três fases da língua.'

  corpus:
    symbols:
      en: >-
        A symbol is a syllable or a sentence end. Words are counted as spoken, so “1856” is several.
      pt: >-
        Um símbolo é uma sílaba ou um fim de frase. As palavras contam-se tal como se dizem, e por
        isso “1856” são várias.
    texts: {en: The texts, pt: Os textos}
    list:
      en:
        - The one text
        - The {count} texts
      pt:
        - O único texto
        - Os {count} textos

  authors:
    heading: {en: All the authors, pt: Todos os autores}
    intro:
      en: A name leads to the author's own page, if there is one. Click a heading to sort.
      pt: Um nome leva à página do autor, se a houver. Clique num cabeçalho para ordenar.

  text:
    sample:
      en: This is a sample. It is in no fit or test, and is no evidence about any group.
      pt: Isto é uma amostra. Não entra em nenhum ajuste ou teste, e nada prova sobre nenhum grupo.
    account: {en: How it was coded, pt: Como foi codificado}
    coded:
      en: This text came as codes, so there is no account of its words.
      pt: Este texto veio já codificado, e por isso não há contas das suas palavras.
    model_written:
      en: A language model wrote it, to show the coder at work.
      pt: Foi escrita por um modelo de linguagem, para mostrar o codificador em ação.
    explore:
      en: >-
        To read a text with its coding, word by word, run “rhythmforest explore” in the study's
        folder.
      pt: >-
        Para ler um texto com a codificação, palavra a palavra, execute “rhythmforest explore” na
        pasta do estudo.
    private:
      en: 'This report quotes none of its words; “quote: yes” in texts.csv would allow that.'
      pt: >-
        Este relatório não cita nenhuma das suas palavras; “quote: yes” em texts.csv permite
        citá-las.

  coder:
    heading: {en: What the coder had to do, pt: O que o codificador teve de fazer}
    kinds:
      en: >-
        Numbers and abbreviations are spelled out, old spellings are restored, the stress of unusual
        words is guessed, and what cannot be spoken is skipped. The counts are of words.
      pt: >-
        Números e abreviaturas são lidos por extenso, grafias antigas são restauradas, o acento de
        palavras incomuns é estimado, e o que não se pode ler é omitido. As contagens são de
        palavras.
    no_accounts:
      en: Some texts came as codes, so the groups have no full account of their words.
      pt: >-
        Alguns textos vieram já codificados, e por isso não há contas completas das palavras dos
        grupos.
    overrides:
      en:
        - One word was corrected by config/words.csv; see results/tables/overrides.csv.
        - '{count} words were corrected by config/words.csv; see results/tables/overrides.csv.'
      pt:
        - Uma palavra foi corrigida por config/words.csv; veja results/tables/overrides.csv.
        - >-
          {count} palavras foram corrigidas por config/words.csv; veja results/tables/overrides.csv.
    disagreements:
      en:
        - >-
          pyphen, a hyphenator, gives a second opinion, and is mostly the one at fault. The one word
          on which it disagrees is in {file}.
        - >-
          pyphen, a hyphenator, gives a second opinion, and is mostly the one at fault. The table
          {file} lists {count} words on which it disagrees.
      pt:
        - >-
          O pyphen, um hifenizador, dá uma segunda opinião, e quase sempre é ele que erra. A única
          palavra em que discorda está em {file}.
        - >-
          O pyphen, um hifenizador, dá uma segunda opinião, e quase sempre é ele que erra. A tabela
          {file} lista {count} palavras em que discorda.
    commonest: {en: The commonest of them, pt: As mais comuns}

  code:
    heading: {en: The code, pt: O código}
    intro:
      en: >-
        Each syllable is one symbol, and so is each sentence end. A prosodic word is a stressed word
        with the unstressed words that lean on it.
      pt: >-
        Cada sílaba é um símbolo, e cada fim de frase também. Uma palavra prosódica é uma palavra
        acentuada com as palavras átonas que nela se apoiam.
    '0':
      en: an unstressed syllable inside a prosodic word
      pt: uma sílaba átona dentro de uma palavra prosódica
    '1':
      en: a stressed syllable inside a prosodic word
      pt: uma sílaba acentuada dentro de uma palavra prosódica
    '2':
      en: an unstressed syllable that starts a prosodic word
      pt: uma sílaba átona que inicia uma palavra prosódica
    '3':
      en: a stressed syllable that starts a prosodic word
      pt: uma sílaba acentuada que inicia uma palavra prosódica
    '4': {en: the end of a sentence, pt: o fim de uma frase}
    example:
      en: >-
        “O menino já comeu o doce.” is |ta-ta-TA-ta |TA |ta-TA |ta-TA-ta ‖, or 2010 3 21 210 4. A
        context is the last few symbols, oldest first. In example phrases, stressed syllables are
        bold and the context is underlined.
      pt: >-
        “O menino já comeu o doce.” é |ta-ta-TA-ta |TA |ta-TA |ta-TA-ta ‖, ou 2010 3 21 210 4. Um
        contexto são os últimos símbolos, a começar pelo mais antigo. Nos exemplos, as sílabas
        acentuadas estão em negrito e o contexto está sublinhado.

  credits:
    heading:
      en: Credits, and what this report holds
      pt: Créditos, e o que este relatório contém
    intro:
      en: >-
        This report can be sent as a folder. Unless a text is marked for quoting, it shows no proper
        name from your texts, and only words that are common in the reference corpora. A text from a
        sheet goes by its title or its row, and a pair by a number. It does give titles, file names,
        authors and groups.
      pt: >-
        Este relatório pode ser enviado como uma pasta. Salvo nos textos marcados para citação, não
        mostra nenhum nome próprio dos seus textos, e só palavras comuns nos corpora de referência.
        Um texto de uma planilha aparece pelo título ou pela linha, e um par por um número. Indica,
        porém, títulos, nomes de arquivos, autores e grupos.
    share_alike:
      en: >-
        The translations and the newspapers are under CC BY-SA 4.0, and so are the codes and phrases
        taken from them.
      pt: >-
        As traduções e os jornais estão sob a licença CC BY-SA 4.0, tal como os códigos e as
        expressões deles extraídos.

  methods:
    group:
      en:
        - one text{by} ({symbols} symbols) in {name}
        - '{count} texts{by} ({symbols} symbols) in {name}'
      pt:
        - um texto{by} ({symbols} símbolos) em {name}
        - '{count} textos{by} ({symbols} símbolos) em {name}'
    corpus_own:
      en: '{Corpus}: {groups}.'
      pt: '{Corpus}: {groups}.'
    corpus_novels:
      en: The novels ({source}) are {groups}.
      pt: Os romances ({source}) são {groups}.
    corpus_translations:
      en: 'The translations are news stories of NTREX-128 ({source}), paired by story: {groups}.'
      pt: 'As traduções são notícias do NTREX-128 ({source}), emparelhadas por notícia: {groups}.'
    corpus_newspapers:
      en: >-
        The newspapers are extracts of Público and Folha de S.Paulo from UD Portuguese Bosque
        ({source}): {groups}.
      pt: >-
        Os jornais são extratos do Público e da Folha de S.Paulo, do UD Portuguese Bosque
        ({source}): {groups}.
    corpus_languages:
      en: >-
        The languages were compared on the stories of NTREX-128 ({source}), paired by story:
        {groups}.
      pt: >-
        As línguas foram comparadas nas notícias do NTREX-128 ({source}), emparelhadas por notícia:
        {groups}.
    grouped:
      en: These groups were defined by the column “{column}”.
      pt: Estes grupos foram definidos pela coluna “{column}”.
    apart: {en: The corpora were never pooled., pt: Os corpora nunca foram reunidos.}
    coding:
      en: >-
        Each syllable was coded for stress and for its place in the prosodic word, and each sentence
        end was marked ({source}), under {profiles}.
      pt: >-
        Cada sílaba foi codificada quanto ao acento e à posição na palavra prosódica, e cada fim de
        frase foi marcado ({source}), segundo {profiles}.
    rules:
      en: the profile {profile}, with syllables and stress found by rule
      pt: o perfil {profile}, com as sílabas e o acento obtidos por regras
    pyphen:
      en: the profile {profile}, with syllables from the hyphenator pyphen
      pt: o perfil {profile}, com as sílabas do hifenizador pyphen
    supplied:
      en:
        - One text was supplied already coded.
        - '{count} texts were supplied already coded.'
      pt:
        - Um texto foi fornecido já codificado.
        - '{count} textos foram fornecidos já codificados.'
    restored:
      en:
        - Spelling from before 1911 was restored in one text.
        - Spelling from before 1911 was restored in {count} texts.
      pt:
        - A grafia anterior a 1911 foi restaurada em um texto.
        - A grafia anterior a 1911 foi restaurada em {count} textos.
    corrected:
      en:
        - One word was corrected by a word list.
        - '{count} words were corrected by a word list.'
      pt:
        - Uma palavra foi corrigida por uma lista de palavras.
        - '{count} palavras foram corrigidas por uma lista de palavras.'
    narration: {en: Only narration was analysed., pt: Só a narração foi analisada.}
    dialogue: {en: Only direct speech was analysed., pt: Só o discurso direto foi analisado.}
    both:
      en: The narration and the direct speech of each text were taken as two texts.
      pt: A narração e o discurso direto de cada texto foram tomados como dois textos.
    software:
      en: >-
        The analysis used rhythmforest {rhythmforest} ({source}), with NumPy {numpy}, Snakemake
        {snakemake} and the seed {seed}.
      pt: >-
        A análise usou o rhythmforest {rhythmforest} ({source}), com o NumPy {numpy}, o Snakemake
        {snakemake} e a semente {seed}.
    corpus_history:
      en: 'The historical corpus is prose from Project Gutenberg ({source}): {groups}.'
      pt: 'O corpus histórico é prosa do Project Gutenberg ({source}): {groups}.'
    pooled:
      en:
        - One of these is a reference novel ({source}).
        - '{count} of these are reference novels ({source}).'
      pt:
        - Um deles é um romance de referência ({source}).
        - '{count} deles são romances de referência ({source}).'

  notice:
    heading:
      en:
        - One thing to check in the texts
        - '{count} things to check in the texts'
      pt:
        - Um ponto a verificar nos textos
        - '{count} pontos a verificar nos textos'
    similar_authors:
      en: '{names} count as two authors. If they are one person, give them one name.'
      pt: '{names} contam como dois autores. Se forem a mesma pessoa, use um só nome.'
    no_author:
      en:
        - 'One text has no author, so it counts as a separate unit of evidence: {names}.'
        - >-
          {count} texts have no author, so each counts as a separate unit of evidence. If some share
          a writer, the test will overstate what they show: {names}.
      pt:
        - 'Um texto não tem autor, e conta como uma unidade de evidência à parte: {names}.'
        - >-
          {count} textos não têm autor, e cada um conta como uma unidade de evidência. Se alguns
          forem da mesma pessoa, o teste exagera o que eles mostram: {names}.
    no_group:
      en:
        - >-
          One text has no value in the column that defines the groups, and is not compared: {names}.
        - >-
          {count} texts have no value in the column that defines the groups, and are not compared:
          {names}.
      pt:
        - 'Um texto não tem valor na coluna que define os grupos, e não é comparado: {names}.'
        - >-
          {count} textos não têm valor na coluna que define os grupos, e não são comparados:
          {names}.
    several_groups:
      en: 'Authors with texts in several groups are compared with themselves: {names}.'
      pt: 'Os autores com textos em vários grupos são comparados consigo mesmos: {names}.'
    several_varieties:
      en: >-
        These names stand under more than one variety, and count as an author of each: {names}. To
        compare writers with themselves, define the groups in a column of texts.csv and name it in
        group_by.
      pt: >-
        Estes nomes aparecem em mais de uma variedade, e contam como um autor de cada uma: {names}.
        Para comparar escritores consigo mesmos, defina os grupos numa coluna de texts.csv e
        indique-a em group_by.
    short_units:
      en: >-
        These have very little text. They weigh as much as the others, which blunts the test, and
        under three symbols are left out of it: {names}.
      pt: >-
        Estes têm muito pouco texto. Pesam tanto como os outros, o que enfraquece o teste, e com
        menos de três símbolos ficam fora dele: {names}.
    unread_sheet:
      en: >-
        Not read: {names}. Only resources/texts.csv and config/words.csv are; save the sheet as CSV
        under that name.
      pt: >-
        Não foi lido: {names}. Só se leem resources/texts.csv e config/words.csv; grave a tabela em
        CSV com esse nome.
    misplaced:
      en: 'Not read: {names}. Texts go in resources/texts/<variety>/<author>/.'
      pt: 'Não foi lido: {names}. Os textos ficam em resources/texts/<variedade>/<autor>/.'
    left_out:
      en: 'Left out by resources/texts.csv: {names}.'
      pt: 'Excluídos por resources/texts.csv: {names}.'
    overlap:
      en: >-
        {names} share many passages, which count twice. If they are editions or parts of one work,
        keep one.
      pt: >-
        {names} têm muitas passagens em comum, que contam duas vezes. Se forem edições ou partes da
        mesma obra, mantenha só um.
    unknown_coder:
      en: >-
        These coded files do not say which coder made them, and another coder's habits can pass for
        rhythm: {names}.
      pt: >-
        Estes códigos não dizem que codificador os fez, e os hábitos de outro codificador podem
        passar por ritmo: {names}.
    overrides:
      en: 'Entries of config/words.csv, and how often each applied: {names}.'
      pt: 'Entradas de config/words.csv, e quantas vezes cada uma se aplicou: {names}.'
    more:
      en: And {count} more, in results/tables/notices.csv.
      pt: E mais {count}, em results/tables/notices.csv.
    repeats:
      en: 'These texts repeat others, and count once: {names}.'
      pt: 'Estes textos repetem outros, e contam uma só vez: {names}.'
    uncodable:
      en: 'These texts have nothing that can be coded, and are left out: {names}.'
      pt: 'Estes textos nada têm que se possa codificar, e ficam de fora: {names}.'
    no_passage:
      en: >-
        These texts have no passage of the kind chosen by the setting passages, and are left out:
        {names}.
      pt: 'Estes textos não têm passagens do tipo escolhido em passages, e ficam de fora: {names}.'
    corpus_left_out:
      en: >-
        These reference corpora are left out, since their codes were made under other settings:
        {names}. Run rhythmforest fetch to have them coded under yours.
      pt: >-
        Estes corpora de referência ficam de fora, pois os seus códigos foram feitos com outras
        opções: {names}. Execute rhythmforest fetch para os codificar com as suas.
    many_authors:
      en: >-
        These authors count in every test, but have no forest of their own, since there are so many:
        {names}.
      pt: >-
        Estes autores contam em todos os testes, mas não têm floresta própria, por serem tantos:
        {names}.
    common_profile:
      en: >-
        The texts are in several languages ({names}), so all are coded under the profile prosodic,
        which the languages share.
      pt: >-
        Os textos estão em várias línguas ({names}), e por isso todos são codificados com o perfil
        prosodic, comum a todas.
    older_coder:
      en: >-
        These coded files were made by an older coder, whose habits can pass for rhythm: {names}.
        Code their texts again if you can.
      pt: >-
        Estes códigos foram feitos por um codificador mais antigo, cujos hábitos podem passar por
        ritmo: {names}. Se puder, codifique de novo os textos.
    misspelt_column:
      en: >-
        {file}: the column “{column}” is read as one of your own. If it stands for {meant}, call it
        that, or use the setting rename.
      pt: >-
        {file}: a coluna “{column}” é lida como uma coluna sua. Se corresponde a {meant}, dê-lhe
        esse nome, ou use a opção rename.
    absent_texts:
      en:
        - 'One row describes a text that is not there, and is ignored: {names}.'
        - '{count} rows describe texts that are not there, and are ignored: {names}.'
      pt:
        - 'Uma linha descreve um texto que não está presente, e é ignorada: {names}.'
        - '{count} linhas descrevem textos que não estão presentes, e são ignoradas: {names}.'
    novels_apart:
      en: >-
        Your groups ({names}) are none of the novels', so your texts are analysed apart from them.
        To pool them, give them the novels' names with the setting rename.
      pt: >-
        Os seus grupos ({names}) não são os dos romances, e por isso os seus textos são analisados à
        parte. Para os juntar, dê-lhes os nomes dos romances com a opção rename.
    unplaced:
      en: 'The main corpus has no texts, so these samples are not placed: {names}.'
      pt: 'O corpus principal não tem textos, e por isso estas amostras não são situadas: {names}.'
    identical_versions:
      en:
        - 'The versions of one pair are identical, so it can show no difference: {names}.'
        - 'The versions of {count} pairs are identical, so they can show no difference: {names}.'
      pt:
        - 'As versões de um par são idênticas, e não podem mostrar diferença: {names}.'
        - 'As versões de {count} pares são idênticas, e não podem mostrar diferença: {names}.'
    use:
      en: '{word} ({applied}×)'
      pt: '{word} ({applied}×)'

  kind:
    spelled_out: {en: spelled out, pt: por extenso}
    restored: {en: restored, pt: restaurada}
    guessed: {en: guessed, pt: estimada}
    skipped: {en: skipped, pt: omitida}

  column:
    credit: {en: Edition, pt: Edição}
    first_year: {en: From, pt: Desde}
    guessed: {en: Guessed, pt: Estimadas}
    is: {en: Stands for, pt: Representa}
    kind: {en: Treatment, pt: Tratamento}
    last_year: {en: To, pt: Até}
    left_out: {en: Left out as headings or notes, pt: Excluídas como títulos ou notas}
    licence: {en: Licence, pt: Licença}
    old_spelling: {en: Old spelling, pt: Grafia antiga}
    pyphen_stress: {en: pyphen's stress, pt: Acento do pyphen}
    pyphen_syllables: {en: pyphen's syllables, pt: Sílabas do pyphen}
    reading: {en: Read as, pt: Lida como}
    restored: {en: Restored, pt: Restauradas}
    sentence_length: {en: Words a sentence, pt: Palavras por frase}
    sentences: {en: Sentences, pt: Frases}
    shown: {en: Shown as, pt: Escreve-se}
    skipped: {en: Skipped, pt: Omitidas}
    source: {en: Source, pt: Fonte}
    spelled_out: {en: Spelled out, pt: Por extenso}
    stress: {en: 'Stress, from the end', pt: 'Acento, a contar do fim'}
    syllables: {en: Syllables, pt: Sílabas}
    symbol: {en: Symbol, pt: Símbolo}
    text_id: {en: Title, pt: Título}
    word: {en: Word, pt: Palavra}
    writer: {en: Author, pt: Autor}
    written: {en: Written, pt: Escrita}

  opening:
    heading: {en: How it begins, pt: Como começa}
    intro:
      en: >-
        Under each sentence is its code: TA is a stressed syllable, ta an unstressed one, and |
        starts a prosodic word, which is a stressed word with the unstressed ones that lean on it.
      pt: >-
        Sob cada frase está o seu código: TA é uma sílaba acentuada, ta uma átona, e | inicia uma
        palavra prosódica, isto é, uma palavra acentuada com as átonas que nela se apoiam.

  unstressed:
    heading: {en: The unstressed words, pt: As palavras átonas}
    intro:
      en: >-
        Only these words count as unstressed. Every other has a stress of its own, even one that is
        weak in speech, such as Portuguese “para”, “pelo” or “uma” where the list lacks it. The
        setting profile chooses the list.
      pt: >-
        Só estas palavras contam como átonas. Qualquer outra tem acento próprio, mesmo que seja
        fraca na fala, como “para”, “pelo” ou “uma” quando a lista não as inclui. A opção profile
        escolhe a lista.
    list:
      en: '{text_language:language}, profile {profile}: {words}.'
      pt: '{text_language:language}, perfil {profile}: {words}.'

  language:
    pt: {en: Portuguese, pt: Português}
    es: {en: Spanish, pt: Espanhol}
    en: {en: English, pt: Inglês}

  samples:
    heading: {en: Samples, pt: Amostras}
    intro:
      en: These are coded and placed beside the groups, but are in no fit or test.
      pt: São codificadas e situadas ao lado dos grupos, mas não entram em nenhum ajuste ou teste.
