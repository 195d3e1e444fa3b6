robust:
  holds: Para {corpus}, a conclusão é a mesma com contextos mais longos.
  holds_recoded: Para {corpus}, a conclusão é a mesma com contextos mais longos e nas outras codificações.
  fragile: "Tome com cautela a conclusão sobre {corpus}: ela muda em {count} de {checks} variantes do teste ({names})."
  heading: O teste, feito de outros modos
  intro: A primeira linha é a conclusão sobre {corpus}. As outras só mostram a sua firmeza, e nenhuma pode ser escolhida em seu lugar.
  sentence_ends: O resultado muda quando se mantêm os fins de frase. Essa versão mede também a pontuação, que é escolha dos editores, e por isso a conclusão não a usa. A extensão das frases está entre as medidas.
  shuffled: Uma diferença que resiste a embaralhar as palavras de cada frase está nas palavras escolhidas, e não só na sua ordem.

setting:
  standard: o teste do estudo
  sentence_ends: mantendo os fins de frase
  depth: contextos de até {value} sílabas
  recoding: codificação com {value}
  subset: os textos que puderam ser codificados com {value}, tal como estavam

recoding: {profile: outro perfil, pyphen: as sílabas do pyphen, shuffled: palavras embaralhadas}

column:
  effect: Distância
  pair: Grupos
  setting: Variante
