"""The words behind the codes: those that carry a difference, and example phrases."""
