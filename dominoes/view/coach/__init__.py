"""The review window and its parts."""
