"""Benchmarks, training and other programs for developers."""
