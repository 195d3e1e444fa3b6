"""Units of evidence, shuffles, samples and the test. It knows no files and no language."""
