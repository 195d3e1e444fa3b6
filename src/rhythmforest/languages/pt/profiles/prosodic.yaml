# The prosodic word as phonologists of Portuguese usually draw it.
extends: galves2012

also_unstressed: para pelo pelos pela pelas porque cada à às num dum

suffixes: several
mesoclisis: several
acronyms: several
