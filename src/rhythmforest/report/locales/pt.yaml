# O texto da moldura. As {chaves} são preenchidas; de duas formas, a primeira é a do singular.
number: {decimal: ",", thousands: "\u00a0"}

word:
  and: e
  more: mais {count}
  "yes": sim
  "no": não
  authors: ["{count} autor", "{count} autores"]
  model_written: "{title} (escrita por um modelo de linguagem)"
  texts: ["{count} texto", "{count} textos"]
  pairs: ["{count} par", "{count} pares"]
  units: ["{count} autor ou texto sem autor", "{count} autores ou textos sem autor"]

group: {EP: português europeu (EP), BP: português brasileiro (BP), Spanish: espanhol, English: inglês}
short: {Spanish: espanhol, English: inglês}

corpus:
  only: os textos do estudo
  main: o corpus principal
  further: o corpus “{name}”
  novels: os romances
  translations: as traduções
  newspapers: os jornais
  languages: as quatro línguas

context:
  any: qualquer passado
  then: ", depois "
  sentence_end: um fim de frase
  stressed: uma sílaba acentuada
  unstressed: [uma sílaba átona, "{count} sílabas átonas"]
  whole_word: uma palavra de {syllables}
  word_start: uma palavra que começa por {syllables}
  word_end: uma palavra que termina em {syllables}
  inside: "{syllables} dentro de uma palavra"

symbol:
  "0": uma sílaba átona da mesma palavra
  "1": uma sílaba acentuada da mesma palavra
  "2": uma palavra de início átono
  "3": uma palavra de início acentuado
  "4": o fim da frase

page:
  title: "O ritmo na escrita: {groups}"
  footer: Feito com o rhythmforest {version}.
  first_rows: As primeiras {count} linhas de {total}.
  all_rows: Mostrar todas
  nothing: Este estudo nada tem a mostrar aqui.
  examples: Nos exemplos, as sílabas acentuadas estão em negrito e o padrão está sublinhado.
  key: >-
    Legenda. TA é uma sílaba acentuada e ta uma átona. | inicia uma palavra prosódica: uma palavra
    acentuada com as átonas que nela se apoiam. Em símbolos, 0 é ta, 1 é TA, 2 é |ta, 3 é |TA e 4 é
    ‖, um fim de frase. Um contexto é uma sequência de símbolos. Nos exemplos, as sílabas acentuadas
    estão em negrito e o contexto está sublinhado.
  for_a_paper: Para um artigo
  report: "O relatório está em:"

menu:
  front: Resposta
  measures: Medidas
  forests: Florestas
  authors: Autores
  time: Tempo
  languages: Línguas
  talk: A palestra de 2005
  checks: Verificações
  methods: Métodos

title:
  measures: Medidas de ritmo
  forests: As florestas
  authors: Os autores
  time: A mudança no tempo
  languages: O português ao lado de outras línguas
  talk: Ao lado da palestra de 2005
  checks: As verificações
  methods: Métodos e créditos

more:
  front: A resposta
  corpus: Mais sobre {corpus}
  measures: Todas as medidas
  forests: As florestas
  authors: Os autores
  time: A mudança no tempo
  languages: As línguas comparadas
  talk: A palestra de 2005
  checks: Todas as verificações
  methods: Métodos e créditos

estimator:
  kt: o estimador de Krichevsky–Trofimov
  galves2005: a fórmula fechada da palestra de 2005
  ml: o estimador sequencial de máxima verossimilhança
  laplace: o estimador de Laplace
verdict: {different: diferentes, no_difference: sem diferença encontrada, too_few_units: dados insuficientes}

trait:
  author: autor ou tradutor
  coding: codificador
  dialogue_share: proporção de diálogo
  format: formato
  guessed_share: proporção de palavras estimadas
  length: quantidade de texto
  restored_share: proporção de palavras restauradas
  source: fonte
  variety: variedade
  year: época

units: {authors: autores, texts: textos, units: autores e textos}
axis: {x: Primeiro eixo, y: Segundo eixo, patterns: "{axis}: de mais  {low}  (−) a mais  {high}  (+)"}
direction: {x_high: à direita, x_low: à esquerda, y_high: acima, y_low: abaixo}

column:
  author: Autor
  authors: Autores
  context: Contexto
  contexts: Contextos
  direction: Mais
  corpus: Corpus
  count: Ocorrências
  examples: Exemplos
  group: Grupo
  group_a: Grupo
  group_b: Contra
  leaves: Folhas
  n: Símbolos
  next_symbol: Símbolo seguinte
  p_adjusted: p ajustado
  p_value: p
  posterior: Probabilidade
  rank: Ordem
  symbols: Símbolos
  texts: Textos
  title: Título
  unit: Nome
  variety: Variedade
  verdict: Conclusão
  words: Palavras
  year: Ano
