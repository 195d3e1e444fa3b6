# The prosodic word. Function words of one syllable are unstressed; not, the demonstratives, the
# question words, and particles such as up, out and off are stressed.
unstressed: >
  a an the some
  at by for from in of on to with as than per
  and but or nor if that
  i we he she they thou ye who my your his its our their thy
  am is are was were be been has have had do does did
  can could shall should will would must may might
  i'm i've i'll i'd you're you've you'll you'd he's he'll he'd she's she'll she'd it's
  we're we've we'll we'd they're they've they'll they'd there's that's who's tis twas

# These join the stressed word before them, if there is one: saw him.
lean_backwards: me you him her it us them thee

sentence_ends: ". ? ! … paragraph"
lean_across_punctuation: no
stranded_words: stressed

suffixes: several    # no English suffix is a word of its own
mesoclisis: several  # English has none
acronyms: several    # BBC
