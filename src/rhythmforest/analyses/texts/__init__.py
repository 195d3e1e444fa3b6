"""The texts, and the account of their coding."""
