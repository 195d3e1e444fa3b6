opening:
  heading: Como começa
  key: "Sob cada frase está o seu código: TA é uma sílaba acentuada, ta uma átona, e | inicia uma palavra prosódica, isto é, uma palavra acentuada com as átonas que nela se apoiam."
