# The wording of explore's pages in Portuguese, with the keys of en.yaml.
nav:
  search: Pesquisa
  texts: Textos
  passage: Colar um trecho
  error: Não mostrado
  skip: Saltar para o conteúdo

search:
  pattern: Palavras, códigos ou o nome de uma medida
  of: Em proporção de
  optional: opcional
  button: Pesquisar

filter:
  column: Filtrar os textos por
  value: Valor
  example: um valor, parte dele, ou 1850-1899
  button: Filtrar
  remove: Retirar este filtro
  more: "e mais {count}: escreva para ver"
  none: "Nenhum texto tem “{typed}” em {column}, e por isso o filtro não foi aplicado. Corrija-o ou escolha um valor:"
  several: "Vários valores de {column} contêm “{typed}”, e por isso o filtro ainda não foi aplicado. Escolha um:"
  absent: Nenhum texto deste corpus tem “{typed}” em {column}. Clique nesse filtro para o retirar.

column:
  text_id: Identificador
  pair: Par
  file: Arquivo
  kind: Tipo
  source: Fonte
  text_language: Língua

help:
  heading: Como pesquisar
  type: Escreva
  finds: Para encontrar
  any_word: “a minha” e qualquer palavra a seguir. Maiúsculas e pontuação não importam.
  ending: qualquer palavra terminada em -mente
  either: “o” ou “a”, e depois “meu” ou “minha”
  kinds: “senhor” ou “Sr.” antes de um nome próprio; <number> representa qualquer número
  codes: estas sílabas, como em “o menino”
  clash: dois acentos seguidos
  opening: uma frase que começa por sílaba acentuada
  notation: um contexto colado do relatório, e as taxas do que vem a seguir
  rate: uma das taxas do relatório. A seta pode ser escrita como >
  patterns: Com parênteses ou sinais semelhantes, a pesquisa é uma expressão regular sobre uma frase, nos seus códigos ou nas suas palavras faladas. As ocorrências podem sobrepor-se.

reported:
  heading: As medidas e as taxas do relatório
  after: Depois de
  rates: Taxa da sílaba seguinte
  following: "As taxas do relatório: depois de {syllables} vem…"

found:
  matches: ["{count} ocorrência", "{count} ocorrências"]
  texts: ["em {found} de {count} texto", "em {found} de {count} textos"]
  page: Ocorrências {first} a {last}
  download: "Obter em CSV:"
  all_matches: todas as ocorrências
  rates: as taxas
  source: "{title} ({group}), frase {sentence}"
  as_spoken: As palavras são pesquisadas tal como são ditas, dentro de uma frase.
  any_accents: Pesquisar com quaisquer acentos.

meaning:
  words: Pesquisado nas palavras como
  codes: Pesquisado nos códigos de cada frase como
  of: em proporção de
  measure: "A medida “{name}”. As suas ocorrências são as do padrão {pattern}."
  word_instead: Pesquisar antes a palavra.
  rate: Depois de {syllables} ({words}), quantas vezes vem {next}. Os fins de frase são apagados, como no teste do relatório.
  context: "O contexto {pattern}, {syllables}, tal como as florestas o contam: {words}."
  run_on: "O contexto {pattern}, {syllables}, com os fins de frase apagados: {words}."

rate:
  share: Proporção
  words: Por {count} palavras
  syllables: Por {count} sílabas
  unit: Autor ou texto
  units: Unidades
  matches: Ocorrências
  by_unit: Por autor ou texto
  first_units: Estes são os {count} com mais ocorrências. O CSV tem todos.
  mean: O valor de um grupo é a média das suas unidades, que são os seus autores ou os seus textos. Aqui não se testa nenhuma diferença.
  within: "Como no relatório, os grupos são comparados dentro de estratos ou pares. As médias simples são:"
  two_groups: Filtre dois grupos para ver os valores do seu teste, que tem em conta estratos e pares.

only_codes:
  left_out: ["De {count} texto em {total} só há os códigos, e por isso a pesquisa de palavras não o inclui.", "De {count} textos em {total} só há os códigos, e por isso a pesquisa de palavras não os inclui."]
  counted: ["De {count} texto em {total} só há os códigos. É contado, mas mostrado sem palavras.", "De {count} textos em {total} só há os códigos. São contados, mas mostrados sem palavras."]
  text: Deste texto só há os códigos.
  advice: Para ter as palavras de um corpus de referência, execute “rhythmforest fetch” e depois “rhythmforest run” num terminal.

