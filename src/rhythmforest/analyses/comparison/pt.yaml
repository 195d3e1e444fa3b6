headline:
  different: Os textos escritos de {groups} diferem nos padrões acentuais.
  different_several: Os textos escritos de {groups} não têm todos os mesmos padrões acentuais.
  no_difference: Não se encontrou diferença de padrões acentuais entre {groups}.
  too_few_units: Os dados não bastam para comparar {groups}.
  too_few_units_in: Com {corpus} não há dados bastantes para comparar {groups}.
  different_in: Os textos escritos de {groups} diferem nos padrões acentuais, segundo {different}.
  different_in_several: Os textos escritos de {groups} não têm todos os mesmos padrões acentuais, segundo {different}.
  no_difference_in: Com {no_difference}, não se encontrou diferença de padrões acentuais entre {groups}.
  different_and_no_difference_in: Os textos escritos de {groups} diferem nos padrões acentuais, segundo {different}. Com {no_difference}, não se encontrou diferença.
  different_and_no_difference_in_several: Os textos escritos de {groups} não têm todos os mesmos padrões acentuais, segundo {different}. Com {no_difference}, não se encontrou diferença.
  one_group: "Há um só grupo, {groups}, e por isso nada há a comparar."
  coding: Os grupos não passaram pelo mesmo codificador, o que por si só pode criar ou esconder uma diferença.

answer:
  heading: A resposta
  terms: A distância entre dois grupos é a parte dos padrões de três sílabas que teria de mudar para os igualar. Mesmo grupos formados ao acaso distam um pouco. p é a frequência com que parecem tão diferentes como os reais; até 0,05, conta como achado.
  sizes: "{units_a} em {a}, {units_b} em {b}"
  within: ", comparados dentro de cada “{column}”"
  versions: [versões de um texto, "versões de {count} textos"]
  in_both: [", um deles em ambos", ", {count} deles em ambos"]
  pair: "{a} e {b}"
  different: os textos diferem (p = {p}). A distância é {effect}; o acaso dá {chance}.
  no_difference: não se encontrou diferença (p = {p}). A distância é {effect}; o acaso dá {chance}.
  too_few_units: nenhum teste distinguiria uma diferença do acaso, fossem os textos como fossem. Cada autor conta uma vez, por muito que tenha escrito. Um teste precisa de cerca de quatro de cada lado, ou de seis pares, e de mais quando há estratos ou outros grupos.
  no_stratum: nenhum estrato contém os dois grupos, e por isso nada há a comparar dentro dos estratos. Acrescente textos de um mesmo estrato, ou deixe vazia a opção strata.
  adjusted: ", ajustado ao número de pares"
  small_distance: Uma distância tão pequena só é reveladora por estar em padrões que de resto variam pouco.
  large_distance: A distância é grande, mas pode dever-se à variação dentro dos grupos ou a extensões desiguais.
  detectable: Uma distância real inferior a {detectable} poderia ter escapado.
  undetectable: Até uma diferença grande poderia ter escapado.
  shapes: Embaralhar as palavras conserva {kept} da diferença, que está na forma delas (extensão e acento) e quase nada na ordem.
  mixed: Embaralhar as palavras conserva {kept} da diferença, que está sobretudo na forma delas (extensão e acento).
  order: Embaralhar as palavras conserva só {kept} da diferença, que está em boa parte na ordem delas.
  confounded: Os grupos também diferem em {traits}, o que pode esconder ou imitar uma diferença.
  confounded_difference: Mas os grupos também diferem em {traits}, o que pode ser a causa.
  overall_different: os {groups} grupos ({units}) não são todos iguais (p = {p}).
  overall_no_difference: não se encontrou diferença entre os {groups} grupos ({units}; p = {p}).
  overall_too_few_units: com {units} ao todo, nenhum teste dos grupos em conjunto poderia ser conclusivo.
  pairs_too_few: Nenhum par de grupos tem dados para um teste próprio, e até uma diferença grande poderia escapar. Cada autor conta uma vez; use menos grupos, ou acrescente autores.
  more_pairs: Estes são os mais nítidos de {count} pares de grupos.
  one_group: o relatório descreve os padrões acentuais do único grupo. Para testar uma diferença, acrescente um segundo grupo de textos, ou escolha outra coluna com a opção group_by.

largest:
  heading: As maiores diferenças
  of: ", segundo {corpus}"
  none_different: Os grupos diferem no conjunto, mas o acaso poderia explicar cada uma destas.
  none_no_difference: Estas são as mais nítidas, mas o acaso pode explicá-las todas.
  rates: "Após {syllables} ({context}), vem {symbol} em {rate_a} dos casos em {a}, e {rate_b} em {b}."
  chance: O acaso pode explicar esta.

