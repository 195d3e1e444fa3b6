# What transcribers write besides the speech. Add to any list or table here.
# Patterns are Python's regular expressions. In lists of words, case and accents do not matter.

# Each convention's marks. All the rows are tried on all speech, from the top down.
#   find   a pattern for the mark
#   put    what takes its place, where \1 is the first (...) in the pattern;
#          without `put`, the mark is left out and its words are counted
#   as in  an utterance, and how it is read in the end; the tests check each
marks:
  programs that transcribe:
    - find: '(?i)^.{1,60} (?:(?:started|stopped) transcription|(?:iniciou|começou|parou|interrompeu|encerrou) a transcrição|(?:inició|detuvo|ha iniciado|ha detenido) la transcripción)\.?$'
      as in: [Ana iniciou a transcrição, '']
    - find: '(?i)\(?(?:transcribed|transcrito|transcrição) (?:by|por|pel[oa]) (?:https?://\S+|TurboScribe[^)]*\)?)|(?:legendas|subtítulos|subtitles) [\w ]{0,40}Amara\.org.*'
      as in: ['adeus Transcribed by https://otter.ai', adeus]
    - find: '(?i)(?:esta transcrição editável|this editable transcript|esta transcripción editable) .{0,160}(?:criad[oa]|created|cread[oa])\.|^(?:a reunião|a transcrição|meeting|transcription) (?:terminou|foi encerrada|ended) (?:depois de|após|after)\W*$'
      as in: [A reunião terminou depois de, '']
  CHAT (CHILDES):
    - find: '(?<!\S)&[=+*~-]?\w[\w:-]*'
      as in: ['era &-hum boa &=ri', era boa]
    - find: '(?<!\S)0(?:[^\W\d_]\S*|(?=\s*(?:\[|[.?!]?$))(?<![^\W\d] 0))'
      as in: ['quero 0o bolo', quero bolo]
    - find: '\[(?:[/<>!?*=%+:^-]|x \d)[^\[\]]*\]'
      as in: ['<eu quelo> [: quero] [/] eu [=! chora] sim [+ imit]', eu quelo eu sim]
    - {find: '(?<!\S)\+[/!".^<,+]*([.?!])?(?!\S)', put: '\1', as in: ['+< e depois +/?', 'e depois ?']}
    - {find: '@\w[\w:+&$]*|[‡„⌈⌉⌊⌋]', put: '', as in: ['o popó@c do ⌈dog@s:eng⌉', o popó do dog]}
  f4:
    - {find: '(?<!\S)//(?=\w)([^/]*[^/\s])//', put: '\1', as in: ['eu //gostei// muito', eu gostei muito]}
  COSER:
    - find: '\[(?:[A-Z]-[A-Z]\w+|PS|NP|SLNC|Asent|Neg)\]|\[(?:HS|HCruz|Rndo|[A-Z]-[A-Z]\w+):(?:[EI]\d?\b:?)?'
      as in: ['[PS] se mataba [A-Inn] [HS:E1 el cerdo]', se mataba el cerdo]
  C-ORAL:
    - {find: '=[A-Z]{3}\w*(?:-\w+)?=', put: ' ', as in: ['a casa /=TOP= era boa //=COM=$', a casa era boa.]}
    - {find: '(?:(?<=[/+?.#>\]])|(?<!\S)(?<!\d ))\$(?! ?\d)', put: '', as in: ['custa R$ 5 ?$', 'custa R$ 5 ?']}
    - {find: '\s*(?<!:)//+(?!\S)', put: '.', as in: ['a casa / caiu // foi', a casa caiu. foi]}
  GAT and Jefferson:
    - find: '<<[^<>]{1,40}>(?!>)'
      as in: ['<<cresc> todos <<rindo> viviam> lá;>', 'todos viviam lá;']
    - {find: '(?<!\S)[°.·]h+(?!\w)|(?<!\w)h+°|\(h+\)', put: '', as in: ['°hh e de(h)pois .h sim h°', e depois sim]}
    - {find: '!([A-ZÀ-Ý][A-ZÀ-Ý:]*)!(?<![a-zà-ÿ]![A-ZÀ-Ý]!\s)', put: '\1', as in: ['e!NOR!me', enorme]}
    - {find: '[↑↓↗↘→⇗⇘ˆˇ¯ʔ^~§]|(?<!\d)°|£(?! ?\d)|(?<!\w)[´`]|[´`](?=[A-ZÀ-Ý]{2})', put: '', as in: ['↑sim °pois° fa`ZENda §', sim pois fazenda]}
  CORDIAL-SIN:
    - {find: '\{(?:PH|CT)\|[^{}=]*=([^{}]*)\}', put: '\1', as in: ['vou {CT|pa=para a} horta', vou para a horta]}
    - {find: '\[(?:AB|RP)\|([^\[\]]*)\]', put: '\1', as in: ['[AB|de] do milho', de do milho]}
  PRESEEA and Transcriber:
    - find: '<[^<>=]+= ?["“][^<>]*>|<[^<>]+/>|</[^<>]+>|<(?:simultáneo|cita|énfasis|extranjero|transcripción_dudosa|entre_risas|sic|término|siglas)>'
      as in: ['<cita> ven </cita> <risas = "E"/> ya<alargamiento/>', ven ya]
  NURC and others:
    - find: '\(\((?:[^()]|\([^()]*\))*+\)\)|\{[^{}]*\}'
      as in: ['era ((ri (muito))) uma {tosse} vez', era uma vez]
    - {find: '(?<=[^\W\d_])(?:ː+|:(?=[a-zà-ÿ]|(?<=[A-ZÀ-Ý]:)[A-ZÀ-Ý][A-ZÀ-Ý]))|:{2,}', put: '', as in: ['fa::zenda e::: fa:zenda', fazenda e fazenda]}

