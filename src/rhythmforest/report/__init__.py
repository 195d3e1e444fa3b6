"""The frame of the report. Each analysis brings its own sections, figures and wording."""
