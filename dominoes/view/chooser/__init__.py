"""The page that chooses a game, its players and its house rules."""
