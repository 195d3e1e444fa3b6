"""One folder for each language, named by its code. See `coding.language.Language`."""
