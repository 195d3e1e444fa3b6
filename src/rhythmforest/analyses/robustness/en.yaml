robust:
  holds: For {corpus}, the verdict is the same with longer contexts.
  holds_recoded: For {corpus}, the verdict is the same with longer contexts and under the other codings.
  fragile: "Treat the verdict on {corpus} with care: it changes in {count} of {checks} variants of the test ({names})."
  heading: The test, made in other ways
  intro: The first row is the verdict on {corpus}. The others only show how firm it is, and none may be chosen in its place.
  sentence_ends: The result changes when sentence ends are kept. That version also measures punctuation, which editors choose, so the verdict does not use it. Sentence length is among the measures.
  shuffled: A difference that survives shuffling the words within each sentence lies in the words chosen, and not only in their order.

setting:
  standard: the study's test
  sentence_ends: with sentence ends kept
  depth: contexts of up to {value} syllables
  recoding: coded with {value}
  subset: the texts that could be coded with {value}, as they were

recoding: {profile: another profile, pyphen: pyphen's syllables, shuffled: shuffled words}

column:
  effect: Distance
  pair: Groups
  setting: Variant
