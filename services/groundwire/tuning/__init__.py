"""Fits a profile on labelled answers, and measures what it gains."""
