"""The game itself, in plain Python: no Qt anywhere below this package."""
