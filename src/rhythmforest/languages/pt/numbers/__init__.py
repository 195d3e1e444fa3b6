"""Portuguese numbers."""
