texts:
  row: text
  more: the user's own
  columns:
    text_id: text
    variety: text
    author: text
    title: text
    source: text
    words: count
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
    left_out: count
samples:
  row: sample
  more: the user's own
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
groups:
  row: group
  columns:
    group: text
    texts: count
    authors: count
    words: count
    sentences: count
    symbols: count
    old_spelling: count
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
    sentence_length: number
    first_year: count
    last_year: count
accounts:
  row: account
  columns:
    text_id: text
    kind: text
    written: text
    reading: text
    count: count
overrides:
  row: override
  columns:
    line: count
    word: text
    syllables: text
    stress: text
    reading: text
    only_in: text
    applied: count
    texts: count
disagreements:
  row: disagreement
  columns:
    word: text
    count: count
    syllables: text
    stress: count
    pyphen_syllables: text
    pyphen_stress: count
notices:
  row: notice
  columns:
    kind: text
    names: text
