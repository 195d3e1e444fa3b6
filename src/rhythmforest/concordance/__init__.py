"""Measures of rhythm, and the search for patterns with the words behind them."""
