"""The pages as HTML: their tables, figures and examples, and the site around them."""
