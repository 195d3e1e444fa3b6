"""The one way from files to a corpus: code the texts, count them, and check them together."""