# Tried last, when brackets and broken words have been read.
last marks:
  all:
    - {find: '[+*♪♫]|(?<!\d)[=#|_](?!\d)|(?<!\w)/|/(?!\w)|(?<=[^\W\d_])/(?!(?:ou|[hsm]|kg)\b)', put: ' ', as in: ['=sim + é e/ou', sim é e/ou]}
    - {find: '(?<!\S)\.?(?:x{2,4}|y{3,4}|www|h{2,3}|XXX+)(?![\w.-]\w|\w)', put: '', as in: [era xxx boa hhh, era boa]}

# What a treebank's tokens have split, and is one word in writing.
split words:
  Portuguese:
    - find: '(?i)(?<=[^\W\d_])(?: - |- | -| – (?=l[oah]))((?:me|te|se|nos|vos|lhes?|l[oa]s?|(?:m|t|lh)[oa]s?)\b)'
      put: '-\1'
      as in: [vendê - lo e deu - se - lhe, vendê-lo e deu-se-lhe]
    - find: '(?i)(?:(?<=\w[eio]u|\w[ae]i|ndo|ava)|(?<=\w)(?= - \w+ [.,;!?])) - ([oa]s?\b)|(?<=\w) -([oa]s?\b)|(?:(?<=am|em|ão|õe)) (?:- |-)(n[oa]s?\b)'
      put: '-\1\2\3'
      as in: [levou - a e viram - no - a tia - a velha, levou-a e viram-no - a tia - a velha]
    - find: '(?i)(r-\w+|-l[oa]s?) - (ei|ás?|emos|eis|ão|ias?|íamos|íeis|iam)\b'
      put: '\1-\2'
      as in: [dir - se - ia, dir-se-ia]
    - {find: '(?i)\b([dn]) ?([''’]) (?=[aeiouáéíóúh])', put: '\1\2', as in: [d' água, d'água]}
  English:
    - find: '(?i)(?<=\w) (n[''’]t|[''’](?:s|re|ve|ll|d|m)|(?<=\bgon |\bwan )na|(?<=\bgot )ta)\b'
      put: '\1'
      as in: [she 's gon na say I ca n't, she's gonna say I can't]

# Tried on a treebank that has "em o" or "de os", and never "do" or "da".
split contractions:
  Portuguese:
    - {find: '(?i)\bem (?=(?:[oa]s?|u[mn]a?s?|el[ea]s?|(?:es[st]|aquel)[ea]s?|is[st]o|aquilo)\b)', put: n, as in: [em a casa, na casa]}
    - {find: '(?i)\b(d)e (?=(?:[oa]s?|el[ea]s?|(?:es[st]|aquel)[ea]s?|is[st]o|aqui(?:lo)?|aí|ali)\b)', put: '\1', as in: [de os pais, dos pais]}
    - {find: '(?i)\b(p)or (?=[oa]s?\b)', put: '\1el', as in: [por o rio, pelo rio]}
    - {find: '(?i)\b(a) (?=os?\b)', put: '\1', as in: [a o rio, ao rio]}
    - {find: '(?i)\ba a(?=(?:s|quel[ea]s?|quilo)?\b)', put: à, as in: [a as tias, às tias]}

# Marks that ordinary writing does not have. Three of them make a text a transcript.
signs: '::(?<=[a-zà-ÿ]::)|\(\([^()\n]+\)\)|//(?:\$|=[A-Z]|(?<=[a-zà-ÿ] //)$)|<<[a-z]+> |\((?:\.|-+)\)(?<!\w\(.\))|\{(?:pp|fp)\}|/>(?<=[a-z"]/>)(?<!br/>)(?<!hr/>)(?=\s+[a-zà-ÿ/])'

# Speakers' labels that are no one's name. They need no colon, and they too are signs of a transcript.
codes: '(?i:speaker|spk|falante|palestrante|orador|oradora|locutora?|interlocutora?|informante|participante?|hablante|locuteur|sprecher|pessoa|voz)(?:[ _]?\d{1,2}|[ _][A-Z])|(?:Doc|Inf|Loc|Ent|Inq)(?:\.? ?\d\d?|\.)?|(?:DOC|INF|LOC|ENT|INQ)\.? ?\d{0,2}(?<! )|[LS]\d\d?'

