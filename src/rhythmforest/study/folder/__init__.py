"""Writing into a study's folder: making it, upgrading it, and losing nothing."""
