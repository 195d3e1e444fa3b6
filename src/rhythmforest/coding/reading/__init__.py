"""From chunks of text to spoken words, by the rules that all languages share."""
