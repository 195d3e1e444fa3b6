"""Whether the trees at equal n survive other settings and other codings."""
