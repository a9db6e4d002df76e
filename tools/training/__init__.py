"""Teaches Jack's networks by self-play: `python -m tools.training --help`."""
