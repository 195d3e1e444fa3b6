# O texto do relatório. As {chaves} são preenchidas; de duas formas, a primeira é a do singular.
number: {decimal: ",", thousands: "\u00a0"}

word:
  and: e
  more: mais {count}
  root: qualquer passado
  "yes": sim
  "no": não
  authors: ["{count} autor", "{count} autores"]
  texts: ["{count} texto", "{count} textos"]
  units: ["{count} autor ou texto sem autor", "{count} autores ou textos sem autor"]

symbol: {"0": fraca, "1": forte, "2": "[fraca", "3": "[forte", "4": FIM}

page:
  title: "O ritmo do português escrito: {groups}"
  footer: Feito com o rhythmforest {version}. Todas as figuras e conclusões são calculadas a partir dos textos deste estudo.
  swipe: Deslize para o lado para ver toda a figura ou tabela.
  first_rows: As primeiras {count} linhas de {total}.

key:
  intro: Cada sílaba é um símbolo. Uma palavra prosódica é uma palavra acentuada com as palavras átonas que nela se apoiam; nas glosas, [ marca o seu início.
  symbol_0: átona, dentro de uma palavra prosódica
  symbol_1: acentuada, dentro de uma palavra prosódica
  symbol_2: átona, no início de uma palavra prosódica
  symbol_3: acentuada, no início de uma palavra prosódica
  symbol_4: o fim de uma frase
  context: "“O menino | já | comeu | o doce.” é 2010 3 21 210 4. Um contexto são os últimos símbolos, a começar pelo mais antigo."

answer:
  heading: A resposta
  different: Os textos de {groups} diferem no ritmo.
  not_all_alike: Os textos de {groups} não têm todos o mesmo ritmo.
  no_difference: Não se encontrou diferença de ritmo entre {groups}.
  too_few_units: Os dados não bastam para comparar {groups}.
  one_group: "Este estudo tem um só grupo, {groups}, e por isso nada há a comparar."
  one_group_detail: O relatório descreve o seu ritmo. Para testar uma diferença, crie uma segunda pasta em resources/texts/, ou escolha outra coluna com group_by.
  confounded: Os grupos também diferem em {traits}, o que pode esconder ou imitar uma diferença de ritmo.
  confounded_difference: Mas também diferem em {traits}, e este estudo não consegue separar isso do ritmo.
  overall: Para todos os grupos em conjunto ({units}), o teste dá p = {p}.
  overall_too_few: Com {units} ao todo, nenhum teste dos grupos em conjunto poderia ser conclusivo.
  more_pairs: A tabela tem os {count} pares.
  effect: "{a} ({units_a}) e {b} ({units_b}) distam {effect}: é a parte dos padrões de três símbolos de um grupo que teria de mudar para igualar os do outro. Grupos formados ao acaso distam {chance} em média, e até {chance_95} em 19 de cada 20 sorteios."
  effect_again: "{a} ({units_a}) e {b} ({units_b}) distam {effect}; o acaso dá {chance}, e raramente mais de {chance_95}."
  pair_different: O acaso é uma explicação improvável (p = {p}).
  pair_no_difference: O acaso pode explicar a diferença (p = {p}).
  pair_too_few: "Com {units_a} em {a} e {units_b} em {b}, nenhum teste distinguiria uma diferença do acaso, fossem os textos como fossem. Cada autor conta uma vez, por muito que tenha escrito; um teste precisa de cerca de quatro de cada lado, e de mais quando há estratos ou mais grupos."
  adjusted: ", ajustado ao número de pares"
  guarded: Os textos dos grupos são desiguais em extensão ou em variedade, e por isso este é o mais prudente de dois testes.
  detectable: "Isso não prova que sejam iguais: esta amostra teria revelado uma diferença de {detectable} cerca de quatro vezes em cinco, e pode deixar escapar uma menor."
  undetectable: "Isso não prova que sejam iguais: esta amostra poderia deixar escapar até uma diferença grande."
  vocabulary: Os códigos seguem as palavras, de modo que uma diferença também pode vir do vocabulário ou da extensão das frases.
  robust: A conclusão é a mesma nas {checks} variantes do teste.
  fragile: "Convém tomar a conclusão com cautela: ela muda em {count} de {checks} variantes do teste ({names})."
  trend_different:
    - Os padrões mudam com a data dos autores, de {first} a {last}, à razão de {effect} por século, quando o acaso dá {chance} (p = {p}).
    - Dentro dos grupos, os padrões mudam com a data dos autores, à razão de {effect} por século, quando o acaso dá {chance} (p = {p}).
  trend_no_difference:
    - Não se encontrou mudança com a data dos autores, de {first} a {last} (p = {p}).
    - Dentro dos grupos, não se encontrou mudança com a data dos autores (p = {p}).
  trend_confounded: Mas os autores mais recentes também diferem dos mais antigos em {traits}, e este estudo não consegue separar isso do ritmo.
  trend_caution: O vocabulário, a pontuação e as edições também mudam com o tempo, e tudo isso chega aos códigos.
  survives_shuffling: A diferença persiste quando se baralham as palavras de cada frase; está, portanto, no vocabulário ou na extensão das frases, e não só na ordem das palavras.
  no_stratum: "Nenhum estrato contém ao mesmo tempo {a} ({units_a}) e {b} ({units_b}), e por isso nada há a comparar dentro dos estratos. Acrescente textos de estratos comuns, ou deixe strata vazio em config/config.yaml."
  pairs_too_few: Nenhum par de grupos tem dados bastantes para um teste próprio. Cada autor conta uma vez, por muito que tenha escrito; use menos grupos, ou acrescente autores.
  no_pairs: Os grupos são tão pequenos que até uma diferença grande poderia ter escapado.
  notices: A verificar
  report: "O relatório está em:"

notice:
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
  more: E mais {count}, em notices.csv.

trees:
  heading: Árvores a igual tamanho
  intro: Uma árvore de contextos mostra até onde é preciso recuar para prever o símbolo seguinte. As árvores crescem com a quantidade de texto, e por isso só se podem comparar em amostras do mesmo tamanho.
  drawn:
    - Esta é a melhor árvore numa amostra de {n} símbolos por grupo.
    - Cada árvore é a que mais vezes foi a melhor em {count} amostras de {n} símbolos, sorteadas em frases inteiras e repartidas pelos autores.
  same: Os grupos têm a mesma árvore.
  unlike: As árvores não são idênticas. Isso, por si só, não indica dois ritmos, pois um ramo perto do limiar aparece e desaparece de amostra para amostra; veja o seu suporte.
  first_groups: As figuras mostram os primeiros {count} grupos; as tabelas têm todos.
  some_short: Os grupos sem texto bastante para este tamanho não aparecem.
  support: Todos os ramos e o seu suporte
  none: Estes textos são curtos demais para tais amostras.

forest:
  heading: A floresta
  intro: A floresta dá uma probabilidade a cada árvore de profundidade até {depth}. Estas são as árvores mais prováveis para todo o texto de cada variedade.
  sizes: Cada variedade tem aqui o seu próprio n, de modo que uma diferença entre estas árvores nada diz sobre as variedades.
  best_tree: A melhor árvore de {name}, desenhada
  named: As árvores indicadas na configuração
  talk_heading: Ao lado da palestra de 2005
  talk: Galves, Lacerda e Leonardi apresentaram uma árvore para o português europeu (EP), com n = 148 887, e outra para o brasileiro (BP), com n = 619 282. Eis a sua análise (profundidade 3, c = 500) para cada grupo nos dois tamanhos, com a árvore que venceu em mais amostras.
  talk_trees: Os contextos das árvores vencedoras
  talk_why: Os valores não têm de coincidir. Os textos e as árvores da palestra não estão disponíveis, o codificador era outro, e ela deu uma só amostra, quando a vencedora muda de amostra para amostra. Além disso, as suas duas árvores foram ajustadas em tamanhos diferentes, o que basta para diferirem.

contexts:
  heading: Onde mais diferem
  none: Nenhum dos {tested} pares de contexto e símbolo seguinte difere mais do que o acaso daria entre tantos. Estes são os que mais se aproximam; são pistas, não resultados.
  some:
    - De {tested} pares de contexto e símbolo seguinte, um difere mais do que o acaso daria entre tantos.
    - De {tested} pares de contexto e símbolo seguinte, {count} diferem mais do que o acaso daria entre tantos.
  lead_only: O teste principal, fixado de antemão, não encontrou diferença; trata-se de uma pista, a testar em outros textos.
  words: "Palavras principais:"
  with_words: As sílabas acentuadas estão em negrito e o padrão está sublinhado. Ao lado de cada palavra está a sua parte da diferença, em pontos percentuais.
  without_words: As sílabas acentuadas estão em negrito e o padrão está sublinhado. Para indicar as palavras por trás de uma diferença são precisos os textos originais dos dois grupos; para os romances, execute rhythmforest fetch.
  untested: Os grupos têm poucos autores para distinguir do acaso a diferença de qualquer contexto.
  one_group: Com um só grupo nada há a comparar. A página de cada variedade mostra os seus contextos.

authors:
  heading: Os autores
  equal_n:
    - No tamanho que têm em comum (n = {n}), todos os autores têm a mesma melhor árvore.
    - No tamanho que têm em comum (n = {n}), os autores têm {count} melhores árvores distintas.
  no_map: Um mapa precisa de pelo menos três autores.
  table: Cada nome leva à árvore e aos textos do autor. Clique num cabeçalho para ordenar.
  placing_heading: Pode situar-se um texto pelo ritmo?
  placing: Cada autor foi posto de parte e atribuído ao grupo mais próximo, e cada texto ao autor mais próximo. Se isto não superar um palpite, a posição de um texto novo nada significa.
  samples: Estas amostras são codificadas e situadas em relação aos grupos, mas não entram em nenhum ajuste ou teste. A página de cada uma mostra a codificação palavra a palavra.

trust:
  heading: Até onde confiar
  confounds_heading: O que mais distingue os grupos
  confounds: Tudo o que acompanha os grupos pode passar por ritmo. A tabela dá o valor mais comum, ou mediano, de cada grupo.
  settings_heading: Outras opções
  robustness: O teste, repetido de outras maneiras. Ele considera um símbolo e os dois anteriores; uma profundidade de 3 a 5 recua mais. O estimador e a priori só moldam as árvores; não entram no teste.
  sensitivity_summary: As árvores com outros estimadores, prioris e profundidades
  sensitivity: Cada linha é a árvore que venceu em mais amostras de igual tamanho. As duas últimas colunas contam as ramificações presentes em só uma de duas árvores.
  coder_heading: As contas do codificador
  coder: Números e abreviaturas são lidos por extenso, grafias antigas são restauradas, palavras incomuns são estimadas, e o que não se pode ler é omitido. A página de cada texto dá exemplos.
  no_accounts: Alguns textos vieram já codificados, e por isso não há contas completas das palavras dos grupos.
  overrides: As entradas de config/words.csv.
  disagreements_summary: Palavras em que o pyphen discorda
  disagreements: O pyphen, um hifenizador, é uma segunda opinião, e quase sempre é ele que erra. O acento conta-se a partir da última sílaba. Corrija uma palavra em config/words.csv.
  methods_heading: Os métodos de uma só árvore
  methods: Uma amostra de cada grupo, todas do mesmo tamanho, segundo os métodos que escolhem uma só árvore.
  stability_summary: Qual dos métodos é mais estável?
  stability: Quantas vezes a árvore muda quando as frases são reamostradas, ou quando se inserem algumas sequências espúrias.
  consistency_summary: A floresta encontra uma árvore conhecida?

corpus:
  heading: Corpus e métodos
  texts: [O texto, "Os {count} textos"]
  credits: Edições, créditos e licenças
  methods: Métodos, para um artigo
  tables: Todas as tabelas

fit:
  own_n: Esta árvore foi ajustada a todo o texto disponível. Mais texto dá uma árvore maior; não a compare com outra de n diferente.
  texts: Textos
  forest: As árvores mais prováveis
  equal_n: No tamanho comum aos autores, em que as árvores se podem comparar, esta foi a que mais vezes venceu.
  nearest: Os mais próximos no ritmo
  contexts: O que se segue a cada contexto
  transitions: A probabilidade de cada símbolo seguinte na melhor árvore. Um ponto indica que nunca ocorreu.

text:
  sample: Amostra, fora dos ajustes e dos testes
  opening: Como começa
  excerpt: Sob cada palavra estão as sílabas tal como se leem, a acentuada em negrito, e os seus códigos. Uma linha une cada palavra prosódica.
  shipped: Deste romance só estão aqui os códigos. Execute rhythmforest fetch para ver as palavras ao lado deles.
  coded: Este texto veio já codificado.
  account: As contas do codificador
  dropped: "Palavras excluídas por não serem do texto:"
  placement: Onde se situa
  placed: Os grupos e autores mais próximos, com a taxa de acerto em excertos desta extensão postos de parte. Quando ela não supera um palpite, a ordem nada significa.

caption:
  chance_title: A diferença ao lado do acaso.
  chance: A área cinzenta mostra as diferenças que surgem quando os autores são distribuídos ao acaso pelos grupos. A linha é a diferença entre os grupos reais.
  trees_title: As melhores árvores a igual tamanho.
  trees: Cada passo para a direita recua mais um símbolo.
  trees_marks: Os ramos grossos e coloridos não estão em todas as árvores. O valor indicado é a proporção das reamostragens dos autores do grupo em que a ramificação aparece; entre parênteses, quando falta nesta árvore.
  fit_title: A melhor árvore de {name}.
  fit: Cada passo para a direita recua mais um símbolo. Cada barra mostra as probabilidades do símbolo seguinte.
  weights_title: Como os pesos evoluem.
  weights: Cada linha é uma árvore que passa à frente durante a leitura de uma amostra. A altura da faixa é a sua probabilidade, de 0 a 1, com a priori da amostra inteira.
  growth_title: O tamanho da árvore e o da amostra.
  growth: O número médio de folhas da melhor árvore, com a variação entre amostras.
  contexts_title: Os contextos com indícios mais fortes.
  contexts: "À esquerda: a probabilidade do símbolo seguinte, um ponto por autor (ou texto sem autor), medida a partir do ponto médio das médias dos grupos, que são os traços pretos. À direita: {a} menos {b}, com intervalos de 95% válidos para todos os contextos ao mesmo tempo; um ponto cheio exclui o zero."
  author-map_title: Um mapa dos autores.
  author-map: Autores próximos usam de modo semelhante os padrões de três símbolos. As distâncias, em pontos percentuais, são corrigidas pela quantidade de texto e reduzidas a duas dimensões.
  dates_title: Os autores por data.
  dates: A posição de cada autor no primeiro eixo do mapa, em função do ano médio dos seus textos.
  consistency_title: A probabilidade da árvore verdadeira.
  consistency: Simularam-se códigos a partir de uma árvore conhecida, forma podada da de uma variedade, depois ajustados com cada estimador. As linhas são médias das simulações.

figure:
  fit: n = {n}, probabilidade {p}
  equal_n: ["{count} folha, n = {n}", "{count} folhas, n = {n}"]
  observed: observada, {effect}
  effect: Diferença entre os grupos (%)
  shuffles: Sorteios (%)
  rates: Desde o ponto médio (pontos percentuais)
  difference: "{a} − {b} (pontos)"
  read: Símbolos lidos
  tree_leaves: Árvore (folhas)
  n: Símbolos na amostra
  true_tree: Probabilidade da árvore
  first_axis: Primeiro eixo ({share} da variância)
  second_axis: Segundo eixo ({share})
  year: Ano
  place: Primeiro eixo do mapa

methods:
  corpus: ["O corpus é um texto de {symbols} símbolos.", "O corpus tem {count} textos e {symbols} símbolos."]
  coding: Seguindo Galves et al. (2012), cada sílaba foi codificada quanto ao acento e à posição na palavra prosódica, e cada fim de frase foi marcado (perfil {profile}, codificação {fingerprint}); as sílabas e o acento vieram {syllabifier}.
  supplied: [Um texto foi fornecido já codificado., "{count} textos foram fornecidos já codificados."]
  restored: [A grafia anterior a 1911 foi restaurada em um texto., "A grafia anterior a 1911 foi restaurada em {count} textos."]
  corrected: [Uma palavra foi corrigida por uma lista de palavras., "{count} palavras foram corrigidas por uma lista de palavras."]
  forest: Calculou-se exatamente uma floresta probabilística (Galves, Lacerda & Leonardi 2005) sobre {trees} de profundidade até {depth}, com {estimator} e {prior}.
  trees_rhythm: todas as árvores de contextos admissíveis
  trees_all: todas as árvores de contextos
  prior_galves2005: um fator a priori de 1/({c} n) por folha
  prior_bct: a priori das Bayesian Context Trees
  grouped: Os grupos foram definidos por {group_by}.
  test: Os grupos foram comparados pela variação total entre as suas frequências médias de trios de símbolos, tomando {unit} como unidade, com pesos iguais, num teste de {permutations} permutações aleatórias.
  exact: Os grupos foram comparados pela variação total entre as suas frequências médias de trios de símbolos, tomando {unit} como unidade, com pesos iguais, num teste exato com todas as {permutations} permutações.
  unit_authors: o autor
  unit_texts: o texto
  unit_units: o autor (ou o texto, quando não se conhece o autor)
  strata: As unidades foram permutadas dentro de cada valor de {strata}.
  guarded: Quando as unidades dos grupos tinham ruído desigual, indica-se o maior valor p entre este teste e outro que o leva em conta.
  adjusted: As diferenças por contexto foram ajustadas para comparações múltiplas por permutação.
  equal_n: As árvores foram comparadas com n = {n}, em {draws} subamostras de frases inteiras, equilibradas entre as unidades.
  trend: A mudança no tempo foi testada permutando as datas dos autores dentro dos grupos, tendo por estatística a variação total do declive linear das frequências dos trios.
  software: A análise usou o rhythmforest {version} ({libraries}), com a semente {seed}.

syllabifier: {rules: de regras ortográficas, pyphen: do hifenizador pyphen}
estimator:
  kt: o estimador de Krichevsky–Trofimov
  galves2005: a fórmula fechada dessa palestra
  ml: o estimador sequencial de máxima verossimilhança
  laplace: o estimador de Laplace
verdict: {different: diferentes, no_difference: sem diferença encontrada, too_few_units: dados insuficientes}
level: {group: grupo, author: autor}
change: {resampling: reamostragem, spurious: sequências espúrias}
method:
  forest: Floresta
  bct: Bayesian Context Trees
  bic: BIC
  smc: Critério do Menor Maximizador
  context: Algoritmo Contexto
setting:
  standard: a do estudo
  estimator: estimador
  prior_c: c da priori
  depth: profundidade
  no_sentence_ends: sem fins de frase
  recoding: recodificação
  subset: os textos recodificados, na codificação original
trait:
  source: fonte
  format: formato
  year: época
  length: quantidade de texto
  sentence_length: extensão das frases
  restored_share: proporção de palavras restauradas
  guessed_share: proporção de palavras estimadas
dropped:
  headings: títulos
  notes: notas
  page numbers: números de página
  running heads: cabeçalhos
  boilerplate: avisos do editor
  other: outro material marcado

column:
  above_chance: Supera o palpite
  accuracy: Acertos
  adds: Ramifica também
  applied: Vezes aplicada
  author: Autor
  authors: Autores
  cases: Casos
  chance: Ao acaso
  change: Perturbação
  changed: A árvore mudou
  context: Contexto
  contexts: Contextos
  count: Ocorrências
  credit: Edição
  depth: Profundidade máxima
  detectable: Perceptível
  distance: Distância
  distinct_trees: Vencedoras distintas
  effect: Diferença
  estimator: Estimador
  examples: Exemplos
  first_year: Desde
  flagged: Confundido
  format: Formato
  from_forest: Ramificações distintas das da floresta
  from_others: Distintas de outros grupos
  from_standard: Distintas das do estudo
  gloss: Por palavras
  group: Grupo
  group_a: Grupo
  group_b: Contra
  guess_rate: Por palpite
  guessed: Estimadas
  in_tree: Na árvore
  kind: Tratamento
  lacks: Não ramifica
  last_year: Até
  leaves: Folhas
  level: Situado por
  licence: Licença
  longest: Maior contexto
  mean_posterior: Probabilidade média
  method: Método
  n: n
  name: Nome
  nodes_changed: Ramificações alteradas
  old_spelling: Grafia antiga
  other_group: Grupo
  other_unit: Nome
  p_adjusted: p ajustado
  p_value: p
  posterior: Probabilidade
  posterior_when_best: Probabilidade quando vence
  published: Na palestra
  pyphen_stress: Acento do pyphen
  pyphen_syllables: Sílabas do pyphen
  rank: Ordem
  reading: Lida como
  restored: Restauradas
  sentence_length: Palavras por frase
  sentences: Frases
  setting: Opção
  share: Amostras vencidas
  skipped: Omitidas
  source: Fonte
  spelled_out: Por extenso
  split_share: Em amostras de frases
  stress: Acento
  support: Em reamostragens de autores
  syllables: Sílabas
  symbol: A seguir
  symbols: Símbolos
  texts: Textos
  title: Título
  trait: Traço
  unit: Nome
  value: Valor
  value_a: Primeiro grupo
  value_b: Segundo grupo
  variety: Variedade
  verdict: Conclusão
  word: Palavra
  words: Palavras
  written: Escrita
  year: Ano
