opening:
  heading: How it begins
  key: "Under each sentence is its code: TA is a stressed syllable, ta an unstressed one, and | starts a prosodic word, which is a stressed word with the unstressed ones that lean on it."
