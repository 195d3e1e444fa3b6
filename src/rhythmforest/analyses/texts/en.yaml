front:
  corpora: "The study has {count} corpora of written texts, each analysed apart:"
  code: >-
    Each syllable is coded as stressed (TA) or unstressed (ta). A prosodic word, here just “word”,
    is a stressed word with the unstressed ones that lean on it; | marks its start. So “o menino
    já” is |ta-ta-TA-ta |TA. Dots, as in …ta, mean that the word began earlier. In digits, 0 is ta, 1 is TA, 2 is
    |ta and 3 is |TA. A context is a short run of syllables; a stress pattern is a context with the
    syllable that follows.

brief:
  by: [" by one author", " by {count} authors"]
  own: ["{title}: one text{by}{years}.", "{title}: {count} texts{by}{years}."]
  only: ["The study has one written text{by}{years}.", "The study has {count} written texts{by}{years}."]
  novels: "{title}: {count} books{by}{years}."
  translations: "{title}: {stories} English news stories, each translated into both varieties."
  newspapers: "{title}: {count} extracts from Público and Folha de S.Paulo, of the 1990s."
  languages: "{title}: {stories} news stories in English, Spanish and both varieties."

about:
  novels: They come from public-domain editions, some of them modernised by their editors.
  translations: The translators are not named, so a difference may be that of two teams of translators.
  newspapers: Each variety is one newspaper, and no authors are known, so a difference may be that of two house styles.
  languages: English is the original, and the other three are translations.

corpus:
  symbols: A symbol is a syllable or a sentence end. Words are counted as spoken, so “1856” is several.
  texts: The texts
  list: [The one text, "The {count} texts"]
  samples: Samples
  about_samples: These are coded and placed beside the groups, but are in no fit or test.

authors:
  heading: All the authors
  table: A name leads to the author's own page. Click a heading to sort.

text:
  sample: This is a sample. It is in no fit or test, and is no evidence about any group.
  account: How it was coded
  coded: This text came as codes, so there is no account of its words.
  model_written: A language model wrote it, to show the coder at work.
  explore: To read a text with its coding, word by word, run “rhythmforest explore” in the study's folder.
  private: "This report quotes none of its words; “quote: yes” in texts.csv would allow that."

coder:
  heading: What the coder had to do
  kinds: Numbers and abbreviations are spelled out, old spellings are restored, the stress of unusual words is guessed, and what cannot be spoken is skipped. The counts are of words.
  no_accounts: Some texts came as codes, so the groups have no full account of their words.
  overrides:
    - One word was corrected by config/words.csv; see results/tables/overrides.csv.
    - "{count} words were corrected by config/words.csv; see results/tables/overrides.csv."
  disagreements:
    - pyphen, a hyphenator, gives a second opinion, and is mostly the one at fault. The one word on which it disagrees is in results/tables/disagreements.csv.
    - pyphen, a hyphenator, gives a second opinion, and is mostly the one at fault. The table results/tables/disagreements.csv lists {count} words on which it disagrees.
  commonest: The commonest of them

code:
  heading: The code
  intro: Each syllable is one symbol, and so is each sentence end. A prosodic word is a stressed word with the unstressed words that lean on it.
  "0": an unstressed syllable inside a prosodic word
  "1": a stressed syllable inside a prosodic word
  "2": an unstressed syllable that starts a prosodic word
  "3": a stressed syllable that starts a prosodic word
  "4": the end of a sentence
  example: “O menino já comeu o doce.” is |ta-ta-TA-ta |TA |ta-TA |ta-TA-ta ‖, or 2010 3 21 210 4. A context is the last few symbols, oldest first. In example phrases, stressed syllables are bold and the context is underlined.

credits:
  heading: Credits, and what this report holds
  privacy: This report can be sent as a folder. Unless a text is marked for quoting, it holds only phrases and words that at least three authors or texts use. It does give the texts' titles and file names, their authors' names and their groups.
  share_alike: The translations and the newspapers are under CC BY-SA 4.0, and so are the codes and phrases taken from them.

