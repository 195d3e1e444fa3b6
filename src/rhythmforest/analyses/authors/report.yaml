sections:
  author_map: {pages: [authors], order: 20, tables: [map_axes]}
  dates: {pages: [time], order: 50}
  own_contexts: {pages: [author], order: 25}
  nearest: {pages: [author, text], order: 30}
figures:
  author-map: {reads: [map, map_axes]}
  dates: {reads: [map, map_axes]}
