"""Hints, reviews and second tries."""
