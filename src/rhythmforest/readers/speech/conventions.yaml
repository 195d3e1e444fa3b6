# What transcribers write besides the speech. Case and accents do not matter.

# Brackets whose first word starts with one of these hold a comment, not speech.
events: >
  riso risad rindo gargalh toss pausa silenc suspir respir inspir pigarr chor soluco grit sussurr
  ruido barulh musica aplaus palmas hesit inint inaud incompr impercet impercept sobrep interrup
  laugh cough pause sigh breath noise music applau unint unclear crosstalk risa ruid

# An annotation that is only one of these is no speech.
pauses: sil sp spn pau pausa pause silence silencio ruido noise risos riso

# Unintelligible speech, and laughter.
no_words: xx xxx xxxx yyy yyyy www hhh hh

# Before a colon, these open what is said, and name no speaker.
openers: >
  atencao olha olhe ouve ouca escuta escute veja repara repare lembra lembre cuidado aviso nota
  pergunta resposta exemplo resultado conclusao resumindo detalhe primeiro segundo terceiro
  disse digo repito entao assim bem bom sim nao mira oye ojo look listen remember warning note

# A tier with a word of its name that starts with one of these describes the speech.
annotation_tiers: >
  phon fone fonet fonem segment syl silab vowel vogal vogais conson ipa sampa
  translat tradu english ingles glos morph morf lemma gramm gramat
  comment coment note nota observ event gest ruido noise tone tobi pitch inton entoa prosod
  misc topic tema
annotation_tier_names: pos tag tags ref id obs ft fte ge mb ps tom tons en eng pb ph seg vv com mau kan

# Participants who are named by their role, with or without a number: no one person.
roles: >
  speaker spk falante locutor loc informante informant inf entrevistador entrevistadora
  entrevistado entrevistada ent interviewer interviewee documentador doc participante participant
  sujeito subject investigador investigadora pesquisador pesquisadora inquiridor inq narrador
  mae pai crianca mother father child chi mot fat inv homem mulher aluno aluna professor professora
  unknown desconhecido unspecified anonimo anonymous default
