"""`rhythmforest explore`: a finished study's concordance and texts, in a browser."""
