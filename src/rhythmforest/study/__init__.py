"""A study folder: its settings, its texts, and the plan of work that leads to its results."""
