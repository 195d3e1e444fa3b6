"""The forest of each variety and author."""
