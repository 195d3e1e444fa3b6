words:
  heading: As palavras por trás dos padrões
  intro: A diferença na taxa de um padrão é uma soma sobre as palavras que contêm a sua última sílaba. Seguem os padrões mais fortes, difiram ou não além do acaso, cada um com as palavras que mais pesam. Só se nomeiam palavras usadas por pelo menos três autores ou textos, e só contam os textos cujas palavras se conhecem.
  difference: "{a} − {b} (pontos percentuais)"
  unknown: Para indicar as palavras por trás de uma diferença, o estudo precisa dos textos dos dois grupos, e não só dos códigos. Para um corpus de referência, execute rhythmforest fetch.
column:
  pattern: Padrão
  group_a: Grupo A
  group_b: Grupo B
  difference: A − B (pontos percentuais)
  words: Palavras principais, cada uma com a sua parte (pontos percentuais)
