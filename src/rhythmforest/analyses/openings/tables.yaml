openings:
  row: "early sentence of a text that has `quote: yes`"
  optional: true
  columns:
    text_id: text
    sentence: count
    written: text
    codes: text
