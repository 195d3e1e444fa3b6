"""The report's HTML: its tables, and the site around its pages."""
