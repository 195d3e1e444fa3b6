"""Context trees: named by their leaves, or laid out in arrays for the recursion."""
