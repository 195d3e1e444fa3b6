"""New texts placed among the groups, authors and texts, and how often that is right."""
