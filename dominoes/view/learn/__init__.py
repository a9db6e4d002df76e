"""The window of lessons and drills."""
