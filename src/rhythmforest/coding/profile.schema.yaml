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
  sentence_ends:
    type: [string, array]
    pattern: &marks '^[.?!…;:,\s]*$'
    items: {type: string, pattern: *marks}
    description: "any of . ? ! … ; : , on one line, in quotes"
  suffixes: &count
    type: string
    pattern: (?i)^(one|several)$
    description: "`one` or `several`"
  mesoclisis: *count
  acronyms: *count
if: {not: {required: [extends]}}
then: {required: [unstressed, sentence_ends, suffixes, mesoclisis, acronyms]}
