sections:
  other_settings: {pages: [checks], order: 60, tables: [sensitivity]}
