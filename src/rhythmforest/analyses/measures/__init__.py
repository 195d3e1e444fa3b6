"""The standard measures of rhythm and the user's own, by text, author and group."""
