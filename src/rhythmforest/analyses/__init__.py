"""One folder for each analysis: its rule, computation, tables, figures, section and wording."""
