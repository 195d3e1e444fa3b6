"""EP and BP beside Spanish and English, on versions of the same stories."""
