scale:
  summary: "For scale: {parts}."
  sections: sections of one newspaper lie {effect} apart (chance gives {chance})
  strata: in {corpus}, one group's texts of different “{column}” lie {effect} apart (chance gives {chance})
  passages: in {corpus}, dialogue lies {effect} from narration (chance gives {chance})
  heading: How large is the distance?
  intro: The same measure is taken here within each group, between its strata (such as a newspaper's sections), and between the same authors' dialogue and narration. Smaller samples lie further apart by chance alone, so read each distance beside what chance gives.

passage: {dialogue: dialogue, narration: narration}

column:
  between: Between
  chance: Chance gives
  effect: Distance
  group: Within