methods:
  group: ["one text{by} ({symbols} symbols) in {name}", "{count} texts{by} ({symbols} symbols) in {name}"]
  corpus_own: "{title}: {groups}."
  corpus_novels: The novels ({source}) are {groups}.
  corpus_translations: "The translations are news stories of NTREX-128 ({source}), paired by story: {groups}."
  corpus_newspapers: "The newspapers are extracts of Público and Folha de S.Paulo from UD Portuguese Bosque ({source}): {groups}."
  corpus_languages: "The languages were compared on the stories of NTREX-128 ({source}), paired by story: {groups}."
  grouped: These groups were defined by the column “{column}”.
  apart: The corpora were never pooled.
  coding: Each syllable was coded for stress and for its place in the prosodic word, and each sentence end was marked ({source}), under {profiles}.
  rules: the profile {profile}, with syllables and stress found by rule
  pyphen: the profile {profile}, with syllables from the hyphenator pyphen
  supplied: [One text was supplied already coded., "{count} texts were supplied already coded."]
  restored: [Spelling from before 1911 was restored in one text., "Spelling from before 1911 was restored in {count} texts."]
  corrected: [One word was corrected by a word list., "{count} words were corrected by a word list."]
  narration: Only narration was analysed.
  dialogue: Only direct speech was analysed.
  both: The narration and the direct speech of each text were taken as two texts.
  software: The analysis used rhythmforest {rhythmforest} ({source}), with NumPy {numpy}, Snakemake {snakemake} and the seed {seed}.

notice:
  heading: [One more thing to check, "{count} more things to check"]
  similar_authors: "{names} count as two authors. If they are one person, give them one name."
  no_author:
    - "One text has no author, so it counts as a separate unit of evidence: {names}."
    - "{count} texts have no author, so each counts as a separate unit of evidence. If some share a writer, the test will overstate what they show: {names}."
  no_group:
    - "One text has no value in the column that defines the groups, and is not compared: {names}."
    - "{count} texts have no value in the column that defines the groups, and are not compared: {names}."
  several_groups: "Authors with texts in several groups are compared with themselves: {names}."
  several_varieties: "These names stand under more than one variety, and count as an author of each: {names}. To compare writers with themselves, define the groups in a column of texts.csv and name it in group_by."
  short_units: "These have very little text. They weigh as much as the others, which blunts the test, and under three symbols are left out of it: {names}."
  unread_sheet: "Not read: {names}. Only resources/texts.csv and config/words.csv are; save the sheet as CSV under that name."
  misplaced: "Not read: {names}. Texts go in resources/texts/<variety>/<author>/."
  left_out: "Left out by resources/texts.csv: {names}."
  overlap: "{names} share many passages, which count twice. If they are editions or parts of one work, keep one."
  unknown_coder: "These coded files do not say which coder made them, and another coder's habits can pass for rhythm: {names}."
  overrides: "Entries of config/words.csv, and how often each applied: {names}."
  more: And {count} more, in results/tables/notices.csv.
  repeats: "These texts repeat others, and count once: {names}."
  uncodable: "These texts have nothing that can be coded, and are left out: {names}."
  no_passage: "These texts have no passage of the kind chosen by the setting passages, and are left out: {names}."
  corpus_left_out: "These reference corpora are left out, since their codes were made under other settings: {names}. Run rhythmforest fetch to have them coded under yours."
  many_authors: "These authors count in every test, but have no forest of their own, since there are so many: {names}."
  common_profile: "The texts are in several languages ({names}), so all are coded under the profile prosodic, which the languages share."
  older_coder: "These coded files were made by an older coder, whose habits can pass for rhythm: {names}. Code their texts again if you can."

kind: {spelled_out: spelled out, restored: restored, guessed: guessed, skipped: skipped}

column:
  credit: Edition
  first_year: From
  guessed: Guessed
  is: Stands for
  kind: Treatment
  last_year: To
  left_out: Left out as headings or notes
  licence: Licence
  old_spelling: Old spelling
  pyphen_stress: pyphen's stress
  pyphen_syllables: pyphen's syllables
  reading: Read as
  restored: Restored
  sentence_length: Words a sentence
  sentences: Sentences
  shown: Shown as
  skipped: Skipped
  source: Source
  spelled_out: Spelled out
  stress: Stress, from the end
  syllables: Syllables
  symbol: Symbol
  text_id: Title
  word: Word
  writer: Author
  written: Written
