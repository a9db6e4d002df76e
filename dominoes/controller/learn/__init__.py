"""Guides a first round, poses lessons and drills, and words their verdicts."""
