trend:
  heading: Uma mudança contínua?
  intro: Pergunta-se aqui se os padrões acentuais derivam num mesmo sentido. Cada autor conta uma vez, na média das datas ou dos valores dos seus textos. A distância é a parte dos padrões de três sílabas que muda, e p é a frequência com que datas ou valores embaralhados parecem derivar tanto.
  within: Os autores só são comparados dentro do seu grupo, para que um grupo mais tardio não passe por mudança.
  dates: a data, de {first} a {last}
  date: a data
  column: “{column}”
  different: Segundo {corpus}, os padrões acentuais mudam com {over} (p = {p}).
  no_difference: Para {corpus}, não se encontrou mudança contínua com {over} (p = {p}).
  only: Em separado, encontra-se uma em {groups}.
  confounded: Mas há também diferenças de {traits}, o que pode ser a causa.
  all: Todos
  per_century: Distância por século
  per_unit: Distância por unidade de “{column}”
  caution: O vocabulário e as edições também mudam com o tempo, e ambos chegam aos códigos. Uma subida seguida de descida não é detectada. O p de cada grupo é ajustado ao número de grupos.
  methods: Para {corpus}, tendências lineares com {columns} foram testadas pela mesma estatística, permutando dentro de grupos e estratos.

change:
  heading: Uma mudança numa data?
  intro: Cada data divide os autores em anteriores e posteriores, com pelo menos três de cada lado, e a floresta conjunta pesa o quanto uns e outros diferem.
  found: Os padrões diferem antes e depois de certa data (p = {p}). Se mudaram uma só vez, foi provavelmente entre {first} e {last}; uma mudança gradual teria quase a mesma aparência.
  not_found: Não se encontrou tal mudança (p = {p}). Há sempre uma data mais provável, mesmo por acaso, e por isso a figura não é indício de mudança.
  methods: Um único ponto de mudança foi ponderado pela floresta conjunta em cada data, e testado permutando as datas.

figure:
  change-point: Se houve uma mudança, quando foi?
  change-point_caption: A probabilidade de cada data ser a primeira após a mudança. Os pontos cheios somam 95% dela.
  date: Data do primeiro autor posterior
  posterior: Probabilidade, supondo uma mudança (%)
  found: Encontrou-se uma mudança (p = {p})
  not_found: Não se encontrou mudança (p = {p})

column:
  chance: O acaso dá
  units: Autores ou textos