# A subtitle is a credit, and no speech, if it starts with one of these, as "Tradução: Ana Reis" or
# "Legendado por Rui" does.
credits: legend subtit tradu translat revis sincron ressincron sync resync adaptac ripad ripagem

# What may open or close most lines of ordinary writing, though it holds a digit or a sign.
# Anything else of the kind is taken for the mark of an unknown convention, and the file is refused.
ordinary edges:
  - '(?:[A-Z]{0,2}\$|[§#€£]|[^\W\d]+\.[º°]?|n[º°])?(?!\d+:\d+[:.]\d)(?:0\d?|[1-9]\d*)(?:[.,:/x–-]+\d{1,4}){0,3}[.,]?(?:[%$€º°ª+]|[^\W\d])*' # 12, 1.º, 3:16, 12/3/94, R$ 2,50, 5kg
  - '\d\d?h\d\d(?:m|min)?(?:[-–]\d\d?h(?:\d\d)?)?|[\d:,.]+[$U]\d+' # 10h30, 548:940$000
  - '(?:\d{1,3}|[A-Z]|[IVXL]+)(?:\.(?:\d{1,3}|[A-Za-z]))+|\|.*\|.*\|' # the section 1.E.9, a table's row
  - '(?:[^\W\d]+[.,;:!?»”"-]*)?(?:\[N?\d{1,3}\]?|\(\d{1,4}|(?<=[.,»”-])\d{1,4})' # a note's mark, COVID-19
  - '[#@]\w{3,}|\S+@\S+\.\S+|(?:https?:|www\.)\S+' # a tag or an address

# Brackets whose first word starts with one of these hold a comment, not speech.
events: >
  riso risad rindo gargalh toss pausa silenc suspir respir inspir pigarr chor soluco grit sussurr
  ruido barulh musica aplaus palmas hesit inint inaud incompr impercet impercept sobrep superpos
  interrup espirr bocej vozes laugh cough pause sigh breath noise music applau unint unclear
  crosstalk overlap blank_audio risa ruid sorri lach unv

# Square brackets hold overlapping speech, and not comments, in a file where most of them answer
# one another, cut a word, are long, or start with one of these words.
spoken words: >
  sim nao ah ahn aham eh e hum uhum ne ta pois claro certo eu tu ele ela nos voce me se que mas
  muito ja la isso entao porque foi era si yo pero bueno yes yeah no mhm i you we it
  na nas da das do dos de em para pra com por quando como tambem nem ate mais so meu minha

# These stand before a name in prose, as in "Dona Maria saiu", and so are no speaker's label.
before names: >
  a o as os um uma ao d dom dona seu sr sra dr dra sao santo santa tio tia padre frei rei
  el la los las en don san the in mr mrs miss saint

# An annotation that is only one of these is no speech.
pauses: sil sp spn pau p eps hes est pausa pause silence silencio ruido noise risos riso

# Syllables between hyphens are one word (fa-zen-da), unless they start as one of these compounds,
# with its accents, or all but the first are enclitics.
compounds: ex- pré- pós- pró- bem- mal- sem- não- pé- pão- mão- grã- grão- sul-
enclitics: me te se nos vos lhe lhes o a os as lo la los las no na nas ei ao

# Before a colon, these open what is said, and name no speaker.
openers: >
  atencao olha olhe ouve ouca escuta escute veja repara repare lembra lembre cuidado aviso nota
  pergunta resposta exemplo resultado conclusao resumindo detalhe primeiro segundo terceiro
  disse diz dizia falou perguntou respondeu dijo said
  digo repito entao assim bem bom sim nao mira oye ojo look listen remember warning note

# A tier describes the speech if a word of its name starts with one of the first list, or is one of
# the second. Neither should hold what may be a person's name or initials.
annotation tiers: >
  phon fonet fonem fonol segment syll silab vowel vogal vogais consonan consoan
  translat tradu english glos morph morfo morfem lemma gramm gramat comment coment observ event
  gesto gestur ruido noise pitch inton entoa prosod topic context situa ambien cenario
annotation tier names: >
  fone fones ipa syl seg kan pos tag tags ref obs com fte tone tones tons nota notas note notes
  sampa xsampa tobi misc tema temas ingles

# A tier with one of these words in its name holds words, however short they are.
word tiers: word words palavra palavras palabra palabras ort

# Participants who are named by their role, with or without a number: no one person.
roles: >
  speaker spk falante orador locutor loc informante informant inf entrevistador entrevistadora
  entrevistado entrevistada ent interviewer interviewee documentador doc participante participant
  sujeito subject investigador investigadora pesquisador pesquisadora inquiridor inq narrador
  mae pai crianca mother father child chi mot fat inv homem mulher aluno aluna professor professora
  unknown desconhecido unspecified anonimo anonymous default
