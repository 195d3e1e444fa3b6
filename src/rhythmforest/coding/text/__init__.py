"""A text before its words are read: its encoding, its chunks and its breaks."""
