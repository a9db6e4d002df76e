"""Tiles, the table, rounds, matches and what a seat can see."""
