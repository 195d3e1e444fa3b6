tables:
  replications:
    row: other corpus and pair of groups that both have; the main corpus's table also has the others' rows
    columns:
      corpus: text, whose groups are tested; the main one is called main
      direction_from: text
      group_a: text
      group_b: text
      p_value: number, one-sided
      p_adjusted: number, for the directions tried on this corpus
      replicates: flag
      agreement: number, the cosine between the two corpora's differences
