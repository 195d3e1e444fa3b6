# The wording of explore's pages, beside the report's. Of two forms, the first is for a count of one.
nav:
  search: Search
  texts: Texts
  passage: Paste a passage
  error: Not shown
  skip: Skip to the content

search:
  pattern: Words, codes, or the name of a measure
  of: As a share of
  optional: optional
  button: Search

filter:
  column: Filter the texts by
  value: Value
  example: a value, part of one, or 1850-1899
  button: Filter
  remove: Remove this filter
  more: "and {count} more: type to see them"
  none: "No text has “{typed}” under {column}, so that filter is not applied. Correct it, or choose a value:"
  several: "Several values under {column} hold “{typed}”, so that filter is not applied yet. Choose one:"
  absent: No text of this corpus has “{typed}” under {column}. Click that filter to remove it.

column:
  text_id: Identifier
  pair: Pair
  file: File
  kind: Kind
  source: Source
  text_language: Language

help:
  heading: How to search
  type: Type
  finds: To find
  any_word: “a minha” and any word after it. Capitals and punctuation do not matter.
  ending: any word that ends in -mente
  either: “o” or “a”, and then “meu” or “minha”
  kinds: “senhor” or “Sr.” before a proper name; <number> stands for any number
  codes: these syllables, as in “o menino”
  clash: two stresses in a row
  opening: a sentence that begins with a stress
  notation: a context pasted from the report, and the rates of what follows it
  rate: one of the report's rates. You may type the arrow as >
  patterns: With brackets or other such signs, a search is a regular expression over one sentence, in its codes or its spoken words. Matches may overlap.

reported:
  heading: The report's measures and rates
  after: After
  rates: Rate of the next syllable
  following: "The report's rates: after {syllables} comes…"

found:
  matches: ["{count} match", "{count} matches"]
  texts: ["in {found} of {count} text", "in {found} of {count} texts"]
  page: Matches {first} to {last}
  download: "Download as CSV:"
  all_matches: all matches
  rates: the rates
  source: "{title} ({group}), sentence {sentence}"
  as_spoken: Words are searched as they are spoken, within one sentence.
  any_accents: Search with any accents.

meaning:
  words: Searched in the words as
  codes: Searched in each sentence's codes as
  of: as a share of
  measure: "The measure “{name}”. Its matches are those of the pattern {pattern}."
  word_instead: Search for the word instead.
  rate: After {syllables} ({words}), how often next comes {next}. Sentence ends are deleted, as in the report's test.
  context: "The context {pattern}, {syllables}, as the forests count it: {words}."
  run_on: "The context {pattern}, {syllables}, with sentence ends deleted: {words}."

rate:
  share: Share
  words: Per {count} words
  syllables: Per {count} syllables
  unit: Author or text
  units: Units
  matches: Matches
  by_unit: By author or text
  first_units: These are the {count} with most matches. The download has all.
  mean: A group's value is the mean over its units, which are its authors or its texts. No difference is tested here.
  within: "As in the report, the groups are compared within strata or pairs. Their plain means are:"
  two_groups: Filter to two groups for the values of their test, which allows for strata and pairs.

only_codes:
  left_out: ["{count} text of {total} is known only as codes, so a search for words leaves it out.", "{count} texts of {total} are known only as codes, so a search for words leaves them out."]
  counted: ["{count} text of {total} is known only as codes. It is counted, but shown without words.", "{count} texts of {total} are known only as codes. They are counted, but shown without words."]
  text: This text is known only as codes.
  advice: For the words of a reference corpus, run “rhythmforest fetch” and then “rhythmforest run” in a terminal.

pattern:
  syntax: This search cannot be read. Close every bracket, and put * + ? after what they repeat.
  empty: This search would also match where there is nothing. Ask for at least one syllable or word, such as 0+ in place of 0*.
  slow: This search takes too long, since it can match one stretch in very many ways. Avoid a repetition inside another, and several .* in a row.
  long: This search is too long. Shorten it.
  large: This search repeats or nests too much. Write it more simply.
  flag: This search sets a flag, such as (?s), and flags are not taken. Remove it.
  not_code: Codes are the digits 0 to 4, and a search and its “share of” must both be codes or both be words. To find a number, put it in quotation marks.

pager: {previous: Previous, next: Next, page: Page, of: "of {count}"}

reading:
  key: A prosodic word is a stressed word with the unstressed words that lean on it. Its first syllable is 2 (|ta), or 3 (|TA) if stressed; each later one is 0 (ta), or 1 (TA) if stressed. 4 (‖) ends a sentence. Stressed syllables are bold.
  sample: sample

left_out:
  not_coded: not coded
  foreign: "left out: another language"
  title_page: "left out: title page"
  heading: "left out: heading"
  stanza_number: "left out: stanza number"
  speaker: "left out: speaker"
  table: "left out: table"

doubt: {guessed: guessed, restored: restored}

words:
  look_up: Look up any word of this text
  button: Look up
  absent: “{word}” is nowhere among this text's coded words.
  doubtful: ["{count} guessed or restored word", "{count} guessed or restored words"]
  none_doubtful: No word was guessed or restored.
  first: These are the first {count}. Look up any other.
  word: Word
  row: Its row, as it is coded now
  sentences: Sentences
  correcting: To correct a word, copy its row to config/words.csv, change it there, and run the study again. That file's first line is word,syllables,stress,reading. Stress counts from the last syllable, and 0 makes the word lean on the next.

language: {pt: Portuguese, es: Spanish, en: English}

passage:
  label: Your passage. It stays on this computer, and is not saved.
  language: Its language
  button: Code, measure and place
  coded: Coded
  symbols: ["{count} symbol.", "{count} symbols."]
  first: The first {count} sentences are shown; all are measured and placed.
  to_measures: Go to its measures
  to_place: to its place
  measured: Measured
  passage: Passage
  means: the groups' plain means stand beside the passage. A short passage strays far from them by chance alone.
  placed: Placed

nearest:
  group: Group
  author: Nearest authors
  text: Nearest texts
  distance: Distance
  trial: Of passages of about this length whose origin is known, {accuracy} are placed rightly; guessing gives {chance}.
  assumed: The probabilities assume that the right answer is among the candidates.
  by_chance: That is no better than chance, so this order means nothing.
  untried: The corpus has too few texts to tell how often this order is right.
  too_short: The passage or the corpus is too short to place it.

error:
  token: Open the whole address that “rhythmforest explore” printed, with its token.
  stale: The study's texts or settings have changed since its last run, and these pages show them as they were. Run “rhythmforest run” in a terminal, then reload.
  not_run: The study has changed since its last run, or is running now. When “rhythmforest run” has finished, reload this page.
  page: There is no such page.
  corpus: The study has no corpus “{name}”.
  text: This corpus has no text “{name}”.
  no_search: Search for something first.
  long_passage: A passage may have at most {count} characters.
  language: This passage seems to be in {other}, not {chosen}. Its language is now set to {other}, so press the button again.
  no_words: This passage has no words that can be coded. Paste some ordinary sentences in one of the languages listed.