pattern:
  syntax: Não é possível ler esta pesquisa. Feche todos os parênteses, e ponha * + ? depois daquilo que repetem.
  empty: Esta pesquisa também acharia algo onde não há nada. Peça pelo menos uma sílaba ou palavra, como 0+ em vez de 0*.
  slow: Esta pesquisa demora demais, pois pode corresponder ao mesmo trecho de muitíssimas maneiras. Evite uma repetição dentro de outra, e vários .* seguidos.
  long: Esta pesquisa é longa demais. Encurte-a.
  large: Esta pesquisa tem repetições ou parênteses demais. Simplifique-a.
  flag: Esta pesquisa define uma opção, como (?s), e as opções não são aceitas. Retire-a.
  not_code: Os códigos são os algarismos de 0 a 4, e a pesquisa e a sua “proporção de” devem ser ambas de códigos ou ambas de palavras. Para encontrar um número, ponha-o entre aspas.

pager: {previous: Anterior, next: Seguinte, page: Página, of: "de {count}"}

reading:
  key: Uma palavra prosódica é uma palavra acentuada com as palavras átonas que nela se apoiam. A sua primeira sílaba é 2 (|ta), ou 3 (|TA) se for acentuada; cada uma das outras é 0 (ta), ou 1 (TA) se for acentuada. O 4 (‖) termina a frase. As sílabas acentuadas estão em negrito.
  sample: amostra

left_out:
  not_coded: não codificado
  foreign: "excluído: outra língua"
  title_page: "excluído: folha de rosto"
  heading: "excluído: título"
  stanza_number: "excluído: número da estrofe"
  speaker: "excluído: falante"
  table: "excluído: tabela"

doubt: {guessed: estimada, restored: restaurada}

words:
  look_up: Consultar qualquer palavra deste texto
  button: Consultar
  absent: “{word}” não está entre as palavras codificadas deste texto.
  doubtful: ["{count} palavra estimada ou restaurada", "{count} palavras estimadas ou restauradas"]
  none_doubtful: Nenhuma palavra foi estimada ou restaurada.
  first: Estas são as primeiras {count}. Qualquer outra pode ser consultada.
  word: Palavra
  row: A sua linha, como está codificada
  sentences: Frases
  correcting: Para corrigir uma palavra, copie a sua linha para config/words.csv, altere-a lá e execute o estudo de novo. A primeira linha desse arquivo é word,syllables,stress,reading. O acento conta-se a partir da última sílaba, e 0 faz a palavra apoiar-se na seguinte.

language: {pt: português, es: espanhol, en: inglês}

passage:
  label: O seu trecho. Fica neste computador e não é guardado.
  language: A sua língua
  button: Codificar, medir e situar
  coded: Codificação
  symbols: ["{count} símbolo.", "{count} símbolos."]
  first: Mostram-se as primeiras {count} frases; todas são medidas e situadas.
  to_measures: Ir para as medidas
  to_place: para a posição
  measured: Medidas
  passage: Trecho
  means: ao lado do trecho estão as médias simples dos grupos. Um trecho curto afasta-se muito delas só por acaso.
  placed: Posição

nearest:
  group: Grupo
  author: Autores mais próximos
  text: Textos mais próximos
  distance: Distância
  trial: Dos trechos deste tamanho cuja origem se conhece, {accuracy} são bem situados; um palpite dá {chance}.
  assumed: As probabilidades supõem que a resposta certa está entre os candidatos.
  by_chance: Isso não é melhor do que o acaso, e por isso esta ordem nada significa.
  untried: O corpus tem poucos textos para se saber quantas vezes esta ordem acerta.
  too_short: O trecho ou o corpus é curto demais para o situar.

error:
  token: Abra o endereço inteiro que “rhythmforest explore” mostrou, com o seu token.
  stale: Os textos ou as configurações do estudo mudaram desde a última execução, e estas páginas mostram o que eram antes. Execute “rhythmforest run” num terminal e recarregue a página.
  not_run: O estudo mudou desde a última execução, ou está em execução. Quando “rhythmforest run” terminar, recarregue esta página.
  page: Esta página não existe.
  corpus: O estudo não tem o corpus “{name}”.
  text: Este corpus não tem o texto “{name}”.
  no_search: Pesquise primeiro alguma coisa.
  long_passage: Um trecho pode ter no máximo {count} caracteres.
  language: Este trecho parece estar em {other}, e não em {chosen}. A língua foi mudada para {other}; use o botão outra vez.
  no_words: Este trecho não tem palavras que possam ser codificadas. Cole algumas frases comuns numa das línguas da lista.
