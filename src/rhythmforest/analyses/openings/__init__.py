"""The first sentences of the texts that may be quoted, beside their codes."""
