"""How far apart are genres, or dialogue and narration? A scale for the groups' distance."""
