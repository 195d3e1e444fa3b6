answer:
  question: Costuma dizer-se que o ritmo do português europeu (EP) se parece com o do inglês, e o do português brasileiro (BP) com o do espanhol.
  stories: Aqui, as mesmas {count} notícias são codificadas nos quatro.
  stories_own: ["Aqui há um mesmo texto nos quatro ({corpus}).", "Aqui há os mesmos {count} textos nos quatro ({corpus})."]
  distance: A distância entre dois deles é a proporção dos padrões de acento de três sílabas de um que teria de mudar para igualar o outro.

nearer:
  EP: Na escrita, o EP fica mais perto do {yardstick} do que o BP
  BP: Na escrita, o BP fica mais perto do {yardstick} do que o EP
  neither: Nenhuma das variedades se mostrou mais perto do {yardstick}
  too_few: Há poucos textos para dizer qual fica mais perto do {yardstick}
  distances: O EP fica a {ep} do {yardstick}, e o BP a {bp}.
  interval: Nestes textos, o {leader} fica {lead} pontos percentuais mais perto. Tendo em conta a escolha dos textos, o intervalo de 95% vai de {low} a {high}.

brief:
  both: "{title}: {english}; {spanish}. Muito depende das palavras curtas que contam como átonas em cada língua."
  EP: o EP fica mais perto do {yardstick} (distância de {ep}) do que o BP ({bp})
  BP: o BP fica mais perto do {yardstick} (distância de {bp}) do que o EP ({ep})
  neither: nenhuma variedade se mostrou mais perto do {yardstick}
  too_few: há poucas notícias para dizer que variedade fica mais perto do {yardstick}

limit:
  writing: Isto é escrita. Os códigos conhecem a forma das palavras e o lugar dos acentos, mas não a duração das sílabas nem as vogais que se apagam, e é nisso que assentam as teses sobre o ritmo da fala.
  translations: Três dos quatro são traduções do inglês, e por isso uma diferença pode ser a dos tradutores.
  translations_own: Pelo menos três versões de cada texto são traduções, e por isso uma diferença pode ser a dos tradutores.
  lists: Cada língua tem a sua lista de palavras átonas, e essas listas moldam o resultado.

map:
  heading: Os quatro num só mapa
  intro: O EP e o BP ficam a {varieties} um do outro. As outras distâncias mostram se isso é muito.

figure:
  language-map: As quatro línguas e os seus textos.
  language-map_caption: As marcas grandes são as médias, e as pequenas, os textos. Os eixos são as duas direções em que as quatro médias mais diferem; contêm {x} e {y} dessa variação, e estão em pontos percentuais. TA é uma sílaba acentuada e ta uma átona; | inicia uma palavra prosódica.

methods:
  languages: As distâncias do EP e do BP ao inglês e ao espanhol foram a variação total entre as frequências médias dos trios de símbolos, sem fins de frase; os intervalos de 95% das suas diferenças vieram de um bootstrap de percentis sobre os textos.

column:
  group_a: De
  group_b: A
  distance: Distância
  context: Há mais de
