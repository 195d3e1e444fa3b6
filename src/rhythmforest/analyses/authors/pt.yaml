map:
  heading: Um mapa dos {units}
  intro: Quanto mais próximos estão dois {units}, mais se parecem na frequência com que usam cada padrão de três símbolos. Os eixos são as duas direções em que mais diferem. O primeiro, horizontal, contém {x} de toda a variação, e o segundo, vertical, {y}.
  likeness: Mais {direction}, sobe a medida “{measure}” (correlação de {r}).
  crowded: De cada grupo, só aparecem os {count} {units} mais longos.

dates:
  heading: Os {units} por data

own:
  heading: Os contextos que se destacam
  context: Após {context}, segue-se {symbol} em {rate} das vezes. Nos outros {count} do grupo {group}, a média é {mean}.
  typical: Nenhum se destaca. No que se segue a cada par de sílabas, este autor fica dentro da variação habitual do seu grupo.
  chosen: "Estas são as taxas mais distantes do grupo entre algumas dezenas, e por isso descrevem o autor, mas não são um teste. “Palavra” é a palavra prosódica. Os exemplos são expressões comuns em todo o conjunto: {corpus}."

nearest:
  heading: Os mais próximos nos padrões de acento
  distance: A distância é, aproximadamente, a proporção dos padrões de três símbolos que teria de mudar para um igualar o outro. É 0 quando a brevidade dos textos a pode explicar.

figure:
  author-map: Um mapa dos {units}.
  author-map_caption: Aponte para um ponto para ver o nome, e clique para abrir a sua página. Os eixos estão em pontos percentuais das frequências dos padrões, com o 0 na média. TA é uma sílaba acentuada e ta uma átona; | inicia uma palavra prosódica e ‖ termina a frase.
  dates: Os {units} por data.
  dates_caption: A posição de cada um no primeiro eixo do mapa, a direção em que mais diferem, em função do ano médio dos seus textos. Aponte para um ponto para ver o nome, e clique para abrir a sua página.
  year: Ano

column:
  context: Há mais de
  other_unit: Nome
  other_group: Grupo
  distance: Distância
