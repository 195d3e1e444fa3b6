"""Where a text lies among others: on a map, and by linear discriminants."""
