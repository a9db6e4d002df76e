"""Records, settings and the folder of stored matches."""
