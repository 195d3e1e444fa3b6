# A profile file. Each description completes the message "<key> must be …".
additionalProperties: false
properties:
  name: {type: string, description: a name}
  extends: {type: string, description: the name of a built-in profile or the path of a file}
  unstressed: &words
    type: [string, array]
    items: {type: string}
    description: a plain list of words
  also_unstressed: *words
  stressed: *words
  lean_backwards: *words
  sentence_ends:
    type: [string, array]
    pattern: &marks '(?i)^([.?!…;:, ]|\bparagraph\b|\bline\b)*\Z'
    items: {type: string, pattern: *marks}
    description: "any of . ? ! … ; : , paragraph and line, on one line, in quotes"
  suffixes: &count
    type: string
    pattern: (?i)^(one|several)$
    description: "`one` or `several`"
  mesoclisis: *count
  acronyms: *count
  lean_across_punctuation:
    type: string
    pattern: (?i)^(yes|no|true|false)$
    description: "`yes` or `no`"
  stranded_words:
    type: string
    pattern: (?i)^(lean|stressed)$
    description: "`lean` or `stressed`"
  vowels_across_words:
    type: string
    pattern: (?i)^(separate|joined)$
    description: "`separate` or `joined`"
if: {not: {required: [extends]}}
then: {required: [unstressed, sentence_ends, suffixes, mesoclisis, acronyms]}
