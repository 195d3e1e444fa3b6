measure:
  word_length: sílabas por palavra prosódica
  final_stress: palavras prosódicas com acento na última sílaba
  penultimate_stress: palavras prosódicas com acento na penúltima
  earlier_stress: palavras prosódicas com acento mais recuado
  initial_stress: palavras prosódicas que começam por tônica
  interval: sílabas átonas entre acentos
  clash: intervalos entre acentos sem nenhuma sílaba (choques)
  lapse: intervalos entre acentos com três ou mais sílabas
  npvi: irregularidade dos acentos (nPVI, de 0 a 200)
  clash_vs_chance: acentos contíguos, em múltiplos do acaso
  words_per_sentence: palavras prosódicas por frase
front:
  heading: Medidas de ritmo
  intro: Compararam-se também medidas habituais, como o comprimento das palavras e o espaçamento dos acentos.
  untested: "Algumas medidas habituais de ritmo, para {group}:"
  none: Para {corpus}, não se encontrou diferença em nenhuma.
  too_few: Para {corpus}, não há dados suficientes para as testar.
  differ:
    - "Para {corpus}, uma medida difere: {contrast}."
    - "Para {corpus}, {count} medidas diferem, sobretudo {contrast}."
  own: "Para {corpus}, não se encontrou diferença em nenhuma medida sua; a mais próxima é {contrast}."
  own_differs: "Para {corpus}, uma medida sua difere: {contrast}."
  own_needs_words: A sua medida precisa das palavras dos textos, e não só dos códigos; para os corpora de referência, execute rhythmforest fetch.
  contrast: "{measure} ({a} {mean_a}; {b} {mean_b})"
measures:
  intro: Todas as medidas habituais vêm dos códigos. Os textos de um autor são reunidos, e o valor de um grupo é a média dos seus autores, ou dos seus textos quando são estes as unidades. As medidas sobrepõem-se, pois palavras mais longas também afastam os acentos.
  examples: Para ver as frases por trás de uma medida, execute rhythmforest explore e escolha-a pelo nome.
  in_corpus: Para {corpus}
  pairs: Cada par de grupos
  table: Os valores p estão ajustados para o teste de todas as medidas; um de 0,05 ou menos indica uma diferença. Os intervalos de 95% valem para todas ao mesmo tempo. As diferenças entre percentagens estão em pontos percentuais.
  each_pair: Cada par de grupos é testado por si, e por isso, entre muitos pares, alguns diferem por acaso.
  interval: "{low} a {high}"
  without_words:
    - "{name} é uma medida sobre palavras, e por isso exclui um texto de que só há os códigos. Para ter as palavras de um corpus de referência, execute rhythmforest fetch; em vez de um arquivo .codes, junte o próprio texto."
    - "{name} é uma medida sobre palavras, e por isso exclui {count} textos de que só há os códigos. Para ter as palavras de um corpus de referência, execute rhythmforest fetch; em vez de um arquivo .codes, junte o próprio texto."
term:
  interval: Um intervalo é o número de sílabas átonas entre dois acentos da mesma frase. Um intervalo nulo é um choque, e um de três ou mais é um lapso. Ambos são dados como proporções de todos os intervalos.
  npvi: O índice normalizado de variabilidade entre pares (nPVI) compara cada distância entre acentos, em sílabas, com a seguinte. É 0 se os acentos estiverem igualmente espaçados.
  chance: O acaso é o número de choques esperado se as palavras prosódicas de cada frase estivessem em ordem aleatória.
  own: "{name} é uma medida sua: as ocorrências de {pattern} como proporção das de {of}."
author:
  heading: O que distingue este autor
  intro: "As medidas em que este autor mais se afasta dos outros:"
  typical: "Nenhuma medida fica longe das dos outros autores. A mais afastada:"
  measure: "{measure}: {value}, contra {others} nos outros autores de {group} ({deviations} desvios-padrão)."
  note: Um desvio-padrão é a distância habitual de um autor à média dos outros. Estas são as mais extremas de muitas medidas, e por isso descrevem sem testar.
methods:
  measures: Calcularam-se a partir dos códigos {count} medidas da forma das palavras, do espaçamento dos acentos e do comprimento das frases, reunindo os textos de cada unidade.
  own: [Outra medida foi definida por padrões., "Outras {count} medidas foram definidas por padrões."]
  test: As médias dos grupos foram comparadas permutando as unidades do mesmo modo, com valores p e intervalos de 95% ajustados para todas as medidas pelo maior |t|.
figure:
  measures: As medidas, por grupo.
  measures_caption: Cada ponto é um autor ou um texto (no máximo 60 de cada grupo), e a barra é a média de todos.
column:
  measure: Medida
  group_a: Grupo A
  group_b: Grupo B
  mean_a: Em A
  mean_b: Em B
  difference: A − B
  interval: Intervalo de 95%
  p_adjusted: p ajustado
