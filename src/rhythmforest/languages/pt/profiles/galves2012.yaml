# The conventions of Galves, Galves, García, Garcia and Leonardi (2012), arXiv:0902.3619.

# Words without a stress of their own. They join the next word.
unstressed: >
  o a os as um uns de do da dos das em no na nos nas por com sem ao aos
  me te se lhe lhes vos mo mos to tos lho lhos lha lhas
  no-lo no-los no-la no-las vo-lo vo-los vo-la vo-las
  que e ou mas
lean_across_punctuation: yes
stranded_words: lean  # with no word after them they join the word before; else `stressed`
vowels_across_words: separate  # or `joined`

# Any of . ? ! … ; : , paragraph line
sentence_ends: ". ? ! … paragraph"

# Are these one prosodic word, with the last stress only, or several?
suffixes: one    # rapidamente, cafezinho
mesoclisis: one  # dar-lhe-ei
acronyms: one    # PSD
