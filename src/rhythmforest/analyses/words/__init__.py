"""The words behind the codes: their parts in a difference, and example phrases."""
