"""Dominoes against Jack. docs/interfaces.md names what other programs may rely on."""

__version__ = "3.0.0"
