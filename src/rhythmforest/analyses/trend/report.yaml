sections:
  summary: {pages: [front, terminal], order: 23}
  trends: {pages: [time], order: 10, tables: [trend]}
  change_point: {pages: [time], order: 20}
  in_methods: {pages: [paragraph], order: 36}
figures:
  change-point: {reads: [change_points]}
