"""Tables with named columns: CSV, workbooks and JSON Lines."""
