scale:
  summary: "Como escala: {parts}."
  sections: as seções de um jornal distam {effect} (o acaso dá {chance})
  strata: segundo {corpus}, os textos de um grupo com valores diferentes de “{column}” distam {effect} (o acaso dá {chance})
  passages: segundo {corpus}, o diálogo dista {effect} da narração (o acaso dá {chance})
  heading: A distância é grande?
  intro: A mesma medida é tomada aqui dentro de cada grupo, entre os seus estratos (como as seções de um jornal) e entre o diálogo e a narração dos mesmos autores. Amostras menores distam mais por mero acaso; leia cada distância ao lado do que o acaso dá.

passage: {dialogue: diálogo, narration: narração}

column:
  between: Entre
  chance: O acaso dá
  effect: Distância
  group: Dentro de
