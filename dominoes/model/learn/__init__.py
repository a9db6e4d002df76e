"""The guided round, the lessons, and drills from the player’s own mistakes."""
