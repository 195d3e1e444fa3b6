"""Text laid out on pages: PDF, and plain text with form feeds."""
