"""Samples of whole sentences: drawing them, counting them and fitting many at once."""
