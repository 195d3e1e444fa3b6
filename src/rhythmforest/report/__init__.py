"""The report: wording, figures and pages. It shows the tables and computes no statistics."""
