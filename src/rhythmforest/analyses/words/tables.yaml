words:
  row: main word of a difference, used by at least three units
  columns:
    group_a: text
    group_b: text
    context: text
    symbol: count
    rank: count
    word: text, the word that holds the symbol
    contribution: number, over all words these sum to `difference`
    difference: number, among the texts whose words are known
    count_a: count
    count_b: count
    units: count, that use the word here
phrases:
  row: common phrase of a context, used by at least three units
  columns:
    context: text
    rank: count
    phrase: text, ‖ is a sentence end
    syllables: text
    codes: text
    start: count, the context is `codes[start:stop]`
    stop: count
    count: count, in a sample of the texts if they pass 12 million symbols
    units: count
