"""The methods that choose one tree, beside the forest, and how easily their trees change."""
