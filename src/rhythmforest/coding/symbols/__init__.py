"""From spoken words to symbols."""
