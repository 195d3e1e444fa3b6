words:
  heading: The words behind the patterns
  intro: The difference in a pattern's rate is a sum over the words that hold its last syllable. Here are the strongest patterns, whether or not they differ beyond chance, each with the words that weigh most. Only words that at least three authors or texts use are named, and only texts whose words are known are counted.
  difference: "{a} − {b} (percentage points)"
  unknown: To name the words behind a difference, the study needs both groups' texts, not only their codes. For a reference corpus, run rhythmforest fetch.
column:
  pattern: Pattern
  group_a: Group A
  group_b: Group B
  difference: A − B (percentage points)
  words: Main words, each with its part (percentage points)
