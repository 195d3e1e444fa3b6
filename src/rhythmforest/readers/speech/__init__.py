"""Transcribed speech: Praat, ELAN and subtitles."""
