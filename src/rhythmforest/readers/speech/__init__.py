"""Transcribed speech: Praat, ELAN, subtitles and typed transcripts."""
