"""Whether the forest finds a known tree, as the consistency theorem says that it will."""
