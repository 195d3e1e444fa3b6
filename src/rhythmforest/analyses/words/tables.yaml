tables:
  contributions:
    row: pair of groups (past 12 groups, the 12 clearest and the rest), and each of the 100 commonest words, `<name>`, `<number>` and `<other>`
    columns:
      group_a: text
      group_b: text
      word: text
      part: number, of A's word length minus B's
      low: number, of a 95% interval that holds for all of the pair's rows at once
      high: number
      p_adjusted: number
      differs: flag, the interval excludes 0
      rank: count, by the size of the part, with `<other>` last
      rate_a: number, its share of a unit's spoken words, on average
      rate_b: number
      difference: number, the sum of the parts
      is_common: flag, the report may show the word
      one_in: count, 1 unless the units pass 50,000; then one in so many was taken
      texts_left_out: count, for want of their words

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
      count: count, in a sample of the texts if they pass 10,000, or 12 million symbols
      units: count
      text_language: text
