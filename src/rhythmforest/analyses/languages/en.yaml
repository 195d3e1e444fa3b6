answer:
  question: It is often said that the rhythm of European Portuguese (EP) is like that of English, and the rhythm of Brazilian Portuguese (BP) like that of Spanish.
  stories: Here the same {count} news stories are coded in all four.
  stories_own: ["In {corpus}, one story is coded in all four.", "In {corpus}, the same {count} stories are coded in all four."]
  distance: The distance between two of them is the share of one's three-syllable stress patterns that would have to change to match the other's.

nearer:
  EP: In writing, EP lies nearer to {yardstick} than BP does
  BP: In writing, BP lies nearer to {yardstick} than EP does
  neither: Neither variety was found to lie nearer to {yardstick}
  too_few: There are too few stories to say which lies nearer to {yardstick}
  distances: EP lies {ep} from {yardstick}, and BP {bp}.
  interval: In these stories, {leader} is the nearer by {lead} percentage points. Allowing for the choice of stories, the 95% interval runs from {low} to {high}.

brief:
  both: "{title}: {english}; {spanish}. Much depends on which short words count as unstressed in each language."
  EP: EP lies nearer to {yardstick} (a distance of {ep}) than BP does ({bp})
  BP: BP lies nearer to {yardstick} (a distance of {bp}) than EP does ({ep})
  neither: neither variety was found to lie nearer to {yardstick}
  too_few: there are too few stories to say which variety lies nearer to {yardstick}

limit:
  writing: This is writing. The codes know the shapes of words and where the stresses fall, but not how long a syllable lasts or which vowels are swallowed, and claims about spoken rhythm rest on those.
  translations: Three of the four are translations from the English, so a difference may be that of the translators.
  translations_own: At least three versions of each story are translations, so a difference may be that of the translators.
  lists: Each language has its own list of unstressed words, and those lists shape the result.

map:
  heading: All four on one map
  intro: EP and BP lie {varieties} apart. The other distances show how much that is.

figure:
  language-map: The four languages and their stories.
  language-map_caption: Large marks are the means, and small ones the stories. The axes are the two directions in which the four means differ most; they hold {x} and {y} of that variation, and are in percentage points. TA is a stressed syllable and ta an unstressed one; | starts a prosodic word.

methods:
  languages: The distances of EP and BP from English and Spanish were the total variation between mean frequencies of symbol triples without sentence ends; 95% intervals for their differences came from a percentile bootstrap over stories.

column:
  group_a: From
  group_b: To
  distance: Distance
  context: There is more of
