# The prosodic word as phonologists of Portuguese usually draw it.
extends: galves2012

also_unstressed: >
  para pra pras prá prà pro pros prò
  pelo pelos pela pelas porque cada à às num dum co'o co'os co'a co'as
lean_across_punctuation: no
stranded_words: stressed

suffixes: several
mesoclisis: several
acronyms: several
