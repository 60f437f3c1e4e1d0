"""Scores Groundwire on labelled answers, on questions with gold answers, and on scenarios."""
