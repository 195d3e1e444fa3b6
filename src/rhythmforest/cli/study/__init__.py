"""The commands that make, run and open a study folder."""
