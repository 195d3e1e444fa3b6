# How to recognise Spanish, its headings and its dialogue. The keys are explained in Portuguese's file.
name: Spanish

common: >
  el la los las lo un una unos unas de del a al en con sin por para sobre entre hasta desde hacia
  contra durante según tras bajo ante y e o u ni pero mas sino aunque que qué si sí como cómo cuando
  cuándo donde dónde porque pues mientras entonces yo tú él ella ellos ellas ello nosotros vosotros
  usted ustedes me te se le les nos os vos mí ti mi mis tu tus su sus nuestro nuestra nuestros
  nuestras vuestro vuestra mío mía este esta estos estas esto ese esa esos esas eso aquel aquella
  quien quién quienes cual cuál cuanto cuyo todo toda todos todas nada cada otro otra otros otras
  algún alguna algunos algunas algo alguien nadie ningún mismo misma tal tan tanto muy mucho mucha
  muchos muchas poco más menos bien mal no ya aún todavía también tampoco solo sólo apenas casi
  nunca siempre ahora hoy ayer antes después luego aquí allí ahí así además dentro fuera cerca
  es son era eran fue fueron ser soy eres somos será sería sea siendo sido está están estaba estaban
  estoy estar estamos ha han he has hemos hay había habían haber hubo tiene tienen tenía tengo tener
  tuvo va van voy vamos iba ir viene hace hacer hizo hecho puede pueden podía podría puedo quiere
  quiero sé sabe dijo dice decir decía da dar dio ve ver vio vi debe parece dos tres mil uno año
  años día días vez veces casa cosa hombre mujer señor señora dios padre madre hijo vida tiempo
  noche ojos gente bueno buena buenos gran grande nuevo nueva primero primera parte mejor gracias
  oh ay mar amor alma sol come den des di dan pan par red sur van ven ves
spelling: "ñ|ll[aeo]|(?:[áéíóú]n|[^m]an|[ae]ron|dad|dades|ciones|aba|iendo|miento|[^aeou]ió|ía)$"
never: "[^a-jl-vx-záéíóúüñ'-]|[bfgptv]$|aa|ii|uu|ss|[^aeiouáéíóú]{5}"

headings:
  divisions: capítulo capitulo cap. parte libro tomo volumen vol. canto acto escena jornada soneto
  numbers: >
    uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis
    diecisiete dieciocho diecinueve veinte treinta y primero primera primer segundo segunda tercero
    tercera tercer cuarto cuarta quinto quinta sexto sexta séptimo séptima octavo octava noveno
    novena décimo décima undécimo duodécimo último última único
  sections: prólogo epílogo prefacio introducción conclusión advertencia dedicatoria índice apéndice
  ends: fin finis
  particles: el la los las y e de del en a al por un una
  imprint: editor editorial editores edición ediciones librería imprenta isbn copyright novela traducción

dialogue:
  saying: >
    dijo decía dice dije dijeron preguntó preguntaba pregunté respondió respondía respondí contestó
    contesté exclamó exclamaba exclamé gritó gritaba grité murmuró susurró replicó repuso añadió
    añade agregó continuó prosiguió concluyó interrumpió observó repitió insistió suspiró balbuceó
    pidió ordenó declaró afirmó afirma explicó explica aseguró asegura señaló señala indicó comentó
    pensó pensé recordó advirtió anunció escribió sostuvo
  narrating: '\w{2,}(?:ó|[ae]ron|aban?|ían?|ando|iendo)|dijo|hizo|puso|vino|dio|vio|iba|tuvo|quiso|fue'
  speaking: >
    yo tú nosotros vosotros usted ustedes me mí te ti os conmigo contigo mi mis tu tus nuestro
    nuestra señor señora es son soy eres somos está están estoy tiene tengo tienes hay he has ha
    voy vamos quiero quieres sé sabes puede puedo esto aquí hoy mañana ayer sí mira será sea
  describing: '\w+(?:ndo|mente|[ai]d[ao]|nte)|con|sin|en|al|quien|mientras|después|muy'
  reporting: que
  subject_first: false
