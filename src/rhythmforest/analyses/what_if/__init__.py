"""What if the texts were worded or coded otherwise? The test, repeated on recoded texts."""
