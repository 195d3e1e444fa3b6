"""How far apart the authors lie, their map, and where a new text falls among them."""
