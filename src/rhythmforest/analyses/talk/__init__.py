"""The analysis of Galves, Lacerda and Leonardi (2005), at its own sizes and settings."""
