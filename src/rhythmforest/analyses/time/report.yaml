sections:
  sections.summary: {pages: [front, terminal, corpus], order: 44}
  sections.timeline: {pages: [corpus, time], order: 5}
  sections.trends: {pages: [time], order: 10}
  sections.change_point: {pages: [time], order: 20}
  sections.nearness: {pages: [time], order: 30}
  sections.in_methods: {pages: [paragraph], order: 36}

figures:
  timeline: {function: sections.draw_timeline}
  change-point: {function: sections.draw_change_point}
