# How to recognise Portuguese, its headings and its dialogue. Lists are words between spaces.
# Patterns are regular expressions for one word in lower case.
name: Portuguese

# Very common words, also in old spelling, and those that other languages' lists would claim.
common: >
  a o as os um uma uns umas de do da dos das em no na nos nas ao aos à às por pelo pela pelos pelas
  para pra pro com sem sob sobre entre até desde contra durante após num numa dum duma
  e ou mas nem que se como quando onde porque pois porém enquanto embora contudo então portanto
  eu tu ele ela nós vós eles elas você vocês me te lhe lhes vos mim ti si comigo contigo consigo
  meu minha meus minhas teu tua teus tuas seu sua seus suas nosso nossa nossos nossas dele dela
  deles delas nele nela este esta estes estas esse essa esses essas aquele aquela aqueles aquelas
  isto isso aquilo deste desta desse dessa neste nesta nesse nessa daquele daquela disso disto
  quem qual quais quanto cujo cuja todo toda todos todas tudo nada cada outro outra outros outras
  algum alguma alguns algumas nenhum ninguém alguém algo mesmo mesma tal tanto tanta tão
  muito muita muitos muitas pouco mais menos bem mal não sim já ainda também só apenas quase talvez
  nunca sempre agora hoje ontem antes depois logo aqui ali aí lá cá assim dentro fora cerca
  é são era eram foi foram ser sou és somos será seria seja sendo sido fosse fui
  está estão estava estavam estou estás estar estamos tem têm tinha tinham tenho tens temos ter teve
  há havia houve hei vai vou vão vamos ia ir vem veio faz fazer fez feito pode podem podia posso
  quer quero queria sei sabe disse diz dizer dizia dá dar deu vê ver viu vi via ficou deve parece
  dois duas três dez mil ano anos dia dias vez vezes casa coisa homem mulher senhor senhora deus
  pai mãe filho filha vida tempo noite olhos gente bom boa grande novo nova primeiro parte segundo
  ora oh ah ai ó ei eis adeus olha come dei dai dais sois ama ave ira mato ponto uso salve
  padre amor alma quis sol iam mar for sono lei par ex nu ante unhas jamais donde sino sul solo li
  cousa dous cela der cal sé moita cunha al apud
  elle ella elles ellas delle della nelle nella aquelle aquella ha hum huma sôbre êle êste
spelling: "[ãõ]|ç[ou]|nh[aeo]|lh[aeo]|[êá]ncia|(?:[^aeiou]ou|[aeiv][aeo]m|eir[ao]s?|dades?|vel)$"
# Letters that its own words do not have.
never: "[^a-jl-vxzáéíóúâêôãõàüç'-]|[bdfgptv]$|aa|ii|uu|[^aeiouáéíóúâêô]{4}"

headings:
  # With a number: Capítulo IV, Segunda parte.
  divisions: capítulo capitulo cap. parte livro tomo volume vol. canto ato acto cena secção seção
  numbers: >
    um dois três quatro cinco seis sete oito nove dez onze doze treze catorze quatorze quinze
    dezasseis dezesseis dezassete dezessete dezoito dezanove dezenove vinte trinta quarenta
    cinquenta e primeiro primeira segundo segunda terceiro terceira quarto quarta quinto quinta
    sexto sexta sétimo sétima oitavo oitava nono nona décimo décima undécimo duodécimo vigésimo
    trigésimo último última único
  # Alone on a line.
  sections: >
    prólogo prologo epílogo epilogo prefácio prefacio posfácio preâmbulo introdução introducção
    conclusão advertência advertencia dedicatória índice indice sumário apêndice
  ends: fim finis
  # Words that stay in lower case in a title or a name.
  particles: a o as os e de do da dos das d em no na nos nas ao aos à por um uma
  imprint: >
    editor editora editores edição edições livraria tipografia typographia imprensa isbn
    copyright romance novela contos tradução

dialogue:
  # Verbs that report speech, as they stand in `disse ele`. After a dash, `narrating` is enough.
  saying: >
    disse dizia diz disseram diziam dissera perguntou perguntava pergunta perguntei perguntaram
    respondeu respondia responde respondi responderam exclamou exclamava exclama exclamei exclamaram
    gritou gritava grita gritei gritaram murmurou murmurava murmurei bradou bradava bradei bradaram
    tornou tornava tornei replicou repliquei retorquiu retorqui retrucou redarguiu redargüiu volveu
    acrescentou acrescentava acrescenta acrescentei ajuntou aditou continuou continuava continuei
    prosseguiu concluiu conclui concluí acudiu acudi atalhou atalhei interrompeu interrompi
    observou observei notou ponderou objetou objectou repetiu repetia repeti repetiram insistiu
    insistia insisti suspirou suspirava balbuciou gaguejou resmungou resmungava rosnou sussurrou
    segredou berrou berrava clamou rugiu gemeu soluçou indagou inquiriu interrogou pediu suplicou
    implorou ordenou declarou afirmou afirma afirmava explicou explica explicava expliquei
    confirmou concordou assentiu protestou comentou comenta contestou considerou aconselhou
    pensou pensava pensei refletiu reflectiu lembrou emendou corrigiu informou anunciou propôs
    começou interveio falou fez chamou contou conta garantiu garante sublinhou salientou
    referiu frisou adiantou admitiu confessou defendeu recordou escreveu arriscou aventurou
    completou rematou terminou resumiu opinou sentenciou advertiu recomendou propunha retrucava
    observava prosseguia ponderava replicava bramiu vociferou titubeou cochichou gracejou
  # Forms that narration has and speech seldom has: the third person of the past, and gerunds.
  narrating: '\w{2,}(?:ou|eu|iu|[aei]ram|avam?|[^aeiou]iam?|[aei]ndo)|disse|fez|pôs|veio|deu|viu|riu|ia|teve|quis|foi'
  # Words that show that someone is speaking.
  speaking: >
    eu tu nós vós você vocês vosmecê me mim te ti vos comigo contigo meu minha meus minhas teu tua
    teus tuas nosso nossa vosso vossa senhor senhora é são sou és somos está estão estou estás
    tem têm tenho tens temos há hei vai vou vamos vem quer quero queres sei sabe sabes pode posso
    faz deve parece isto aqui cá hoje amanhã ontem sim olha olhe veja venha diga será seja
  # After a comma, these go on describing the speaker: `disse ele, sorrindo`.
  describing: '\w+(?:[aeio]ndo|mente|[ai]d[ao]|nte)|com|sem|num|numa|em|ao|à|cujo|cuja|enquanto|depois|após|muito|todo|toda|já'
  # A verb of saying before one of these is part of the speech: `ele veio, disse que ficava`.
  reporting: que
  # Whether the speaker may stand before the verb, as in `he said`.
  subject_first: false
