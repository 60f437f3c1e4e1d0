"""Scores the product on labelled answers."""
