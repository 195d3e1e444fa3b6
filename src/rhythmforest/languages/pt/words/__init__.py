"""The syllables and stress of Portuguese words."""
