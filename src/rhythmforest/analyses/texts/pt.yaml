front:
  corpora: "O estudo tem {count} corpora de textos escritos, analisados em separado:"
  code: >-
    Cada sílaba é codificada como acentuada (TA) ou átona (ta). Uma palavra prosódica, aqui apenas
    “palavra”, é uma palavra acentuada com as átonas que nela se apoiam; | marca o seu início.
    Assim, “o menino já” é |ta-ta-TA-ta |TA. As reticências, como em …ta, indicam que a palavra começou antes. Em
    algarismos, 0 é ta, 1 é TA, 2 é |ta e 3 é |TA. Um contexto é uma curta sequência de sílabas; um
    padrão acentual é um contexto com a sílaba seguinte.

brief:
  by: [" de um autor", " de {count} autores"]
  own: ["{title}: um texto{by}{years}.", "{title}: {count} textos{by}{years}."]
  only: ["O estudo tem um texto escrito{by}{years}.", "O estudo tem {count} textos escritos{by}{years}."]
  novels: "{title}: {count} livros{by}{years}."
  translations: "{title}: {stories} notícias em inglês, traduzidas para ambas as variedades."
  newspapers: "{title}: {count} extratos do Público e da Folha de S.Paulo, dos anos 1990."
  languages: "{title}: {stories} notícias em inglês, espanhol e ambas as variedades."

about:
  novels: Vêm de edições em domínio público, algumas modernizadas pelos editores.
  translations: Os tradutores não são identificados, de modo que uma diferença pode ser a de duas equipes de tradutores.
  newspapers: Cada variedade é um só jornal, sem autores conhecidos, de modo que uma diferença pode ser a de dois estilos de redação.
  languages: O inglês é o original, e as outras três são traduções.

corpus:
  symbols: Um símbolo é uma sílaba ou um fim de frase. As palavras contam-se tal como se dizem, e por isso “1856” são várias.
  texts: Os textos
  list: [O único texto, "Os {count} textos"]
  samples: Amostras
  about_samples: São codificadas e situadas ao lado dos grupos, mas não entram em nenhum ajuste ou teste.

authors:
  heading: Todos os autores
  table: Cada nome leva à página do autor. Clique num cabeçalho para ordenar.

text:
  sample: Isto é uma amostra. Não entra em nenhum ajuste ou teste, e nada prova sobre nenhum grupo.
  account: Como foi codificado
  coded: Este texto veio já codificado, e por isso não há contas das suas palavras.
  model_written: Foi escrita por um modelo de linguagem, para mostrar o codificador em ação.
  explore: Para ler um texto com a codificação, palavra a palavra, execute “rhythmforest explore” na pasta do estudo.
  private: "Este relatório não cita nenhuma das suas palavras; “quote: yes” em texts.csv permite citá-las."

coder:
  heading: O que o codificador teve de fazer
  kinds: Números e abreviaturas são lidos por extenso, grafias antigas são restauradas, o acento de palavras incomuns é estimado, e o que não se pode ler é omitido. As contagens são de palavras.
  no_accounts: Alguns textos vieram já codificados, e por isso não há contas completas das palavras dos grupos.
  overrides:
    - Uma palavra foi corrigida por config/words.csv; veja results/tables/overrides.csv.
    - "{count} palavras foram corrigidas por config/words.csv; veja results/tables/overrides.csv."
  disagreements:
    - O pyphen, um hifenizador, dá uma segunda opinião, e quase sempre é ele que erra. A única palavra em que discorda está em results/tables/disagreements.csv.
    - O pyphen, um hifenizador, dá uma segunda opinião, e quase sempre é ele que erra. A tabela results/tables/disagreements.csv lista {count} palavras em que discorda.
  commonest: As mais comuns

code:
  heading: O código
  intro: Cada sílaba é um símbolo, e cada fim de frase também. Uma palavra prosódica é uma palavra acentuada com as palavras átonas que nela se apoiam.
  "0": uma sílaba átona dentro de uma palavra prosódica
  "1": uma sílaba acentuada dentro de uma palavra prosódica
  "2": uma sílaba átona que inicia uma palavra prosódica
  "3": uma sílaba acentuada que inicia uma palavra prosódica
  "4": o fim de uma frase
  example: “O menino já comeu o doce.” é |ta-ta-TA-ta |TA |ta-TA |ta-TA-ta ‖, ou 2010 3 21 210 4. Um contexto são os últimos símbolos, a começar pelo mais antigo. Nos exemplos, as sílabas acentuadas estão em negrito e o contexto está sublinhado.

credits:
  heading: Créditos, e o que este relatório contém
  privacy: Este relatório pode ser enviado como uma pasta. Salvo nos textos marcados para citação, só contém expressões e palavras usadas por pelo menos três autores ou textos. Indica, porém, os títulos dos textos e os nomes dos seus arquivos, os nomes dos autores e os seus grupos.
  share_alike: As traduções e os jornais estão sob a licença CC BY-SA 4.0, tal como os códigos e as expressões deles extraídos.

