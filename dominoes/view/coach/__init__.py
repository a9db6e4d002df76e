"""The pages that step through a match: a review, and the computer's thinking."""
