sections:
  talk: {pages: [talk], order: 10, tables: [talk, talk_kt, talk_trees]}
