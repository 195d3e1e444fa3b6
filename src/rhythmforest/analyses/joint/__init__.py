"""One forest for two groups, with the probability that each context differs."""
