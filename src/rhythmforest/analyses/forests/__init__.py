"""The forest of each variety and each author, as tables."""
