sections:
  opening: {pages: [text], order: 20}
