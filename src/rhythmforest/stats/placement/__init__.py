"""Placing a text among groups, authors and texts, by linear discriminants."""