methods:
  group: ["um texto{by} ({symbols} símbolos) em {name}", "{count} textos{by} ({symbols} símbolos) em {name}"]
  corpus_own: "{title}: {groups}."
  corpus_novels: Os romances ({source}) são {groups}.
  corpus_translations: "As traduções são notícias do NTREX-128 ({source}), emparelhadas por notícia: {groups}."
  corpus_newspapers: "Os jornais são extratos do Público e da Folha de S.Paulo, do UD Portuguese Bosque ({source}): {groups}."
  corpus_languages: "As línguas foram comparadas nas notícias do NTREX-128 ({source}), emparelhadas por notícia: {groups}."
  grouped: Estes grupos foram definidos pela coluna “{column}”.
  apart: Os corpora nunca foram reunidos.
  coding: Cada sílaba foi codificada quanto ao acento e à posição na palavra prosódica, e cada fim de frase foi marcado ({source}), segundo {profiles}.
  rules: o perfil {profile}, com as sílabas e o acento obtidos por regras
  pyphen: o perfil {profile}, com as sílabas do hifenizador pyphen
  supplied: [Um texto foi fornecido já codificado., "{count} textos foram fornecidos já codificados."]
  restored: [A grafia anterior a 1911 foi restaurada em um texto., "A grafia anterior a 1911 foi restaurada em {count} textos."]
  corrected: [Uma palavra foi corrigida por uma lista de palavras., "{count} palavras foram corrigidas por uma lista de palavras."]
  narration: Só a narração foi analisada.
  dialogue: Só o discurso direto foi analisado.
  both: A narração e o discurso direto de cada texto foram tomados como dois textos.
  software: A análise usou o rhythmforest {rhythmforest} ({source}), com o NumPy {numpy}, o Snakemake {snakemake} e a semente {seed}.

notice:
  heading: [Mais um ponto a verificar, "Mais {count} pontos a verificar"]
  similar_authors: "{names} contam como dois autores. Se forem a mesma pessoa, use um só nome."
  no_author:
    - "Um texto não tem autor, e conta como uma unidade de evidência à parte: {names}."
    - "{count} textos não têm autor, e cada um conta como uma unidade de evidência. Se alguns forem da mesma pessoa, o teste exagera o que eles mostram: {names}."
  no_group:
    - "Um texto não tem valor na coluna que define os grupos, e não é comparado: {names}."
    - "{count} textos não têm valor na coluna que define os grupos, e não são comparados: {names}."
  several_groups: "Os autores com textos em vários grupos são comparados consigo mesmos: {names}."
  several_varieties: "Estes nomes aparecem em mais de uma variedade, e contam como um autor de cada uma: {names}. Para comparar escritores consigo mesmos, defina os grupos numa coluna de texts.csv e indique-a em group_by."
  short_units: "Estes têm muito pouco texto. Pesam tanto como os outros, o que enfraquece o teste, e com menos de três símbolos ficam fora dele: {names}."
  unread_sheet: "Não foi lido: {names}. Só se leem resources/texts.csv e config/words.csv; grave a tabela em CSV com esse nome."
  misplaced: "Não foi lido: {names}. Os textos ficam em resources/texts/<variedade>/<autor>/."
  left_out: "Excluídos por resources/texts.csv: {names}."
  overlap: "{names} têm muitas passagens em comum, que contam duas vezes. Se forem edições ou partes da mesma obra, mantenha só um."
  unknown_coder: "Estes códigos não dizem que codificador os fez, e os hábitos de outro codificador podem passar por ritmo: {names}."
  overrides: "Entradas de config/words.csv, e quantas vezes cada uma se aplicou: {names}."
  more: E mais {count}, em results/tables/notices.csv.
  repeats: "Estes textos repetem outros, e contam uma só vez: {names}."
  uncodable: "Estes textos nada têm que se possa codificar, e ficam de fora: {names}."
  no_passage: "Estes textos não têm passagens do tipo escolhido em passages, e ficam de fora: {names}."
  corpus_left_out: "Estes corpora de referência ficam de fora, pois os seus códigos foram feitos com outras opções: {names}. Execute rhythmforest fetch para os codificar com as suas."
  many_authors: "Estes autores contam em todos os testes, mas não têm floresta própria, por serem tantos: {names}."
  common_profile: "Os textos estão em várias línguas ({names}), e por isso todos são codificados com o perfil prosodic, comum a todas."
  older_coder: "Estes códigos foram feitos por um codificador mais antigo, cujos hábitos podem passar por ritmo: {names}. Se puder, codifique de novo os textos."

kind: {spelled_out: por extenso, restored: restaurada, guessed: estimada, skipped: omitida}

column:
  credit: Edição
  first_year: Desde
  guessed: Estimadas
  is: Representa
  kind: Tratamento
  last_year: Até
  left_out: Excluídas como títulos ou notas
  licence: Licença
  old_spelling: Grafia antiga
  pyphen_stress: Acento do pyphen
  pyphen_syllables: Sílabas do pyphen
  reading: Lida como
  restored: Restauradas
  sentence_length: Palavras por frase
  sentences: Frases
  shown: Escreve-se
  skipped: Omitidas
  source: Fonte
  spelled_out: Por extenso
  stress: Acento, a contar do fim
  syllables: Sílabas
  symbol: Símbolo
  text_id: Título
  word: Palavra
  writer: Autor
  written: Escrita
