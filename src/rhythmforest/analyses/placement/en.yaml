accuracy:
  heading: Can a text be placed by its stress patterns?
  group: Each of {cases} texts was hidden, with all else by its author, and given to the nearest of the {count} groups.
  author: Each of {cases} texts was hidden, and given to the nearest of {count} authors, whose other texts stayed in view. Authors count equally, however many texts they have.
  right: That was right {accuracy} of the time (95% interval {low} to {high}), where guessing gives {chance}.
  useless: This is not clearly better than guessing, so such a placement tells little or nothing.
  by_length: The accuracy by length of text
  whole: whole texts
  at_length: Right at this length
  samples: These samples are in no fit or test. Each one's page has its nearest groups, authors and texts.

sample:
  heading: Where it falls
  intro: Something is always nearest, even to a text unlike all the others. The probabilities hold only if the sample does come from one of the study's groups or authors.
  group: Nearest group
  author: Nearest author
  text: Nearest text
  tested: For hidden excerpts of about this length, the nearest was right {accuracy} of the time, where guessing gives {chance}.
  useless: That is not clearly better, so draw no conclusion from this order.
  untested: The study has too few texts to try this on hidden ones, so no probability can be given. Draw no conclusion from this order.
  distance: The distance is in standard deviations between passages of one author, over all patterns together. A short sample is far from everything, so only the order matters.

methods:
  placement: Texts were placed by linear discriminants on the next-symbol rates of contexts of depth 3, with a shrunk covariance ({source}); probabilities were calibrated on held-out texts of similar length.

level: {group: group, author: author}

column:
  level: Placed by
  length: Symbols
  accuracy: Right
  chance: By guessing
  above_chance: Beats guessing
  sample: Sample
  probability: Probability
  text_id: Title
  distance: Distance