trust:
  heading: Até onde confiar
  writing: São textos escritos, e nada aqui mostra como alguém fala. Os fins de frase ficam fora do teste, pois são escolha dos editores.
  two: duas fontes
  several: algumas fontes
  one_corpus: Um corpus compara apenas {sources} de textos, seja qual for o seu p. Antes de atribuir uma diferença aos próprios grupos, procure-a num segundo corpus, independente.
  sources: Cada corpus compara apenas {sources}, como jornais ou equipes de tradutores, seja qual for o seu p. Só uma diferença que se repete entre corpora diz algo dos próprios grupos.

test:
  heading: O teste
  how: O teste pondera cada padrão pelo quanto varia entre autores, e por isso p não depende só da distância. Os fins de frase ficam de fora.
  strata: Os textos só são comparados com outros do mesmo valor de “{column}”.
  left_out:
    - Um autor ou texto não tem correspondente no outro grupo, e fica de fora.
    - "{count} autores ou textos não têm correspondente no outro grupo, e ficam de fora."

contexts:
  heading: Contexto a contexto
  intro: Uma taxa é a frequência com que um tipo de sílaba segue um contexto de duas sílabas, em média entre os autores ou textos de um grupo. O p ajustado leva em conta que se examinaram todas as taxas.
  none: Nenhuma das {tested} taxas difere mais do que o acaso permite.
  some:
    - Uma das {tested} taxas difere mais do que o acaso permite.
    - "{count} das {tested} taxas diferem mais do que o acaso permite. As taxas de um contexto somam 100%, e por isso costumam diferir juntas."
  untested: Os dados não bastam para testar as {tested} taxas.
  lead_only: Como o teste no seu conjunto não encontrou diferença, tome isto como pista para novos textos, e não como achado.
  all: [A única taxa, "As {count} taxas, com exemplos"]

confounds:
  heading: O que mais acompanha os grupos
  intro: Se os textos de um grupo vêm todos de uma edição, época ou formato, um estudo não consegue separar isso do grupo. A tabela dá o valor mais comum ou mediano de cada grupo, com a quantidade de texto em símbolos. Só se verifica o que se sabe dos textos.
  some: os grupos também diferem em {traits}.
  none: nenhum dos traços registrados acompanha os grupos.

methods:
  test: >-
    Os grupos foram comparados sem os fins de frase. Ajustou-se uma só floresta de profundidade 2
    (c = 500) a todas as unidades, sem os seus rótulos, com cada unidade variando em torno de uma lei
    comum segundo um modelo beta-binomial. Os resíduos das unidades foram testados pela estatística
    de Hotelling ({hotelling1931}) com covariância regularizada ({ledoit2004}), na forma simples, com
    a dispersão das unidades igualada e, quando os grupos eram desiguais, também studentizada;
    relata-se o maior valor p de permutação. A distância é a variação total entre as frequências
    médias de triplos de sílabas dos grupos.
  design: Para {corpus}, a unidade foi {unit}, e usaram-se {shuffles}{within}.
  unit_author: o autor
  unit_text: o texto
  unit_pair: cada versão de um texto pareado
  unit_unit: o autor ou, na falta dele, o texto
  exact: todas as {count} rotulagens
  drawn: "{count} permutações aleatórias"
  within: ", dentro de {limits}"
  strata: cada estrato de “{column}”
  authors: cada autor presente em vários grupos
  pairs: cada par
  overall: Os seus grupos foram primeiro testados em conjunto, e depois aos pares, com o ajuste de Holm na forma de Shaffer ({source}).
  contexts: Cada taxa foi testada, com intervalos simultâneos de 95%, pelo método max-T ({westfall1993}).
  order: A parte de uma diferença devida à forma das palavras é a projeção, sobre ela, da diferença esperada com as palavras prosódicas de cada unidade em ordem aleatória.

figure:
  chance: A distância, ao lado das que o acaso dá.
  chance_caption: A área cinzenta mostra as distâncias entre grupos sorteados dos mesmos autores ou textos. A linha é a dos grupos reais.
  distance: Distância (% dos padrões)
  shuffles: Parte dos sorteios (%)
  observed: "real: {effect}"
  contexts: Os contextos em que {a} e {b} mais diferem.
  contexts_caption: Primeiro, um ponto por autor ou texto, ou por uma centena deles. Depois, a diferença das médias, com um intervalo de 95% válido para todas as taxas ao mesmo tempo; um ponto cheio difere além do acaso.
  rates: Taxa, a partir do meio das duas médias (pontos percentuais)
  difference: "{a} menos {b} (pontos percentuais)"

column:
  chance: O acaso dá
  effect: Distância
  flagged: Acompanha os grupos
  pair: Grupos
  pattern: Contexto → seguinte
  trait: Traço
  value_a: Primeiro grupo
  value_b: Segundo grupo

stratum: {section: seção}
