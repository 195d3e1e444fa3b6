"""The probabilistic forest: a probability for every context tree."""
