tables:
  texts:
    row: text
    more: the user's own columns
    columns:
      text_id: text
      variety: text
      author: text
      title: text
      source: text
      words: count, as spoken
      sentences: count
      symbols: count
      year: count
      group: text
      format: text
      file: text
      old_spelling: flag
      spelled_out: count
      restored: count
      guessed: count
      skipped: count
      left_out: count, words
      dialogue_share: number, of the symbols
      text_language: text
      is_reference: flag
      shown_id: text, its id in the report
  samples:
    row: sample
    columns:
      text_id: text
      title: text
      words: count
      sentences: count
      symbols: count
      format: text
      file: text
      old_spelling: flag
      spelled_out: count
      restored: count
      guessed: count
      skipped: count
      left_out: count
      source: text
      shown_id: text
  groups:
    row: group
    columns:
      group: text
      texts: count
      authors: count
      words: count
      sentences: count
      symbols: count
      old_spelling: count, texts
      spelled_out: count
      restored: count
      guessed: count
      skipped: count
      first_year: count
      last_year: count
  authors:
    row: author
    columns:
      variety: text
      author: text
      texts: count
      words: count
      sentences: count
      symbols: count
      sentence_length: number, in words
      first_year: count
      last_year: count
  accounts:
    row: text and example of the coder's work
    columns:
      text_id: text
      kind: text
      written: text
      reading: text
      count: count
  omissions:
    row: text and kind of matter that was left out
    columns:
      text_id: text
      kind: text
      words: count
      examples: text
  codings:
    row: coding that was used
    columns:
      profile: text
      syllabifier: text
      old_spelling: text
      language: text
      coder: text
      fingerprint: text
      texts: count
  overrides:
    row: row of words.csv
    columns:
      line: count
      word: text
      syllables: text
      stress: text
      reading: text
      only_in: text
      applied: count, times
      texts: count
  disagreements:
    row: word that pyphen divides or stresses otherwise
    columns:
      word: text
      count: count
      syllables: text
      stress: count
      pyphen_syllables: text
      pyphen_stress: count
  notices:
    row: thing that the run pointed out
    columns:
      kind: text
      names: text, at most 1,000
      count: count

  openings:
    row: "early sentence of a text that has `quote: yes`"
    columns:
      text_id: text
      sentence: count
      written: text
      codes: text

  unstressed:
    row: language of the corpus
    columns:
      text_language: text
      profile: text
      words: text, those that lean on a neighbour
