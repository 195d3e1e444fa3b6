map:
  heading: A map of the {units}
  intro: The nearer two {units} lie, the more alike they are in how often they use each pattern of three symbols. The axes are the two directions in which they differ most. The first, across, holds {x} of all their variation, and the second, up, holds {y}.
  likeness: Further {direction}, the measure “{measure}” rises (correlation {r}).
  crowded: Only each group's {count} longest {units} are drawn.

dates:
  heading: The {units} by date

own:
  heading: The contexts that stand out
  context: After {context}, {symbol} follows {rate} of the time. For the {count} others in the group {group}, the mean is {mean}.
  typical: None does. In what follows each pair of syllables, this author stays within the usual spread of their group.
  chosen: These lie furthest from the group among a few dozen rates, so they describe the author and are no test. A “word” is a prosodic word. The phrases are common ones of {corpus} as a whole.

nearest:
  heading: Nearest in stress patterns
  distance: The distance is roughly the share of three-symbol patterns that would have to change to make one match the other. It is 0 where the shortness of the texts could explain it.

figure:
  author-map: A map of the {units}.
  author-map_caption: Point at a dot to see its name, and click it to open its page. The axes are in percentage points of the patterns' frequencies, with 0 at the average. TA is a stressed syllable and ta an unstressed one; | starts a prosodic word and ‖ ends a sentence.
  dates: The {units} by date.
  dates_caption: Each one's place on the first axis of the map, the direction in which they differ most, against the mean year of their texts. Point at a dot to see its name, and click it to open its page.
  year: Year

column:
  context: There is more of
  other_unit: Name
  other_group: Group
  distance: Distance
