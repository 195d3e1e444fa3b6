# The prosodic word, with the words that grammars of Spanish list as unstressed (palabras átonas).
# By that tradition un, una, según and the auxiliaries are stressed.
unstressed: >
  el la lo los las al del
  a ante bajo cabe con contra de desde en entre hacia hasta para por sin so sobre tras
  y e ni o u que pero mas sino aunque pues porque conque si
  como cuando donde adonde do mientras quien quienes cual cuales cuyo cuya cuyos cuyas
  cuanto cuanta cuantos cuantas cuan tan aun
  me te se le les nos os
  mi mis tu tus su sus nuestro nuestra nuestros nuestras vuestro vuestra vuestros vuestras
  don doña fray sor san

sentence_ends: ". ? ! … paragraph"
lean_across_punctuation: no
stranded_words: stressed

suffixes: several    # rápidamente
mesoclisis: several  # Spanish has none
acronyms: several    # ADN
