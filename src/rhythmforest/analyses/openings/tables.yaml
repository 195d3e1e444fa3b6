openings:
  row: "early sentence of a text that has `quote: yes`"
  main_only: true
  columns:
    text_id: text
    sentence: count
    written: text
    codes: text
