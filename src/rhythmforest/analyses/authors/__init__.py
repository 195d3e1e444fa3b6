"""How far apart the authors lie, and their map."""
